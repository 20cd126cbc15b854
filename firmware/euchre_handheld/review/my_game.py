"""Where the player stands: the rating, how it has moved, and the habit that costs most."""

from ..coach.working import Working
from ..graphics.canvas import CENTRE
from ..ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..ui.flow import Flow


class MyGame(Working, Page):
    """It is drawn by code that then leaves the heap, since Expert may have hands to grade."""

    app: "App"
    section = "review/my-game"
    font = "title"
    across = ((2,), (4,))

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._read()
        self.work = self._working()

    def _read(self) -> None:
        from ..coach import standing

        (self.ratings, self.hands), self.habits = standing.ratings(self.app), standing.habits(self.app)
        self.rows = ("practice-it", "habits") * bool(self.habits) + ("back", "statistics")

    def _working(self) -> "Iterator[int]":
        yield from self.catching_up({})
        shown = self.ratings, self.habits
        self._read()
        if shown != (self.ratings, self.habits):
            yield 0
            self.show()

    def show(self) -> None:
        self.app.note_place(0)
        super().show()

    def aside(self) -> str:
        return self.say("your-rating") if self.ratings and self.pages == 1 else super().aside()

    def lay_out(self, flow: "Flow") -> None:
        from .plot import add_standing

        if self.ratings or self.habits:
            add_standing(flow, self.say, self.ratings, self.hands, self.habits)
        else:
            flow.y += (flow.bottom - flow.y) // 4
            flow.text(self.say("nothing-yet"), align=CENTRE)

    def choose(self, row: str) -> None:
        if row == "practice-it":
            self.app.open("next-puzzle", self.habits[0][0])
        elif row == "habits":
            self.app.open(row, self.habits)
        else:
            self.app.open(row)
