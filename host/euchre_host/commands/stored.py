"""euchre backup, restore, export and review"""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from euchre.expert import WeightsError

from .. import saves
from ..backups import from_backup, to_backup
from ..errors import UserError
from ..install.connection import connect
from ..players import load_expert
from ..plurals import counted
from ..records import review as reviewer
from ..records.export import NotExportableError, game_record
from ..records.reader import read_record
from ..records.report import as_text
from ..state_lock import locked
from ..stored_files import unreadable


class _Place(NamedTuple):
    name: str
    stored: saves.Saves
    replace: Callable[[saves.Saves], None]
    spare_room: Path  # for a copy of what is replaced


@contextmanager
def _place(options: Namespace, *, to_replace: bool = False) -> Iterator[_Place]:
    """The simulator's saves if the options name them, and otherwise a board's."""
    if options.state or options.simulator:
        folder = options.state or saves.simulator_folder()
        with locked(folder) if to_replace else nullcontext():
            yield _Place(str(folder), saves.from_folder(folder), lambda new: saves.to_folder(new, folder), folder)
        return
    with connect(options.port) as link:
        try:
            name, spare_room = f"the board on {link.port}", saves.simulator_folder()
            yield _Place(name, saves.from_board(link), lambda new: saves.to_board(new, link), spare_room)
        finally:
            link.restart()


def _warn_of(damage: list[str]) -> None:
    for sentence in damage:
        print(f"Warning: {sentence}", file=sys.stderr)


def backup(options: Namespace) -> None:
    if options.file.exists() and not options.force:
        raise UserError(f"{options.file} exists: choose another name, or add --force.")
    with _place(options) as place:
        if not place.stored:
            raise UserError(f"There are no saves in {place.name}.")
        _warn_of(unreadable(place.stored))
        to_backup(place.stored, options.file)
    print(f"Copied {counted(len(place.stored), 'file')} from {place.name} to {options.file}.")


def restore(options: Namespace) -> None:
    stored = from_backup(options.file)
    damage = unreadable(stored)
    if damage and not options.force:
        raise UserError(
            f"Nothing was restored. In {options.file}, {' '.join(damage)} Add --force to restore it anyway."
        )
    _warn_of(damage)
    with _place(options, to_replace=True) as place:
        if place.stored and place.stored != stored:
            kept = place.spare_room / f"replaced-{datetime.now():%Y%m%d-%H%M%S-%f}.zip"
            kept.parent.mkdir(parents=True, exist_ok=True)
            to_backup(place.stored, kept)
            print(f"What was there is kept in {kept}.")
        place.replace(stored)
    print(f"Restored {counted(len(stored), 'file')} to {place.name}.")


def export(options: Namespace) -> None:
    if options.state and not options.state.is_dir():
        raise UserError(f"There is no folder {options.state}.")
    with _place(options) as place:
        games = {
            int(name[8:]): stored for name, stored in place.stored.items() if name.startswith("history/") and stored
        }
    if not games:
        raise UserError(f"No hand has been finished in {place.name}, so there is nothing to export.")
    for number, stored in games.items():
        try:
            record = game_record(stored)
        except NotExportableError as error:
            print(f"Game {number} is left out: {error}.")
            continue
        options.folder.mkdir(parents=True, exist_ok=True)
        path = options.folder / f"game-{number:04d}-{record['metadata']['gameId']}.egn"
        path.write_text(json.dumps(record, indent=1) + "\n", "utf-8")
        print(f"Wrote {path}. {record['metadata'].get('description', '')}".rstrip())


def review(options: Namespace) -> None:
    record = read_record(options.file)
    try:
        expert = load_expert()
    except WeightsError as error:
        print(f"{error}, so there are no comments.", file=sys.stderr)
        expert = None
    reviewed = reviewer.review(record, expert)
    if not reviewed["errors"] or any(game["deals"] for game in reviewed.get("games", [reviewed])):
        text = json.dumps(reviewed) if options.json else as_text(reviewed)
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), flush=True)
    if reviewed["errors"]:
        raise UserError("\n".join(reviewed["errors"]))
