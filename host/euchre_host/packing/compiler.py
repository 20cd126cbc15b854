"""Runs mpy-cross."""

import re
import subprocess
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import mpy_cross

from .lines import LineMap
from .source import refusal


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


def compiled(name: str, text: str, lines: LineMap, paths: Mapping[str, Path], architecture: str | None) -> bytes:
    try:
        return _compiled(text, lines.label(name), architecture)
    except _CompileError as error:
        line = re.search(r"line (\d+)", str(error))
        file, _, number = lines.place(int(line[1]) if line else 1)
        path = next(path for path in paths.values() if path.as_posix().endswith(file))
        fault = f"MicroPython cannot compile this ({str(error).rpartition(chr(10))[2]})"
        raise refusal(path, number, fault, "write it in the plainer Python that a board knows") from None
