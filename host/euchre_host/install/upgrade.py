"""Carries a maker's changes of wiring from one install to the next.

The game reads only the finished wiring. A record beside it says how that was asked for, so that the
changes can be made again to a later release's stock board, or to a file that has been edited since.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from euchre_handheld.boot.launcher import APP

from ..boards import wiring
from ..boards.settings import KEYS, from_changes, from_file
from ..errors import UserError
from . import release_1_0

WIRING, RECORD = f"{APP}/board.json", f"{APP}/asked.json"
Settings = dict[str, Any]


class Record(NamedTuple):
    board: str  # a stock board's name, or a file's
    file: Settings  # what that file said
    changes: dict[str, str]  # as --set takes them
    wiring: Settings

    def encode(self) -> bytes:
        return json.dumps(self._asdict(), sort_keys=True, separators=(",", ":")).encode()


def fresh(board: str, changes: Sequence[str]) -> Record:
    """A later change of a key replaces an earlier one."""
    finished = wiring.load(board, changes)
    by_key = {_key(change): change.partition("=")[2].strip() for change in changes}
    return Record(*_identity(board), by_key, finished)


def plan(
    board: str, changes: Sequence[str], reset: bool, old_wiring: bytes | None, old_record: bytes | None
) -> tuple[Record, list[str]]:
    """What to install over those two files, and the sentences that tell the maker of it."""
    name, file = _identity(board)
    record = read_record(old_record)
    installed = read_wiring(old_wiring) or (record.wiring if record else None)
    earlier = _earlier_changes(name, file, installed, record) if installed else {}
    replaced = set(map(_key, changes))
    left = [f"{key}={value}" for key, value in (earlier or {}).items() if key not in replaced]
    kept = [] if reset else left
    try:
        new = fresh(board, [*kept, *changes])
    except UserError as error:
        if not kept:
            raise
        cure = "Change them with --set, or drop them with --reset-wiring."
        raise UserError(f"{error} That is with the board's earlier changes: {' '.join(kept)}. {cure}") from None

    notes = []
    if kept:
        notes.append(f"Kept your changes to the wiring: {' '.join(kept)}. --reset-wiring drops them.")
    elif left:
        notes.append(f"Dropped your changes to the wiring: {' '.join(left)}.")
    if installed and (changed := differences(installed, new.wiring)):
        if earlier is None:
            before = record.board if record and record.board != name else "another board"
            notes.append(f"The last install was for {before}, so nothing of its wiring is kept.")
        notes.append(f"The wiring changes: {changed}.")
    elif old_wiring is not None and not installed:
        notes.append(f"The board's {WIRING} is damaged, so no change of yours could be kept.")
    return new, notes


def _identity(board: str) -> tuple[str, Settings]:
    if board.lower() in wiring.NAMES:
        return board.lower(), {}
    path = Path(board)
    return path.name, from_file(path) if path.exists() else {}  # wiring.load() says what is missing


def _key(change: str) -> str:
    """However it was spelt."""
    return next(iter(from_changes([change])))


def read_wiring(content: bytes | None) -> Settings | None:
    try:
        found = json.loads(content or b"")
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) and "chip" in found else None


def read_record(content: bytes | None) -> Record | None:
    try:
        found = json.loads(content or b"")
        record = Record(*(found[field] for field in Record._fields))
    except (ValueError, RecursionError, KeyError, TypeError):
        return None
    return record if all(isinstance(part, dict) for part in record[1:]) else None


def _earlier_changes(name: str, file: Settings, installed: Settings, record: Record | None) -> dict[str, str] | None:
    """None if the board was installed as another. What a file of one's own newly says wins over them."""
    if record is None:
        found = release_1_0.changes_to(release_1_0.base_of(file) if file else name, installed)
        return None if found is None else {key: _spelt(value) for key, value in found.items() if key not in file}
    if record.board != name or record.file.get("base") != file.get("base"):
        return None
    edited_on_the_board = release_1_0.changes(record.wiring, installed)
    earlier = record.changes | {key: _spelt(value) for key, value in edited_on_the_board.items()}
    newly_said = {key for key, value in file.items() if (key, value) not in record.file.items()}
    return {key: value for key, value in earlier.items() if key not in newly_said}


def _spelt(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return str(value).lower()


def differences(old: Settings, new: Settings) -> str:
    keys = [key for key in sorted(KEYS) if old.get(key) != new.get(key)]
    return ", ".join(f"{key}={_spelt(new.get(key))} (was {_spelt(old.get(key))})" for key in keys)
