"""Installs the game over USB. Stopped at any point, it can simply be run again."""

import re
from hashlib import sha256
from itertools import count
from typing import Any

from tqdm import tqdm

from euchre_handheld.boot.launcher import APP

from ..errors import UserError
from ..packing.image import board_files, main_py
from .connection import Connection
from .ports import GET_MICROPYTHON

OLDEST_MICROPYTHON = (1, 24)
_BLOCK = 4096
_ROOM_FOR_SAVES = 8 * _BLOCK
_PARTIAL = f"{APP}/partial"


def flash(board: Connection, wiring: dict[str, Any]) -> None:
    _check_board(board, wiring)
    files = board_files(wiring, board.facts.architecture)
    changed = [path for path, content in files.items() if board.digest(path) != sha256(content).hexdigest()]
    stale = [path for path in board.files_under(APP) if path not in files]
    if changed:
        changed = [path for path in files if path in changed or path == "main.py"]
        _check_room(board, files, changed, stale)
        _take_away_main(board)
    for path in stale + changed:
        board.erase(path)
    for name in set(board.value(f"os.listdir({APP!r}) if kind({APP!r}) else []")):
        if f"{APP}/{name}" not in files:
            board.erase(f"{APP}/{name}")
    size = sum(len(files[path]) for path in changed)
    with tqdm(desc="Copying", total=size, unit="B", unit_scale=True, disable=not changed, mininterval=0.5) as bar:
        for path in changed:
            write_verified(board, path, files[path], bar)
    board.restart()
    done = f"Copied and verified {len(changed)} of {len(files)} files" if changed else "Already up to date"
    print(f"{done}. The game is starting on {board.port}.")


def write_verified(board: Connection, path: str, content: bytes, bar: "tqdm[Any] | None" = None) -> None:
    board.write(_PARTIAL, content, bar.update if bar else lambda _: None)
    if board.digest(_PARTIAL) != sha256(content).hexdigest():
        raise UserError(f"{path} did not arrive intact: try another USB cable, and run this again.")
    board.rename(_PARTIAL, path)


def _check_board(board: Connection, wiring: dict[str, Any]) -> None:
    facts = board.facts
    version = ".".join(map(str, facts.version))
    if facts.version < OLDEST_MICROPYTHON:
        raise UserError(f"The board has MicroPython {version}: install 1.24 or newer, from {GET_MICROPYTHON}.")
    if facts.mpy & 0xFF != 6:
        raise UserError(f"MicroPython {version} cannot load this version's compiled files: install 1.24 to 1.29.")
    if variant := re.search(r"ESP32-?[CHPS]\d", facts.machine):
        raise UserError(f"The board is an {variant[0]}, whose pins differ: the game needs the original ESP32.")
    if facts.is_microcontroller and facts.platform != wiring["chip"]:
        raise UserError(f"The board is an {facts.platform}, but --board describes an {wiring['chip']}: choose another.")


def _check_room(board: Connection, files: dict[str, bytes], changed: list[str], stale: list[str]) -> None:
    needed = _ROOM_FOR_SAVES + sum(len(files[path]) + _BLOCK for path in changed)
    room = board.free_bytes() + sum(board.size(path) for path in changed + stale if path != "main.py")
    if room < needed:
        raise UserError(f"The game needs {needed // 1024} KB and the board has {room // 1024} KB: delete some files.")


def _take_away_main(board: Connection) -> None:
    """So that a mix of two versions never starts. Someone else's main.py is kept under another name."""
    if not board.exists("main.py"):
        return
    if board.digest("main.py") == sha256(main_py()).hexdigest():
        board.erase("main.py")
        return
    names = (f"main.py.old{number if number > 1 else ''}" for number in count(1))
    name = next(name for name in names if not board.exists(name))
    board.rename("main.py", name)
    print(f"The board's main.py was not ours, and is now {name}.")
