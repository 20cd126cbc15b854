"""A handheld's stored files, on a board or in the simulator's folder."""

from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from euchre_handheld.boot.launcher import SAVES
from euchre_sim.backup import is_save

from . import writing
from .backups import Saves
from .errors import UserError
from .install.connection import Connection


def simulator_folder() -> Path:
    return user_data_path("euchre", appauthor=False) / "saves"


def from_folder(folder: Path) -> Saves:
    paths = {path.relative_to(folder).as_posix(): path for pattern in ("*", "*/*") for path in folder.glob(pattern)}
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if is_save(name) and path.is_file()}


def to_folder(saves: Saves, folder: Path) -> None:
    """Files in the folder that are not a handheld's are left alone."""
    for name in saves:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    writing.write_all({folder / name: content for name, content in saves.items()})
    for name in from_folder(folder).keys() - saves.keys():
        (folder / name).unlink()


def _names_on(link: Connection) -> list[str]:
    return [path.removeprefix(f"{SAVES}/") for path in link.files_under(SAVES)]


def from_board(link: Connection) -> Saves:
    return {name: link.read(f"{SAVES}/{name}") for name in _names_on(link) if is_save(name)}


def to_board(saves: Saves, link: Connection) -> None:
    """The new folder is written whole and checked before it takes the old one's place."""
    staging, old = f"{SAVES}.new", f"{SAVES}.old"
    link.erase(staging)
    others = {name: link.read(f"{SAVES}/{name}") for name in _names_on(link) if not is_save(name)}
    for name, content in (saves | others).items():
        link.write(f"{staging}/{name}", content)
        if link.digest(f"{staging}/{name}") != sha256(content).hexdigest():
            raise UserError(f"{name} did not arrive intact, so nothing was replaced: try again.")
    link.erase(old)
    link.run(f"kind({SAVES!r}) and os.rename({SAVES!r}, {old!r})\nos.rename({staging!r}, {SAVES!r})")
    link.erase(old)
