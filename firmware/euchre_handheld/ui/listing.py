"""A menu of numbered things that are slow to look up, so that only one page of them is made."""

from ..graphics.canvas import CENTRE, LEFT
from .bars import BAR
from .buttons import GAP
from .menu import TILE_PADDING, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow


class Listing(Menu):
    """A thing's row is named by its place in the list. Its label and its note must each fit on a line."""

    columns = (1, 1)
    length = 0
    place: list[int]  # its one number is the first thing in sight, and is kept with the screen's arguments

    def line(self, place: int) -> tuple[str, str, str]:
        """Its label, its value and its note."""
        raise NotImplementedError

    def _at_a_time(self) -> int:
        room = self.dock(("back",)) - BAR - 2 * TILE_PADDING + GAP
        return room // (sum(self.scene.canvas.lines) + TILE_PADDING + GAP)

    def places(self) -> range:
        return range(self.place[0], min(self.place[0] + self._each, self.length))

    def show(self) -> None:
        if not self.choices:
            self._each, self.choices = self._at_a_time(), ()
            self.page, self.pages = self.place[0] // self._each, max(1, -(-self.length // self._each))
        self.place[0] = self.page * self._each
        self._lines = {str(place): self.line(place) for place in self.places()}
        self.rows = tuple(str(place) for place in self.places()) + ("back",)
        super().show()

    def paged(self) -> "Flow":
        flow = self.flowed(0)
        self._tiles = [(self.page if not page else -1, box, look) for page, box, look in self._tiles]
        flow.wanted = self.page
        return flow

    def lay_out(self, flow: "Flow") -> None:
        if self.length:
            self.add_tiles(flow, stretch=0)
        else:
            flow.text(self.say("empty"), align=CENTRE)

    def aligned(self, in_a_grid: bool) -> int:
        return LEFT

    def label(self, row: str) -> str:
        return self._lines[row][0] if row.isdigit() else super().label(row)

    def value(self, row: str) -> str:
        return self._lines[row][1]

    def note(self, row: str) -> str:
        return self._lines[row][2]

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        if self.focus < len(self.rows) - 1:
            self.focus, self.choices = 0, ()
            self.place[0] = self.page * self._each
        self.show()
        self.app.runs.spend(0)
