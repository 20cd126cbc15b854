"""The ways to see what has happened so far."""

from ...ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game.session import Session
    from ...ui.navigation import Navigator


class LookBack(Menu):
    section = "table/look-back"
    columns = (1, 1)

    def __init__(self, app: "Navigator", session: "Session") -> None:
        super().__init__(app)
        self._session, table = session, session.hand.table
        self.rows = ("last-trick",) * (len(table.plays) >= table.active) + ("bidding", "score-sheet", "back")

    def choose(self, row: str) -> None:
        self.app.open(row, self._session)
