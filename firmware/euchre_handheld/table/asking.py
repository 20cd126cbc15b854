"""Asking for a hint or an undo, at the table or in the pause menu."""

from euchre.table import OVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..app import App
    from ..game.session import Session


def with_warning(app: "App", session: "Session", question: str, work: "Callable[[], None]") -> None:
    """A finger never rests on Hint or Undo long enough to read that they set the game apart, so it is asked."""

    def agreed() -> None:
        app.close()
        work()

    if app.tapping and session.help_would_tell():
        app.open("confirm", question, agreed)
    else:
        work()


def ask_for(app: "App", session: "Session", row: str) -> None:
    """A hint or an undo, from the pause menu."""

    def hint() -> None:
        app.close()
        give_hint(app)

    def record() -> None:
        from ..game import ledger  # too large to load over both the table and its menu

        ledger.record(app.files, session)

    def undo() -> None:
        scored, undone = session.hand.table.phase == OVER and not session.scored_log, session.undo()
        if scored:
            app.defer(record)  # before the table saves the game
        app.go("table", False, undone if not session.shared else -1)

    with_warning(app, session, row, hint if row == "hint" else undo)


def give_hint(app: "App") -> None:
    """Once the table is the open screen again."""

    def give() -> None:
        from . import hint

        table: Any = app.screen
        if getattr(table, "prompt", None):
            table.session.take_help()
            table.keep()
            hint.give(app, table.felt, table.prompt)

    app.defer(give)
