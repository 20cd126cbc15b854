"""The kinds of puzzle."""

from ..coach.working import Working
from ..graphics.canvas import CENTRE
from ..ui.menu import Menu
from .kinds import OWN_MISTAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..ui.flow import Flow


class Practice(Working, Menu):
    app: "App"
    section = "practice/practice"
    rows = ("mistakes", "bids", "leads", "plays", "back")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._read()
        self.work = self._working()

    def _read(self) -> None:
        from ..store import mistakes

        self._waiting = len(mistakes.waiting(self.app.files))

    def _working(self) -> "Iterator[int]":
        yield from self.catching_up({})
        self._read()
        self.show()

    def show(self) -> None:
        self.app.note_place(0)
        super().show()

    def first_focus(self) -> int:
        return 0 if self._waiting else 1

    def has_a_brief_form(self) -> bool:
        return True

    def lay_out(self, flow: "Flow") -> None:
        flow.text(self.say("about") * (not self.brief), align=CENTRE)
        self.add_tiles(flow)

    def note(self, row: str) -> str:
        return self.say("none-note" if row == "mistakes" and not self._waiting else row + "-note", self._waiting)

    def choose(self, row: str) -> None:
        if row != "mistakes" or self._waiting:
            self.app.open("next-puzzle", OWN_MISTAKES + self.rows.index(row))
        else:
            self.app.answer(self.say("none-waiting"))
