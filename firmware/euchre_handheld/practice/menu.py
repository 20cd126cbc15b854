"""The kinds of puzzle."""

from ..coach.working import Working
from ..graphics.canvas import CENTRE
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..ui.flow import Flow


class Practice(Working, Menu):
    app: "App"
    section = "practice/practice"
    rows = ("mistakes", "bids", "leads", "back")
    columns = (1, 3)

    def __init__(self, app: "App", last: tuple[int, ...] = ()) -> None:
        """`last` is the right answers and the puzzles of the run that has just been left."""
        super().__init__(app)
        self._last, self._waiting = last, len(self._mistakes())
        self.work = self._counting()

    def _mistakes(self) -> list[bytes]:
        from ..store import mistakes

        return mistakes.waiting(self.app.files)

    def _counting(self) -> "Iterator[int]":
        yield from self.catching_up({})
        self._waiting = len(self._mistakes())
        self.show()

    def show(self) -> None:
        self.app.note_place(0)
        super().show()

    def first_focus(self) -> int:
        return 0 if self._waiting else 1

    def lay_out(self, flow: "Flow") -> None:
        flow.text(self.say("last-run", *self._last) if self._last else self.say("about"), align=CENTRE)
        self.add_tiles(flow)

    def note(self, row: str) -> str:
        return self.say("none-note" if row == "mistakes" and not self._waiting else row + "-note", self._waiting)

    def choose(self, row: str) -> None:
        from .drill import Drill  # loaded apart, or it would keep this screen in the heap while it lasts

        app = self.app
        if row != "mistakes":
            app.open("next-puzzle", Drill(row, app.new_seed(), []))
        elif waiting := self._mistakes():
            app.open("next-puzzle", Drill(row, 0, waiting))
        else:
            app.answer(self.say("none-waiting"))
