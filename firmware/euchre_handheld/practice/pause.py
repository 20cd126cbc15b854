"""The menu over a puzzle."""

from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.navigation import Navigator
    from .drill import Drill


class PuzzlePause(Menu):
    section = "practice/puzzle"
    rows = ("resume", "again", "leave")

    def __init__(self, app: "Navigator", drill: "Drill") -> None:
        super().__init__(app)
        self._drill = drill

    def enabled(self, row: str) -> bool:
        return row != "again" or bool(self._drill.session.hand.table.plays)

    def choose(self, row: str) -> None:
        app = self.app
        if row == "resume":
            app.close()
            return
        del app.trail[-2:]
        if row == "again":
            self._drill.rewind()
            app.open("puzzle", self._drill)
        else:
            app.show()
