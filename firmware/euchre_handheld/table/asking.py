"""Asking for a hint, an undo or the end of a replay, at the table or in the pause menu."""

from euchre.table import OVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..app import App
    from ..game.session import Session


def ask_for(app: "App", session: "Session", row: str) -> None:
    """A finger never rests on Hint or Undo long enough to read that the game will count as helped, so it is asked."""
    depth = len(app.trail) - (app.trail[-1].name == "pause")

    def give_hint() -> None:
        from . import hint

        table: Any = app.screen
        if getattr(table, "prompt", None):
            session.take_help()
            table.keep()
            hint.give(app, table, table.session.view())

    def record() -> None:
        from ..game import ledger  # too large to load over both the table and its menu

        ledger.record(app.files, session)

    def agreed() -> None:
        if row == "hint":
            while len(app.trail) > depth:
                app.close()
            app.defer(give_hint)  # once the table is the open screen again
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
