"""A message with a row or two under it."""

from ..graphics.canvas import CENTRE
from .menu import HEAD, Menu
from .paragraph import LINE, paragraph, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .navigation import Navigator


class Dialog(Menu):
    section = "ui/messages"
    head_height = 140
    message = ""  # the key of its text

    def text(self) -> str:
        return self.say(self.message)

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        lines = wrapped(self.scene.canvas, self.text(), width - 8)
        self.scene.put(HEAD, paragraph(lines, x + 4, y + (height - LINE * len(lines)) // 2, width - 8, CENTRE))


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


class Notice(Dialog):
    section = "ui/notices"
    rows = ("ok",)

    def __init__(self, app: "Navigator", message: str) -> None:
        super().__init__(app)
        self.message = message

    def choose(self, row: str) -> None:
        self.app.close()
