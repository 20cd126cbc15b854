"""Asks before something is lost. The cursor starts on No."""

from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ui.navigation import Navigator


class Confirm(Dialog):
    def __init__(self, app: "Navigator", question: str, on_yes: "Callable[[], None]") -> None:
        super().__init__(app)
        self.message, self.rows = question, (question + "-no", question + "-yes")
        self._on_yes = on_yes

    def show(self) -> None:
        super().show()
        if self.row_at(self.app.runs.x, self.app.runs.y) == 1:  # Yes never comes up under the finger
            self.rows, self.focus = (self.rows[1], self.rows[0]), 1
            super().show()

    def choose(self, row: str) -> None:
        if row.endswith("-yes"):
            self._on_yes()
        else:
            self.app.close()


SCREEN = Confirm
