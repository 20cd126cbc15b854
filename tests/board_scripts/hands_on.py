"""A player's keys and touches, as generators that yield how many milliseconds to let the game run."""

from euchre_handheld.ui.runs import OK_KEY
from euchre_sim.aiming import steps_to_row
from euchre_sim.autoplay import next_key
from euchre_sim.handheld import spot_of

_LONGEST_WAIT_MS = 3_600_000


def press(board, key, spot, ms):
    """Holds the key, or on a board with a touch panel, the spot."""
    board.touch.press(*spot) if board.touch else board.hold(key, True)
    yield ms
    board.touch.lift() if board.touch else board.hold(key, False)


def press_with_care(handheld, key):
    spot = spot_of(key)
    yield handheld.app.runs.spent_for(*spot or (OK_KEY, OK_KEY)) if spot or key == "ok" else 0
    yield from press(handheld.board, key, spot, 40)
    yield 50


def wait_until_ready(handheld):
    yield 1
    while not handheld.ready():
        yield 50


def play_until(handheld, done):
    """Makes Normal's choices at the table, and takes the first row elsewhere."""
    deadline = handheld.time.ms + _LONGEST_WAIT_MS
    while not (handheld.ready() and done()):
        assert handheld.time.ms < deadline, "stuck on " + handheld.screen()
        yield from press_with_care(handheld, next_key(handheld)) if handheld.ready() else (50,)


def choose_row(handheld, row):
    for key in steps_to_row(handheld, row, bool(handheld.board.touch)):
        yield from press_with_care(handheld, key)
