"""A conversation with MicroPython on a board, through mpremote's raw REPL.

Paths are relative to the board's root, which is where it starts.
"""

import ast
import contextlib
import io
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from ..errors import UserError
from .ports import GET_MICROPYTHON, find_port, why_not_open

HANDSHAKE_TRIES, HANDSHAKE_S = 5, 2
_CHUNK = 3072
_ARCHITECTURES = {2: "x64", 4: "armv6m", 5: "armv7m", 6: "armv7em", 7: "armv7emsp", 8: "armv7emdp", 10: "xtensawin"}
_ARCHITECTURES[11] = "rv32imc"

_HELPERS = """
import binascii, gc, hashlib, os, sys
def kind(path):
    try:
        return os.stat(path)[0] & 0xC000
    except OSError:
        return 0
def walk(path):
    if kind(path) != 0x4000:
        return [path] if kind(path) else []
    return [found for name in os.listdir(path) for found in walk(path + '/' + name)]
def erase(path):
    if kind(path) == 0x4000:
        for name in os.listdir(path):
            erase(path + '/' + name)
        os.rmdir(path)
    elif kind(path):
        os.remove(path)
def digest(path):
    sha = hashlib.sha256()
    with open(path, 'rb') as file:
        while True:
            block = file.read(2048)
            if not block:
                return binascii.hexlify(sha.digest()).decode()
            sha.update(block)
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


class Connection:
    def __init__(self, port: str, transport: Any) -> None:
        self.port = port
        self._transport = transport
        self._handshake(soft_reset=False)
        self.run("import sys\nown = sys.implementation")
        about = "own.name, own.version[:3], sys.platform, getattr(own, '_machine', ''), getattr(own, '_mpy', 0)"
        self.facts = Facts(*self.value(f"({about})"))
        if self.facts.name != "micropython":
            raise UserError(f"The board runs {self.facts.name}: put MicroPython on it, from {GET_MICROPYTHON}.")
        if self.facts.is_microcontroller:  # frees the memory of what was running; it would end the Unix port
            self._handshake(soft_reset=True)
        self.run(_HELPERS)

    def _handshake(self, soft_reset: bool) -> None:
        """An ESP32 resets as its port opens, and misses the first try."""
        for _ in range(HANDSHAKE_TRIES):
            # Two Ctrl-Cs end a paste that an earlier run left open, and then the program.
            self._transport.serial.write(b"\x03\x03\x02")
            time.sleep(0.1)
            with contextlib.suppress(TransportError), contextlib.redirect_stdout(io.StringIO()):
                self._transport.enter_raw_repl(soft_reset, HANDSHAKE_S)
                return
        raise UserError(f"MicroPython does not answer on {self.port}: put it on the board, from {GET_MICROPYTHON}.")

    def run(self, code: str) -> str:
        output, error = self._transport.exec_raw(code, timeout=60)
        if error:
            raise TransportExecError(output, error.decode(errors="replace"))
        return str(output.decode(errors="replace"))

    def value(self, expression: str) -> Any:
        return ast.literal_eval(self.run(f"print(repr({expression}))").strip())

    def files_under(self, folder: str) -> list[str]:
        return sorted(self.value(f"walk({folder!r})"))

    def digest(self, path: str) -> str | None:
        found: str | None = self.value(f"digest({path!r}) if kind({path!r}) == 0x8000 else None")
        return found

    def exists(self, path: str) -> bool:
        return bool(self.value(f"kind({path!r})"))

    def size(self, path: str) -> int:
        return int(self.value(f"os.stat({path!r})[6] if kind({path!r}) else 0"))

    def free_bytes(self) -> int:
        sizes = self.value("os.statvfs('.')")
        return int(sizes[0] * sizes[3])

    def erase(self, path: str) -> None:
        self.run(f"erase({path!r})")

    def rename(self, path: str, new: str) -> None:
        self.run(f"os.rename({path!r}, {new!r})")

    def read(self, path: str) -> bytes:
        self.run(f"file = open({path!r}, 'rb')")
        content = b""
        while block := b64decode(self.value(f"binascii.b2a_base64(file.read({_CHUNK}))")):
            content += block
        self.run("file.close()")
        return content

    def write(self, path: str, content: bytes, progress: Callable[[int], object] = lambda _: None) -> None:
        parts = path.split("/")
        for folder in ("/".join(parts[:depth]) for depth in range(1, len(parts))):
            self.run(f"kind({folder!r}) or os.mkdir({folder!r})")
        self.run(f"file = open({path!r}, 'wb')")
        for start in range(0, len(content), _CHUNK):
            block = content[start : start + _CHUNK]
            self.run(f"file.write(binascii.a2b_base64({b64encode(block)!r}))")
            progress(len(block))
        self.run("file.close()")

    def start(self, code: str) -> None:
        """Leaves the code running."""
        self._transport.exec_raw_no_follow(code)

    def restart(self) -> None:
        """A hard reset, because a soft one in the raw REPL does not run main.py."""
        if self.facts.is_microcontroller:
            self.start("import machine, time\ntime.sleep_ms(100)\nmachine.reset()")
        else:
            self._transport.exit_raw_repl()


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Connection]:
    port = port or find_port()
    try:
        transport = SerialTransport(port, timeout=HANDSHAKE_S)
    except (TransportError, OSError, ValueError):
        raise why_not_open(port) from None
    try:
        transport.serial.write_timeout = 30
        yield Connection(port, transport)
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        if "ENOSPC" in cause or cause.endswith(" 28"):
            raise UserError("The board's flash is full: delete some of its files and try again.") from None
        raise UserError(f"The board reported an error ({cause}): reset it and try again.") from None
    except (TransportError, OSError, SyntaxError) as error:
        raise UserError(f"The connection to {port} was lost ({error}): plug the board in and run this again.") from None
    finally:
        with contextlib.suppress(OSError):
            transport.close()  # in the order that does not reset an ESP32
        with contextlib.suppress(OSError):
            transport.serial.close()
