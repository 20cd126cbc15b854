"""Asks before something is lost. The cursor starts on No."""

from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App


class Confirm(Dialog):
    def __init__(self, app: "App", question: str, on_yes: "Callable[[], None]") -> None:
        super().__init__(app)
        self.message, self.rows = question, (question + "-no", question + "-yes")
        self._on_yes = on_yes
        self.guard()  # or a double tap could answer it

    def choose(self, row: str) -> None:
        if row == self.rows[1]:
            self._on_yes()
        else:
            self.app.close()


SCREEN = Confirm
