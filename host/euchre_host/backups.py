"""A backup is a zip of the stored files. It may come back unzipped, or zipped again by another program."""

import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .errors import UserError
from .state_lock import LOCK_FILE
from .stored_files import OURS, STAGING, Saves
from .textfile import read_bytes

_MOST_BYTES, _MOST_FILES = 5_000_000, 1000
# What file managers add, and what lies beside the saves in the simulator's folder.
_CLUTTER = re.compile(
    rf"__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.directory|replaced-.*\.zip|{re.escape(LOCK_FILE)}",
    re.IGNORECASE,
)
_TOP_AND_NAME = re.compile(rf"((?:[^/]+/)*?)({OURS.pattern}|{STAGING})")


class _Entry(NamedTuple):
    path: str
    size: int
    read: Callable[[], bytes]


def to_backup(saves: Saves, path: Path) -> None:
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as backup:
        for name, content in saves.items():
            backup.writestr(name, content)
    path.write_bytes(archive.getvalue())


def from_backup(path: Path) -> Saves:
    if path.is_dir():
        return _saves_among(_in_folder(path), path)
    content = read_bytes(path, _MOST_BYTES)
    try:
        with zipfile.ZipFile(BytesIO(content)) as backup:
            return _saves_among(_in_zip(backup), path)
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, ValueError) as error:
        raise UserError(f"{path} is not a backup, or is damaged ({error}).") from None


def _in_folder(folder: Path) -> Iterator[_Entry]:
    for path in folder.rglob("*"):
        if path.is_file():
            yield _Entry(path.relative_to(folder).as_posix(), path.stat().st_size, path.read_bytes)


def _in_zip(backup: zipfile.ZipFile) -> Iterator[_Entry]:
    for member in backup.infolist():
        if not member.filename.endswith(("/", "\\")):
            yield _Entry(member.filename, member.file_size, partial(backup.read, member))


def _saves_among(entries: Iterable[_Entry], source: Path) -> Saves:
    saves: Saves = {}
    top, size = None, 0

    def refusal(entry: _Entry, why: str) -> UserError:
        return UserError(f"{source} is not a backup: it holds '{_shown(entry.path)}', {why}.")

    for entry in entries:
        path = PurePosixPath(entry.path.replace("\\", "/"))
        if any(_CLUTTER.fullmatch(part) for part in path.parts):
            continue
        found = _TOP_AND_NAME.fullmatch(str(path))
        if not found or ".." in path.parts:
            raise refusal(entry, "which is not one of a handheld's files")
        folder, name = found.groups()
        if name in saves or top not in (None, folder):
            raise refusal(entry, "which belongs to a second set of saves")
        top, size = folder, size + entry.size
        if size > _MOST_BYTES or len(saves) == _MOST_FILES:
            raise UserError(f"{source} holds far more than a handheld stores: over 5 MB, or {_MOST_FILES} files.")
        saves[name] = entry.read()
    saves.pop(STAGING, None)
    if not saves:
        raise UserError(f"{source} is not a backup: it holds no saves.")
    return dict(sorted(saves.items()))


def _shown(path: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in path[:200])
