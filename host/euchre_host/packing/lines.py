"""Writes a unit out, noting where each line came from, and reads a board's tracebacks by those notes.

A unit's file name, which its tracebacks show, is a digest of its notes. So notes are only
ever used for the very code that they were made for, whichever build wrote the log.
"""

import ast
import json
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from .. import writing
from ..errors import UserError
from .source import Source

_FRAME = re.compile(r'^( *)File "([\w.]*~[0-9a-f]{8})", line (\d+)(.*?)\r?$', re.MULTILINE)
_PER_FILE = 100_000


class LineMap(NamedTuple):
    files: list[list[str]]  # each one's path from the package on, and the digest of its contents
    steps: list[int]  # from each line's place to the next's. A place is a file's number and a line in it

    def place(self, line: int) -> tuple[str, str, int]:
        file, number = divmod(list(accumulate(self.steps))[min(line, len(self.steps)) - 1], _PER_FILE)
        return self.files[file][0], self.files[file][1], number

    def label(self) -> str:
        """It is short, since a board keeps every unit's in its heap."""
        return "~" + _digest(json.dumps(self).encode())


def _digest(content: bytes) -> str:
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:8]


def written(statements: Sequence[tuple[Source, ast.stmt]]) -> tuple[str, LineMap]:
    sources = list(dict.fromkeys(source for source, _ in statements))
    text, places = [], [0]
    for source, statement in statements:
        numbers = list(_line_numbers([statement]))
        lines = [line for line in ast.unparse(statement).split("\n") if line]
        for line, number in zip(lines, numbers, strict=True):
            text.append(line + "\n")
            places.append(sources.index(source) * _PER_FILE + number)
    files = [[source.file, _digest(source.path.read_bytes())] for source in sources]
    return "".join(text), LineMap(files, [later - earlier for earlier, later in pairwise(places)])


def _line_numbers(body: Sequence[ast.AST]) -> Iterator[int]:
    """The source's line for each line that ast.unparse() writes. It also mends what that would make slower."""
    for node in body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and _is_swap(node.targets[0], node.value):
            node.value = ast.Name(ast.unparse(node.value)[1:-1])  # in brackets, `a, b = x, y` would make a tuple
        number = getattr(node, "lineno", None) or getattr(node, "pattern").lineno  # noqa: B009
        yield from (getattr(decorator, "lineno", number) for decorator in getattr(node, "decorator_list", ()))
        yield number
        for field in ("body", "cases", "handlers", "orelse", "finalbody"):
            block = getattr(node, field, [])
            is_elif = isinstance(node, ast.If) and len(block) == 1 and isinstance(block[0], ast.If)
            if block and field in ("orelse", "finalbody") and not is_elif:
                yield block[0].lineno
            yield from _line_numbers(block)


def _is_swap(target: ast.expr, value: ast.Tuple) -> bool:
    return isinstance(target, ast.Tuple) and len(value.elts) > 1


def packed(maps: Mapping[str, LineMap]) -> bytes:
    return zlib.compress(json.dumps(maps, separators=(",", ":")).encode(), 9)


def unpacked(content: bytes) -> dict[str, LineMap]:
    """Nothing, if the file is damaged: the log is then shown as the board wrote it."""
    try:
        return {label: LineMap(*fields[:3]) for label, fields in json.loads(zlib.decompress(content)).items()}
    except (zlib.error, ValueError, TypeError):
        return {}


def _remembered(label: str) -> Path:
    return user_cache_path("euchre", appauthor=False) / "lines" / label


def remember(maps: Mapping[str, LineMap]) -> None:
    """Keeps the notes on this computer, since a board's log outlives the build that wrote it."""
    with suppress(OSError, UserError):
        for label, lines in maps.items():
            if not _remembered(label).exists():
                _remembered(label).parent.mkdir(parents=True, exist_ok=True)
                writing.write(_remembered(label), packed({label: lines}))


def explained(log: str, built: Mapping[str, LineMap], packages: Sequence[Path]) -> str:
    """The log with the source's own files and lines, and the text of each line whose file is still the same."""

    def frame(found: re.Match[str]) -> str:
        indent, label, line, rest = found.groups()
        known = unpacked(_remembered(label).read_bytes()) if _remembered(label).is_file() else {}
        lines = built.get(label) or known.get(label)
        if not lines:
            return f'{indent}Unit "{label}" of an earlier build, whose lines are not known{rest}'
        file, digest, number = lines.place(int(line))
        for path in (package.parent / file for package in packages):
            if path.is_file() and _digest(content := path.read_bytes()) == digest:
                text = content.splitlines()[number - 1].decode(errors="replace").strip()
                return f'{indent}File "{path}", line {number}{rest}\n{indent}  {text}'
        return f'{indent}File "{file}", line {number}{rest} (as the file was in that build)'

    return _FRAME.sub(frame, log)
