"""A message with a button or two under it."""

from ..graphics.canvas import BOLD, CENTRE
from .buttons import nearest
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .flow import Flow
    from .navigation import Navigator


class Dialog(Page):
    section = "ui/messages"
    centred = True
    across: "tuple[tuple[int, ...], ...]" = ((1,), (2,))
    message = ""  # the key of its text

    def text(self) -> str:
        return self.say(self.message)

    def lay_out(self, flow: "Flow") -> None:
        flow.text(self.text(), BOLD, CENTRE)


class Confirm(Dialog):
    def __init__(self, app: "Navigator", question: str, on_yes: "Callable[[], None]") -> None:
        super().__init__(app)
        self.message, self.rows = question, (question + "-no", question + "-yes")
        self._on_yes = on_yes

    def show(self) -> None:
        fresh = not self.choices
        super().show()
        if fresh and nearest(self.boxes, self.app.runs.x, self.app.runs.y) == 1:  # Yes never comes up under the finger
            self.rows = (self.rows[1], self.rows[0])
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
