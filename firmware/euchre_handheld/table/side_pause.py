"""The pause menu of a lesson or a challenge, which has no hint or undo."""

from ..routes import part
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class SidePause(Menu):
    app: "App"
    section = "table/side-pause"

    def __init__(self, app: "App", session: "Session", way_out: str) -> None:
        """`way_out` is the last row, and the route of the function that it calls."""
        super().__init__(app)
        self._session = session
        self.rows = ("resume", "last-trick", "bidding", "options", "help", way_out)

    def enabled(self, row: str) -> bool:
        return row != "last-trick" or any(self._session.hand.table.tricks)

    def note(self, row: str) -> str:
        return self.say(row + "-note") if row == self.rows[-1] else ""

    def choose(self, row: str) -> None:
        if row == "resume":
            self.app.close()
        elif row == self.rows[-1]:
            part(row)(self.app)
        elif row in ("last-trick", "bidding"):
            self.app.open(row, self._session)
        elif row == "help":
            self.app.open(row, self._session.game.rules)
        else:
            self.app.open(row)
