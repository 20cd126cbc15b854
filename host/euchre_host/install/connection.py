"""A conversation with MicroPython on a board, through mpremote's raw REPL.

Paths are relative to the board's root, which is where it starts.
"""

import contextlib
import errno
import os
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError

from euchre_handheld.boot.launcher import APP, SAVES

from ..errors import UserError
from ..terminal import warn
from .ports import GET_MICROPYTHON, find_port, why_not_open
from .repl import HANDSHAKE_S, NEVER_ENDS, Repl

_CHUNK = 3072
_FOLDER, _FILE = 0x4000, 0x8000
_ARCHITECTURES = {2: "x64", 4: "armv6m", 5: "armv7m", 6: "armv7em", 7: "armv7emsp", 8: "armv7emdp", 10: "xtensawin"}
_ARCHITECTURES[11] = "rv32imc"

# mpremote's fs_exists and fs_isdir would take a pulled cable for a missing file.
_HELPERS = """
import binascii, gc, os
def kind(path):
    try:
        return os.stat(path)[0] & 0xC000
    except OSError:
        return 0
def folders(path):
    return 1 + sum(folders(path + '/' + name) for name in os.listdir(path)) if kind(path) == 0x4000 else 0
"""


class Facts(NamedTuple):
    name: str
    version: tuple[int, ...]
    platform: str
    machine: str
    mpy: int

    @property
    def architecture(self) -> str | None:
        """What viper code must be compiled for, if the board can load ours."""
        return _ARCHITECTURES.get(self.mpy >> 10 & 15) if self.mpy & 0x3FF == 0x306 else None

    @property
    def is_microcontroller(self) -> bool:
        return self.platform not in ("linux", "darwin")

    @property
    def chip(self) -> str:
        """As a wiring names it. All of Espressif's are the platform esp32, with a machine like `X with ESP32S3`."""
        variant = re.search(r"ESP32-?([CHPS]\d+)", self.machine.rpartition(" with ")[2], re.IGNORECASE)
        return f"esp32-{variant[1].lower()}" if variant else self.platform


class Connection:
    def __init__(self, port: str, transport: Repl, may_set_aside: Callable[[str], bool]) -> None:
        self.port = port
        self._transport = transport
        self.boot_fault = transport.take_over(may_set_aside)  # which keeps the game from starting
        self.run("import sys\nown = sys.implementation")
        about = "own.name, own.version[:3], sys.platform, getattr(own, '_machine', ''), getattr(own, '_mpy', 0)"
        self.facts = Facts(*self.value(f"({about})"))
        if self.facts.name != "micropython":
            raise UserError(f"The board runs {self.facts.name}: put MicroPython on it, from {GET_MICROPYTHON}.")
        self.run(_HELPERS)
        if self.boot_fault == NEVER_ENDS and not self.exists("boot.py"):  # it was only slow to answer
            self.boot_fault = ""

    def identity(self) -> str:
        """The chip's own serial number. The Unix port has none, and its folder stands in."""
        if not self.facts.is_microcontroller:
            return str(self.value("os.getcwd()"))
        return bytes(self.value("__import__('machine').unique_id()")).hex()

    def run(self, code: str) -> str:
        return str(self._transport.exec(code).decode(errors="replace"))

    def value(self, expression: str) -> Any:
        return self._transport.eval(expression)

    def _file_call(self, call: Callable[..., Any], path: str, *more: object) -> Any:
        """mpremote raises the board's own errors as OSError(number, path), which would pass for the port's."""
        try:
            return call(path, *more)
        except OSError as error:
            if error.strerror != path or error.errno is None:
                raise
            cause = f"{errno.errorcode[error.errno]} on {path}: {os.strerror(error.errno)}"
            raise TransportExecError(b"", cause) from None

    def _kind(self, path: str) -> int:
        return int(self.value(f"kind({path!r})"))

    def exists(self, path: str) -> bool:
        return bool(self._kind(path))

    def _walk(self, path: str, kind: int) -> Iterator[tuple[str, int]]:
        """Each folder comes after what it holds."""
        if kind == _FOLDER:
            for entry in self._file_call(self._transport.fs_listdir, path):
                yield from self._walk(f"{path}/{entry.name}", entry.st_mode)
        if kind:
            yield path, kind

    def files_under(self, folder: str) -> list[str]:
        return sorted(path for path, kind in self._walk(folder, self._kind(folder)) if kind != _FOLDER)

    def digest(self, path: str) -> str | None:
        if self._kind(path) != _FILE:
            return None
        return bytes(self._file_call(self._transport.fs_hashfile, path, "sha256", _CHUNK)).hex()

    def size(self, path: str) -> int:
        return int(self._file_call(self._transport.fs_stat, path).st_size) if self.exists(path) else 0

    def free_bytes(self) -> int:
        """On littlefs, statvfs counts each folder's two blocks twice, and so goes below nothing on a full board."""
        sizes = self.value("os.statvfs('.')")
        counted_twice = 2 * self.value(f"folders({APP!r}) + folders({SAVES!r})")
        return max(0, int(sizes[0] * (sizes[3] + counted_twice)))

    def erase(self, path: str) -> None:
        for found, kind in self._walk(path, self._kind(path)):
            self._file_call(self._transport.fs_rmdir if kind == _FOLDER else self._transport.fs_rmfile, found)

    def rename(self, path: str, new: str) -> None:
        self.run(f"os.rename({path!r}, {new!r})")

    def read(self, path: str) -> bytes:
        return bytes(self._file_call(self._transport.fs_readfile, path, _CHUNK))

    def make_folders_for(self, path: str) -> None:
        folder = path.rpartition("/")[0]
        if folder and not self.exists(folder):
            self.make_folders_for(folder)
            self._file_call(self._transport.fs_mkdir, folder)

    def write(self, path: str, content: bytes, progress: Callable[[int], object] = lambda _: None) -> None:
        """In base 64, because fs_writefile's escapes put twice as much on the wire: see docs/loading.md."""
        self.make_folders_for(path)
        self.run(f"file = open({path!r}, 'wb')")
        for start in range(0, len(content), _CHUNK):
            block = content[start : start + _CHUNK]
            self.run(f"file.write(binascii.a2b_base64({b64encode(block)!r}))")
            progress(len(block))
        self.run("file.close()")

    def replace(self, files: dict[str, bytes], progress: Callable[[int], object] = lambda _: None) -> None:
        """Each is written beside the game and verified, and then they all take their places together."""
        renames = []
        for number, (path, content) in enumerate(files.items()):
            partial = f"{APP}/partial{number}"
            self.write(partial, content, progress)
            if self.digest(partial) != sha256(content).hexdigest():
                raise UserError(f"{path} did not arrive intact: try another USB cable, and run this again.")
            self.make_folders_for(path)
            renames.append(f"os.rename({partial!r}, {path!r})")
        if renames:
            self.run("\n".join(renames))

    def run_afresh(self, code: str) -> str:
        """With all the heap, as at power-on. Nothing but restart() may follow."""
        self._transport.reset()
        return self.run(code)

    def start(self, code: str) -> None:
        """Leaves the code running."""
        self._transport.exec_raw_no_follow(code)

    def restart(self) -> None:
        """A hard reset, because a soft one in the raw REPL does not run main.py."""
        # Native USB starts only after boot.py, so a reset would put a stuck board out of reach.
        if self.boot_fault == NEVER_ENDS or not self.facts.is_microcontroller:
            self._transport.exit_raw_repl()
            return
        self.run("import machine, time")
        with contextlib.suppress(TransportError, OSError):  # native USB drops the port, maybe before we hear back
            self.start("time.sleep_ms(100)\nmachine.reset()")


@contextlib.contextmanager
def connect(port: str | None, may_set_aside: Callable[[str], bool] = lambda _: False) -> Iterator[Connection]:
    port = port or find_port()
    try:
        transport = Repl(port, timeout=HANDSHAKE_S)
    except (TransportError, OSError, ValueError):
        raise why_not_open(port) from None
    try:
        transport.serial.write_timeout = 30
        board = Connection(port, transport, may_set_aside)
        if board.boot_fault:
            cure = "`euchre flash --set-aside-boot` renames it"
            if not board.exists("boot.py"):
                cure = f"It is part of the firmware: put plain MicroPython on the board, from {GET_MICROPYTHON}"
            warn(f"the board's boot.py {board.boot_fault}, which keeps the game from starting. {cure}.")
        yield board
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        if "ENOSPC" in cause or cause.endswith(" 28"):
            raise UserError("The board's flash is full: delete some of its files and try again.") from None
        if "ENODEV" in cause or cause.endswith(" 19"):
            raise UserError(
                f"The board has no file system: erase its flash, and reinstall MicroPython from {GET_MICROPYTHON}."
            ) from None
        raise UserError(f"The board reported an error ({cause}): reset it and try again.") from None
    except (TransportError, OSError, SyntaxError, UnicodeDecodeError) as error:
        raise UserError(f"The connection to {port} was lost ({error}): plug the board in and run this again.") from None
    finally:
        with contextlib.suppress(OSError):
            transport.close()  # in the order that does not reset an ESP32
        with contextlib.suppress(OSError):
            transport.serial.close()
