"""A handheld's stored files, on a board, in the simulator's folder, or in a backup (a zip of them)."""

import re
import zipfile
import zlib
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from platformdirs import user_data_path

from euchre_handheld.boot.launcher import SAVES
from euchre_handheld.store.reading import NewerVersionError, unseal

from .errors import UserError
from .install.connection import Connection
from .textfile import read_bytes

Saves = dict[str, bytes]  # by path inside the folder of saves

_OURS = re.compile(r"game-[ab]|settings|statistics|errors\.log|history/\d{6}|aside/\d{6}-[\w.-]+")
_KINDS = {"game": b"G", "settings": b"S", "statistics": b"T", "history": b"H"}
_MOST_BYTES = 5_000_000


def simulator_folder() -> Path:
    return user_data_path("euchre", appauthor=False) / "saves"


def from_folder(folder: Path) -> Saves:
    paths = {path.relative_to(folder).as_posix(): path for pattern in ("*", "*/*") for path in folder.glob(pattern)}
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if _OURS.fullmatch(name) and path.is_file()}


def to_folder(saves: Saves, folder: Path) -> None:
    """Files in the folder that are not a handheld's are left alone."""
    staging = folder / "new"  # as the handheld itself does
    for name, content in saves.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        staging.write_bytes(content)
        staging.replace(folder / name)
    for name in from_folder(folder).keys() - saves.keys():
        (folder / name).unlink()


def _names_on(link: Connection) -> list[str]:
    return [path.removeprefix(f"{SAVES}/") for path in link.files_under(SAVES)]


def from_board(link: Connection) -> Saves:
    return {name: link.read(f"{SAVES}/{name}") for name in _names_on(link) if _OURS.fullmatch(name)}


def to_board(saves: Saves, link: Connection) -> None:
    """The new folder is written whole and checked before it takes the old one's place."""
    staging, old = f"{SAVES}.new", f"{SAVES}.old"
    link.erase(staging)
    others = {name: link.read(f"{SAVES}/{name}") for name in _names_on(link) if not _OURS.fullmatch(name)}
    for name, content in (saves | others).items():
        link.write(f"{staging}/{name}", content)
        if link.digest(f"{staging}/{name}") != sha256(content).hexdigest():
            raise UserError(f"{name} did not arrive intact, so nothing was replaced: try again.")
    link.erase(old)
    link.run(f"kind({SAVES!r}) and os.rename({SAVES!r}, {old!r})\nos.rename({staging!r}, {SAVES!r})")
    link.erase(old)


def to_backup(saves: Saves, path: Path) -> None:
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as backup:
        for name, content in saves.items():
            backup.writestr(name, content)
    path.write_bytes(archive.getvalue())


def from_backup(path: Path) -> Saves:
    try:
        with zipfile.ZipFile(BytesIO(read_bytes(path, _MOST_BYTES))) as backup:
            members = [member for member in backup.infolist() if not member.is_dir()]
            if not members or not all(_OURS.fullmatch(member.filename) for member in members):
                raise UserError(f"{path} is a zip file, but not one that `euchre backup` made.")
            if sum(member.file_size for member in members) > _MOST_BYTES:
                raise UserError(f"{path} unpacks to far more than a handheld stores.")
            return {member.filename: backup.read(member) for member in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise UserError(f"{path} is not a backup, or is damaged ({error}).") from None


def unreadable(saves: Saves) -> list[str]:
    """A sentence for each file that the handheld would set aside."""
    found = []
    for name, content in saves.items():
        if kind := _KINDS.get(re.split("[-/]", name)[0]):
            try:
                unseal(kind, content)
            except ValueError as error:
                found.append(
                    f"{name} is {'from a newer version' if isinstance(error, NewerVersionError) else 'damaged'}."
                )
    return found
