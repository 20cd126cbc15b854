"""euchre backup, restore, export and review"""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from euchre.expert import WeightsError
from euchre_sim.backup import faults, refusals, restored

from .. import saves, writing
from ..backups import Saves, from_backup, sentences, to_backup
from ..errors import UserError
from ..install import fittings
from ..install.connection import Connection, connect
from ..players import load_expert
from ..plurals import counted
from ..records import review as reviewer
from ..records.export import Export, NotExportableError, game_in_progress
from ..records.reader import read_record
from ..records.report import as_text
from ..state_lock import locked
from ..terminal import complain, tell, warn


class _Place(NamedTuple):
    name: str
    stored: Saves
    replace: Callable[[Saves], None]
    spare_room: Path  # for a copy of what is replaced
    board: Connection | None = None

    def fittings(self) -> Saves:
        return fittings.read(self.board) if self.board else {}


@contextmanager
def _place(options: Namespace, *, to_replace: bool = False) -> Iterator[_Place]:
    """The simulator's saves if the options name them, and otherwise a board's."""
    if options.state or options.simulator:
        folder = options.state or saves.simulator_folder()
        with locked(folder) if to_replace else nullcontext():
            yield _Place(str(folder), saves.from_folder(folder), partial(saves.to_folder, folder=folder), folder)
        return
    with connect(options.port) as link:
        try:
            name, spare_room = f"the board on {link.port}", saves.simulator_folder()
            yield _Place(name, saves.from_board(link), partial(saves.to_board, link=link), spare_room, link)
        finally:
            link.restart()


def backup(options: Namespace) -> None:
    writing.check(options.file, options.force)
    with _place(options) as place:
        if not place.stored:
            raise UserError(f"There are no saves in {place.name}.")
        for sentence in sentences(faults(place.stored)):
            warn(sentence)
        to_backup(place.stored | place.fittings(), options.file)
    also = ", with its wiring and any touch calibration," * bool(place.board)
    tell(f"Copied {counted(len(place.stored), 'file')} from {place.name}{also} to {options.file}.")


def restore(options: Namespace) -> None:
    stored = from_backup(options.file)
    if refusals(stored) and not options.force:
        damage = " ".join(sentences(refusals(stored)))
        raise UserError(f"Nothing was restored. In {options.file}, {damage} Add --force to restore it anyway.")
    for sentence in sentences(refusals(stored)):
        warn(sentence)
    if stored.get("mistakes") == b"":
        warn("mistakes is damaged or empty, and is left out.")
    with _place(options, to_replace=True) as place:
        wanted, fitted = restored(place.stored, stored), place.fittings()
        if place.stored and place.stored != wanted:
            kept = place.spare_room / f"replaced-{datetime.now():%Y%m%d-%H%M%S-%f}.zip"
            kept.parent.mkdir(parents=True, exist_ok=True)
            to_backup(place.stored | fitted, kept)
            tell(f"What was there is kept in {kept}.")
        place.replace(wanted)
        tell(f"Restored {counted(len(wanted), 'file')} to {place.name}.")
        for note in fittings.restore(place.board, stored, fitted) if place.board else ():
            tell(note)


def export(options: Namespace) -> None:
    if options.state and not options.state.is_dir():
        raise UserError(f"There is no folder {options.state}.")
    with _place(options) as place:
        games = {int(name[8:]): stored for name, stored in place.stored.items() if name.startswith("history/")}
    if not games:
        raise UserError(f"No hand has been finished in {place.name}, so there is nothing to export.")
    unchanged, saved = [], game_in_progress(place.stored)
    for number, stored in games.items():
        try:
            game = Export(number, stored, saved)
        except NotExportableError as error:
            tell(f"Game {number} is left out: {error}.")
            continue
        path = options.folder / game.name
        earlier = path.read_bytes() if path.is_file() else b""
        if earlier == game.content:
            unchanged.append(path.name)
        elif earlier and not (options.force or game.continues(earlier)):
            tell(f"Kept {path}, which differs from the game as it is stored. --force replaces it.")
        else:
            options.folder.mkdir(parents=True, exist_ok=True)
            writing.write(path, game.content)
            tell(f"Wrote {path}. {game.remarks}".rstrip())
    if unchanged:
        tell(f"Already in {options.folder}: {', '.join(unchanged)}.")


def review(options: Namespace) -> None:
    record = read_record(options.file)
    try:
        expert = load_expert()
    except WeightsError as error:
        complain(f"{error}, so there are no comments.")
        expert = None
    reviewed = reviewer.review(record, expert)
    if not reviewed["errors"] or any(game["deals"] or game["recorded"] for game in reviewed.get("games", [reviewed])):
        text = json.dumps(reviewed) if options.json else as_text(reviewed)
        encoding = sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), flush=True)
    for warning in reviewed["warnings"]:
        warn(warning)
    if reviewed["errors"]:
        raise UserError("\n".join(reviewed["errors"]))
