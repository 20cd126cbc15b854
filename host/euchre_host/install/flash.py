"""Installs the game over USB. Stopped at any point, it can simply be run again."""

import re
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from pathlib import PurePosixPath

from mpremote.transport import TransportExecError
from tqdm import tqdm

from euchre_handheld.boot.launcher import APP, SAVES

from ..errors import UserError
from ..packing import image
from ..terminal import tell
from ..translations import LANGUAGES
from . import upgrade
from .connection import Connection
from .littlefs_image import ROOM_FOR_SAVES, SECTOR, sectors
from .suitability import check_board
from .upgrade import RECORD, WIRING

_FOLDER_SECTORS = 2
_ROOM_FOR_ONE_SAVE = 2  # sectors
# What any release has installed. Whatever else is in the folder is someone's own.
_NAMES = r"(\d+|index|game)\.pack|(launcher|names)\.mpy|names\.txt|lines\.z|expert\.bin|partial\d*"
_INSTALLED = re.compile(f"{APP}/({_NAMES})")
_TRIAL_START = f"""
from {APP}.launcher import start
game = start()
game.hardware.release()
print(game.trail[-1].name)
"""


def files_for(
    record: upgrade.Record, architecture: str | None, languages: tuple[str, ...] = LANGUAGES
) -> dict[str, bytes]:
    return {RECORD: record.encode()} | image.board_files(record.wiring, architecture, languages)


def flash(
    board: Connection,
    name: str,
    changes: Sequence[str] = (),
    reset_wiring: bool = False,
    languages: tuple[str, ...] = LANGUAGES,
) -> None:
    """`name` and `changes` are --board and --set."""
    present = board.files_under(APP)
    try:
        earlier = [board.read(path) if path in present else None for path in (WIRING, RECORD)]
        record, notes = upgrade.plan(name, changes, reset_wiring, *earlier)
        check_board(board.facts, record.wiring["chip"])
        files = files_for(record, board.facts.architecture, languages)
        changed = [path for path, content in files.items() if board.digest(path) != sha256(content).hexdigest()]
        stale = [path for path in present if path not in files and _INSTALLED.fullmatch(path)]
        if changed:
            _check_room(board, {path: files[path] for path in changed}, stale)
    except UserError:
        board.restart()  # nothing was touched, so what was running can go on
        raise
    for note in notes:
        tell(note)
    if changed:
        changed = [path for path in files if path in changed or path == "main.py"]
        _take_away_main(board)
    for path in stale:
        board.erase(path)
    if changed:
        _copy(board, {path: files[path] for path in changed})
    done = f"Copied and verified {len(changed)} of {len(files)} files" if changed else "Already up to date"
    failure = "" if board.boot_fault or not board.facts.is_microcontroller else _trial_start(board)
    board.restart()
    if failure:
        raise UserError(f"{done}, but the game does not start ({failure}). `euchre doctor` says more.")
    tell(f"{done}. {_outlook(board)} on {board.port}.")


def _trial_start(board: Connection) -> str:
    """Why it fails, or nothing."""
    try:
        screen = board.run_afresh(_TRIAL_START).split()[-1]
    except TransportExecError as error:
        return str(error.error_output.strip().splitlines()[-1])
    return "it shows its crash screen" * (screen == "crash")


def _outlook(board: Connection) -> str:
    if not board.facts.is_microcontroller:
        return "The Unix port has no screen, so the game is not started"
    return "boot.py keeps the game from starting" if board.boot_fault else "The game is starting"


def _check_room(board: Connection, changed: dict[str, bytes], stale: list[str]) -> None:
    """A Pico W has no room for two versions, so the old files count as gone."""

    def taken_by(paths: list[str]) -> int:
        return sum(sectors(board.size(path)) for path in paths)

    growth = sum(sectors(len(content)) for content in changed.values())
    growth -= taken_by([path for path in (*changed, *stale) if path != "main.py"])
    growth += 0 if board.exists(APP) else _FOLDER_SECTORS
    saves = board.files_under(SAVES)
    saved = taken_by(saves) + _FOLDER_SECTORS * len({PurePosixPath(path).parent for path in saves})
    needed = (growth + max(ROOM_FOR_SAVES - saved, _ROOM_FOR_ONE_SAVE)) * SECTOR
    if (free := board.free_bytes()) < needed:
        raise UserError(
            f"This install needs {needed // 1024} KB free, and the board has {free // 1024} KB: delete some files, "
            "or choose fewer languages with --languages."
        )


def _take_away_main(board: Connection) -> None:
    """So that a mix of two versions never starts. Someone else's main.py is kept under another name."""
    if not board.exists("main.py"):
        return
    # A checkout on Windows may have given it either line ending.
    unix = image.main_py().replace(b"\r\n", b"\n")
    ours = (unix, unix.replace(b"\n", b"\r\n"))
    if board.digest("main.py") in [sha256(text).hexdigest() for text in ours]:
        board.erase("main.py")
        return
    names = (f"main.py.old{number if number > 1 else ''}" for number in count(1))
    name = next(name for name in names if not board.exists(name))
    board.rename("main.py", name)
    print(f"The board's main.py was not ours, and is now {name}.")


def _copy(board: Connection, files: dict[str, bytes]) -> None:
    wiring = [path for path in files if path in (RECORD, WIRING)]
    others = [path for path in files if path not in wiring]
    for path in others:
        board.erase(path)
    size = sum(map(len, files.values()))
    with tqdm(desc="Copying", total=size, unit="B", unit_scale=True, mininterval=0.5) as bar:
        # The wiring and its record are never absent, and change together: they are all we know of the maker's work.
        for group in (wiring, *([path] for path in others)):
            board.replace({path: files[path] for path in group}, bar.update)
