"""The pause menu of a lesson or a challenge, which has no hint or undo."""

from .pause import PauseSheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class SidePause(PauseSheet):
    app: "App"

    def __init__(self, app: "App", session: "Session", way_out: str) -> None:
        """`way_out` is the last row, and the route of the function that it calls."""
        super().__init__(app)
        self._session = session
        looks = ("last-trick",) * any(session.hand.table.tricks) + ("bidding",)
        self.rows = ("resume",) + looks + ("options", "help", way_out)

    def note(self, row: str) -> str:
        return self.say(row + "-note") if row == self.rows[-1] else ""

    def choose(self, row: str) -> None:
        if row == self.rows[-1]:
            from ..routes import part

            part(row)(self.app)
        elif row in ("last-trick", "bidding"):
            self.app.open(row, self._session)
        elif row == "help":
            self.app.open(row, self._session.game.rules)
        else:
            self.app.open(row)
