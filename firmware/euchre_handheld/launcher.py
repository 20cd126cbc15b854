"""Runs the installed game on a board. This file alone is installed outside the pack.

Finding one file on littlefs takes as long as loading several modules, so the build puts the code,
texts and art into one pack, which is mounted here as a read-only file system.
"""

import json
import sys
from binascii import crc32
from io import BytesIO
from struct import pack, unpack

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

APP, SAVES, MOUNT = "euchre_app", "euchre_saves", "/euchre_pack"


class _Pack:
    """The index's length, an index of (CRC-32 of the path, start, size), and the files."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._file = open(folder + "/game.pack", "rb")  # noqa: SIM115
        self._index = self._file.read(unpack("<H", self._file.read(2))[0])

    def mount(self, _read_only: bool, _make: bool) -> None:
        pass

    def _find(self, path: str) -> int:
        return self._index.find(pack("<I", crc32(path.encode())))

    def stat(self, path: str) -> tuple[int, ...]:
        if path.endswith(".py") or self._find(path) < 0:
            raise OSError(2)
        return (0x8000 if "." in path else 0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> "IO[Any]":
        at = self._find(path)
        if at < 0:  # too large to hold in memory, so it lies beside the pack
            return open(self._folder + path[path.rfind("/") :], mode)
        start, size = unpack("<IH", self._index[at + 4 : at + 10])
        self._file.seek(start)
        return BytesIO(self._file.read(size))


def mount(folder: str = APP) -> None:
    if MOUNT not in sys.path:
        vfs.mount(_Pack(folder), MOUNT)
        sys.path.insert(0, MOUNT)


def wiring() -> "dict[str, Any]":
    with open(APP + "/board.json") as file:
        return dict(json.load(file))


def launch(first_screen: str = "") -> None:
    import time

    import machine

    mount()
    from euchre_handheld.power_on import power_on

    power_on(wiring(), machine, time, SAVES, first_screen=first_screen).run()  # type: ignore[arg-type]
