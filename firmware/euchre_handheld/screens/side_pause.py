"""The pause menu of a lesson or a challenge, which has no hint or undo."""

from ..ui.menu import Menu
from ..ui.navigation import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


def leave_lesson(app: "App") -> None:
    if app.settings.lesson:
        app.settings.lesson = 0
        app.defer(app.settings.save, app.files)
    app.trail = [Stop("menu"), Stop("learn")]
    app.open("course")


class SidePause(Menu):
    app: "App"
    section = "side-pause"

    def __init__(self, app: "App", session: "Session", way_out: str) -> None:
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
        elif row == "leave-lesson":
            leave_lesson(self.app)
        elif row == "leave-challenge":
            self.app.trail.pop()
            self.app.close()
        elif row in ("last-trick", "bidding"):
            self.app.open(row, self._session)
        elif row == "help":
            self.app.open(row, self._session.game.rules)
        else:
            self.app.open(row)


SCREEN = SidePause
