"""A board's wiring and touch calibration in a backup. Wrong pins can harm a board, so they return only to their own."""

import json
from contextlib import suppress

from euchre_handheld.boot.judge import fault_of
from euchre_handheld.boot.launcher import SAVES
from euchre_sim import backup

from ..backups import Saves
from ..boards import wiring
from ..boards.chips import BATTERY_KEYS
from ..errors import UserError
from . import upgrade
from .connection import Connection

_PATHS = {backup.WIRING: upgrade.WIRING, backup.RECORD: upgrade.RECORD, backup.TOUCH: f"{SAVES}/touch"}


def read(board: Connection) -> Saves:
    found = {name: board.read(path) for name, path in _PATHS.items() if board.exists(path)}
    return found and found | {backup.BOARD_ID: board.identity().encode()}


def restore(board: Connection, stored: Saves, present: Saves) -> list[str]:
    """`present` is what read() gave. Returns the sentences that say what was done, and what was not."""
    differing = [name for name in (backup.WIRING, backup.TOUCH) if stored.get(name) not in (None, present.get(name))]
    same_board = stored.get(backup.BOARD_ID) == board.identity().encode()
    notes = []
    if backup.WIRING in differing:
        notes += _restore_wiring(board, stored, present, same_board)
    if backup.TOUCH in differing and same_board and not fault_of("touch", stored[backup.TOUCH]):
        board.replace({_PATHS[backup.TOUCH]: stored[backup.TOUCH]})
        notes.append("Restored the touch calibration.")
    elif backup.TOUCH in differing:
        notes.append(f"The touch calibration is {'damaged' if same_board else 'for another board'}, and was left out.")
    return notes


def _with_gauge(
    wanted: upgrade.Settings, record: upgrade.Record, present: upgrade.Settings
) -> tuple[upgrade.Settings, upgrade.Record]:
    """A backup from a release that had no battery gauge does not take the board's away."""
    if {*wanted, *record.wiring, *record.file, *record.changes}.isdisjoint(BATTERY_KEYS):
        gauge = {key: present[key] for key in BATTERY_KEYS if key in present}
        with suppress(UserError):  # its pin had another job
            return wiring.checked_again(wanted | gauge), record._replace(wiring=record.wiring | gauge)
    return wanted, record


def _restore_wiring(board: Connection, stored: Saves, present: Saves, same_board: bool) -> list[str]:
    try:
        wanted = wiring.checked_again(upgrade.read_wiring(stored[backup.WIRING]) or {})
    except UserError as error:
        return [f"The backup's wiring was left out. {error}"]
    installed, record = upgrade.read_wiring(present.get(backup.WIRING)), upgrade.read_record(present.get(backup.RECORD))
    earlier = upgrade.read_record(stored.get(backup.RECORD))
    if earlier and record and earlier.board == record.board:
        wanted, earlier = _with_gauge(wanted, earlier, record.wiring)
    differences = upgrade.differences(installed or {}, wanted)
    if not differences:
        return []
    if not same_board or not installed or installed["chip"] != wanted["chip"]:
        why = "is another board's" if installed else "needs the game to be installed first"
        return [f"The backup's wiring {why}, and was left out."]
    if not record or record.changes or record.file or record.wiring != installed:
        return [f"The board keeps the wiring that you gave it. The backup has {differences}."]
    earlier = earlier or record  # a later flash keeps what differs from it
    board.replace({upgrade.RECORD: earlier.encode(), upgrade.WIRING: json.dumps(wanted, sort_keys=True).encode()})
    return [f"Restored the wiring: {differences}."]
