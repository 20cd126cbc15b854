"""Asks before a computer takes the friend's seat in a linked game, since that cannot be undone."""

from ..ui.dialog import Confirm
from .in_progress import linked_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class StandIn(Confirm):
    section = "link/no-link"

    def __init__(self, app: "App") -> None:
        session = linked_game(app)
        assert session

        def go_on_alone() -> None:
            session.link = session.link[:2] + (1,)
            app.defer(session.save, app.files)
            app.go("table")

        super().__init__(app, "stand-in", go_on_alone)
