"""The kinds of puzzle."""

from ..coach.working import Working
from ..ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App


class Practice(Working, Dialog):
    app: "App"
    section = "practice/practice"
    rows = ("mistakes", "bids", "leads", "back")
    head_height = 84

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
        if self.focus < 0 and not self._waiting:
            self.focus = self.rows.index("bids")
        super().show()

    def label(self, row: str) -> str:
        return self.say(row) + f" ({self._waiting})" * (row == "mistakes")

    def note(self, row: str) -> str:
        return (
            "" if row == "back" else self.say("none-note" if row == "mistakes" and not self._waiting else row + "-note")
        )

    def text(self) -> str:
        return self.say("last-run", *self._last) if self._last else self.say("about")

    def choose(self, row: str) -> None:
        from .drill import Drill  # loaded apart, or it would keep this screen in the heap while it lasts

        app = self.app
        if row != "mistakes":
            app.open("next-puzzle", Drill(row, app.new_seed(), []))
        elif waiting := self._mistakes():
            app.open("next-puzzle", Drill(row, 0, waiting))
