"""Asking for a hint, an undo or the end of a replay, at the table or in the pause menu."""

from euchre.table import OVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


def ask_for(app: "App", session: "Session", row: str) -> None:
    """A finger never rests on Hint or Undo long enough to read that the game will count as helped, so it is asked."""
    depth = len(app.trail) - (app.trail[-1].name == "pause")

    def record() -> None:
        from ..game import ledger  # too large to load over both the table and its menu

        ledger.record(app.files, session)

    def agreed() -> None:
        if row == "hint":
            del app.trail[depth:]
            session.take_help()
            app.defer(session.save, app.files)
            app.open(row, session)
            return
        from ..game.going_back import undo

        scored, undone = session.hand.table.phase == OVER and not session.scored_log, undo(session)
        if scored:
            app.defer(record)  # before the table saves the game
        app.go("table", False, undone if not session.shared else -1)

    if row == "leave-replay":
        from ..game.going_back import leave_replay

        leave_replay(session)
        app.defer(session.save, app.files)
        app.go("hand-result")
    elif app.tapping and session.help_would_tell():
        app.open("confirm", row, agreed)
    else:
        agreed()
