"""A backup is a zip of the stored files. It may come back unzipped, or zipped again by another program."""

import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path

from euchre_sim import backup

from . import writing
from .errors import UserError
from .textfile import read_bytes

Saves = dict[str, bytes]  # by path inside the folder of saves

_REFUSALS = {
    "foreign": "is not a backup: it holds '{}', which is not one of a handheld's files",
    "second-set": "is not a backup: it holds '{}', which belongs to a second set of saves",
    "too-large": f"holds far more than a handheld stores: over 5 MB, or {backup.MOST_FILES} files",
    "empty": "is not a backup: it holds no saves",
}
_FAULTS = {"damaged": "damaged", "newer": "from a newer version"}


def to_backup(saves: Saves, path: Path) -> None:
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in saves.items():
            zipped.writestr(name, content)
    writing.write(path, archive.getvalue())


def from_backup(path: Path) -> Saves:
    if path.is_dir():
        files = (file for file in path.rglob("*") if file.is_file())
        entries = ((file.relative_to(path).as_posix(), file.stat().st_size) for file in files)
        return _saves_among(entries, lambda name: (path / name).read_bytes(), path)
    content = read_bytes(path, backup.MOST_BYTES)
    try:
        with zipfile.ZipFile(BytesIO(content)) as zipped:
            members = [member for member in zipped.infolist() if not member.filename.endswith(("/", "\\"))]
            return _saves_among(((member.filename, member.file_size) for member in members), zipped.read, path)
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, ValueError) as error:
        raise UserError(f"{path} is not a backup, or is damaged ({error}).") from None


def _saves_among(entries: Iterable[tuple[str, int]], read: Callable[[str], bytes], source: Path) -> Saves:
    try:
        paths = backup.names_of(entries)
    except backup.NotABackupError as error:
        reason, entry = error.args
        raise UserError(f"{source} {_REFUSALS[reason].format(entry[:200])}.") from None
    return {name: read(path) for name, path in sorted(paths.items())}


def sentences(faults: list[tuple[str, str]]) -> list[str]:
    return [f"{name} is {_FAULTS[fault]}." for name, fault in faults]
