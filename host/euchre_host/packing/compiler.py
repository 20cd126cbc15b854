"""Runs mpy-cross."""

import re
import subprocess
import tempfile
from collections.abc import Collection, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

import mpy_cross

from .lines import LineMap
from .source import refusal

_MODULE_NAME = 0x0F  # "<module>", which is built in
# MicroPython keeps a module's constants after its names, in one block. With no constants, their address may be that of
# the next block, so the module keeps whatever object lies there: at worst, a whole old screen.
_A_CONSTANT = '\n[b""]\n'


class _CompileError(Exception):
    """With what mpy-cross said."""


@cache
def _compiled(text: str, label: str, architecture: str | None) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, out = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        given.write_text(text, "utf-8")
        options = ["-s", label, "-o", str(out)] + ([f"-march={architecture}"] if architecture else [])
        process = mpy_cross.run(*options, str(given), stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
        if process.returncode:
            raise _CompileError(complaint.strip())
        return out.read_bytes()


def compiled(text: str, lines: LineMap, paths: Mapping[str, Path], architecture: str | None) -> bytes:
    try:
        return _compiled(text + _A_CONSTANT, lines.label(), architecture)
    except _CompileError as error:
        line = re.search(r"line (\d+)", str(error))
        file, _, number = lines.place(int(line[1]) if line else 1)
        path = next(path for path in paths.values() if path.as_posix().endswith(file))
        fault = f"MicroPython cannot compile this ({str(error).rpartition(chr(10))[2]})"
        raise refusal(path, number, fault, "write it in the plainer Python that a board knows") from None


def _read_number(stream: BytesIO) -> int:
    value, byte = 0, 0x80
    while byte & 0x80:
        byte = stream.read(1)[0]
        value = value << 7 | byte & 0x7F
    return value


def names_in(code: bytes) -> set[str]:
    """Those that loading a .mpy file adds to MicroPython's table of names."""
    stream = BytesIO(code[4:])
    count, _constants = _read_number(stream), _read_number(stream)
    lengths = (_read_number(stream) for _ in range(count))  # twice a name's length, or odd for one that is built in
    return {stream.read(length // 2 + 1)[:-1].decode() for length in lengths if not length & 1}


def only_names(names: Collection[str]) -> bytes:
    """A .mpy file that does nothing but add these to MicroPython's table of names."""
    listed = b"".join(_number(2 * len(name)) + name + b"\0" for name in sorted(map(str.encode, names)))
    empty = _compiled("", "_", None)
    start = empty.index(_MODULE_NAME, 6) + 1  # past the two names that any module has
    return empty[:4] + _number(2 + len(names)) + empty[5:start] + listed + empty[start:]


def _number(value: int, more: int = 0) -> bytes:
    """Seven bits to a byte, the highest first."""
    return (_number(value >> 7, 0x80) if value >> 7 else b"") + bytes([value & 0x7F | more])
