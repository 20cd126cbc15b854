"""The menu over a puzzle."""

from ..table.pause import PauseSheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .drill import Drill


class PuzzlePause(PauseSheet):
    app: "App"

    def __init__(self, app: "App", drill: "Drill") -> None:
        super().__init__(app)
        self._drill = drill
        self.rows = ("resume",) + ("watch-again",) * bool(drill.session.hand.table.plays) + ("leave-practice",)

    def choose(self, row: str) -> None:
        app = self.app
        del app.trail[-2:]
        if row == "watch-again":
            self._drill.rewind()
            app.open("puzzle", self._drill)
        else:
            app.show()
