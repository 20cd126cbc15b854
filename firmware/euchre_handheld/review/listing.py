"""A menu of numbered things, a few at a time."""

from ..coach.working import Working
from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_AT_A_TIME = 5


class Listing(Working, Menu):
    """A thing's row is named by its place in the list."""

    app: "App"
    section = "review/past-games"
    length = 0
    page: list[int]  # its one number is kept with the screen's arguments

    def line(self, place: int) -> tuple[str, str]:
        """Its label and its note."""
        raise NotImplementedError

    def open_at(self, place: int) -> None:
        raise NotImplementedError

    def places(self) -> range:
        first = self.page[0] * _AT_A_TIME
        return range(first, min(first + _AT_A_TIME, self.length))

    def show(self) -> None:
        """A short last page is filled out, so that More stays under the finger."""
        places, paged = self.places(), self.length > _AT_A_TIME
        self._lines = {str(place): self.line(place) for place in places}
        rest = ("",) * (_AT_A_TIME - len(places)) + ("more",) if paged else ()
        self.rows = tuple(str(place) for place in places) + rest + ("back",)
        super().show()

    def enabled(self, row: str) -> bool:
        return bool(row)

    def label(self, row: str) -> str:
        return self._lines[row][0] if row in self._lines else row and self.say(row)

    def note(self, row: str) -> str:
        if row == "more":
            return self.say("page", self.page[0] + 1, self._pages())
        return self._lines[row][1] if row in self._lines else "" if self.length else self.say("empty")

    def _pages(self) -> int:
        return -(-self.length // _AT_A_TIME)

    def choose(self, row: str) -> None:
        if row == "more":
            self.turn()
        else:
            self.open_at(int(row))

    def turn(self) -> None:
        self.page[0] = (self.page[0] + 1) % self._pages()
        self.show()
