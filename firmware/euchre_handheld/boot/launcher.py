"""Runs the installed game on a board. This file alone is installed outside the pack.

Finding one file on littlefs takes as long as loading several modules, so the build puts the code,
texts and art into one pack, which is mounted here as a read-only file system. The build
imports this file on CPython, so the board's own modules are imported only where they are used.
"""

import gc
import json
import sys
import time
from binascii import crc32
from io import IOBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader
    from typing import IO, Any

    from ..app import App

APP, SAVES, MOUNT = "euchre_app", "euchre_saves", "/pack"
_FILE, _FOLDER = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0), (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # as stat() gives them
_START_UP_BYTES = 150_000  # garbage included
# Long-lived objects that are made among garbage break the heap up. Collecting this often keeps them
# to its low end, so that the rest stays whole.
COLLECT_EVERY_BYTES = 48_000


class _Packed(IOBase):
    """A file of the pack, to be read before any other is opened."""

    def __init__(self, pack: "BufferedReader", size: int) -> None:
        self._pack, self._left = pack, size

    def read(self) -> bytes:
        return self._pack.read(self._left)

    def readinto(self, buffer: bytearray) -> int:
        size = self._pack.readinto(buffer if len(buffer) <= self._left else memoryview(buffer)[: self._left])
        self._left -= size
        return size

    def ioctl(self, request: int, _argument: int) -> int:
        return 255 if request == 11 else 0  # asked what size of buffer `import` should read with

    def close(self) -> None:
        pass

    def __enter__(self) -> "_Packed":
        return self

    def __exit__(self, *_error: object) -> None:
        pass


class _Pack:
    """A count of slots, a hash table with that many, and the files.

    A slot has three bytes from the CRC-32 of a path, three for the file's start and two for its size.
    """

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._file = open(folder + "/game.pack", "rb")  # noqa: SIM115
        self._index = self._file.read(8 * int.from_bytes(self._file.read(2), "little"))
        self._borrowed = ""

    def load(self, module: str) -> object:
        """Imports a module under one reused name, since MicroPython keeps each name and path for good."""
        self._borrowed = "/" + module.replace(".", "/") + ".mpy"
        __import__("_")
        return sys.modules.pop("_")

    def mount(self, *_options: bool) -> None:
        pass

    def _number(self, at: int, length: int) -> int:
        return int.from_bytes(self._index[at : at + length], "little")

    def _find(self, path: str) -> int:
        path = self._borrowed if path == "/_.mpy" else path
        key, size = crc32(path.encode()) >> 8, len(self._index)
        at = key * 8 % size
        while (found := self._number(at, 3)) != key:
            if not found:
                return -1
            at = (at + 8) % size
        return at

    def stat(self, path: str) -> tuple[int, ...]:
        if path == "/_.mpy":
            return _FILE
        if path == "/_" or path.endswith(".py") or self._find(path) < 0:
            raise OSError(2)
        return _FILE if path.endswith(".mpy") else _FOLDER

    def open(self, path: str, mode: str) -> "IO[Any] | _Packed":
        at = self._find(path)
        if at < 0:  # too large to hold in memory, so it lies beside the pack
            return open(self._folder + path[path.rfind("/") :], mode)
        self._file.seek(self._number(at + 3, 3))
        return _Packed(self._file, self._number(at + 6, 2))


def mount(folder: str = APP) -> None:
    import vfs

    if MOUNT not in sys.path:
        pack = sys.modules["euchre_pack"] = _Pack(folder)  # type: ignore[assignment]
        vfs.mount(pack, MOUNT)
        sys.path.insert(0, MOUNT)


def wiring() -> "dict[str, Any]":
    with open(APP + "/board.json") as file:
        return dict(json.load(file))


def _ballast() -> list[bytearray]:
    """Holds the low end of the heap, so that what stays resident is loaded above it.

    MicroPython looks for room from the low end, and even a function call may need some. With that
    end left clear, it does not have to pass all the resident code each time.
    """
    if sys.platform != "rp2":  # an ESP32's heap grows in pieces, and has none to spare
        return []
    gc.collect()
    return [bytearray(8192) for _ in range((gc.mem_free() - _START_UP_BYTES) // 8192)]  # type: ignore[attr-defined, unused-ignore]


def start(first_screen: str = "") -> "App":
    import machine

    ballast = _ballast()
    gc.threshold(COLLECT_EVERY_BYTES)  # type: ignore[attr-defined]
    mount()
    from euchre_handheld.boot.power_on import power_on

    return power_on(wiring(), machine, time, SAVES, first_screen=first_screen, ballast=ballast)  # type: ignore[arg-type]
