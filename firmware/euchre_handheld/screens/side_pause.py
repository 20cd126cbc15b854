"""The pause menu of a lesson or a challenge, which has no hint or undo."""

from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game.session import Session
    from ..ui.navigation import Navigator


class SidePause(Menu):
    section = "side-pause"

    def __init__(self, app: "Navigator", session: "Session", way_out: str, leave: "Callable[[], None]") -> None:
        super().__init__(app)
        self._session, self._leave_table = session, leave
        self.rows = ("resume", "last-trick", "bidding", "options", "help", way_out)

    def enabled(self, row: str) -> bool:
        return row != "last-trick" or any(self._session.hand.table.tricks)

    def note(self, row: str) -> str:
        return self.say(row + "-note") if row == self.rows[-1] else ""

    def choose(self, row: str) -> None:
        if row == "resume":
            self.app.close()
        elif row == self.rows[-1]:
            self._leave_table()
        elif row in ("last-trick", "bidding"):
            self.app.open(row, self._session)
        else:
            self.app.open(row)


SCREEN = SidePause
