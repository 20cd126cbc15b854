"""The challenges that have been finished, from the best result down."""

from ..graphics.canvas import CENTRE, SMALL
from ..graphics.colours import FELT, GOLD, MINT, PAPER
from ..graphics.items import item
from ..ui.bars import BAR
from ..ui.pages import Pages
from .deals import share_line, signed
from .results import GIVEN_UP, Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..graphics.canvas import Canvas

_PITCH = 20


def _paint_columns(canvas: "Canvas", x: int, y: int, width: int, _height: int, cells: list[str], colour: int) -> None:
    for at, cell in enumerate(cells):
        canvas.text(cell, SMALL, x + at * width // 3, y, width // 3, CENTRE, colour, FELT)


class ChallengeResults(Pages):
    section = "challenge/menu"
    share = ""  # of the result at the top of the page

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        results = self._results = Results(app.files)
        self._ranked = [at for at in results.ranked() if results.entry(at)[2] != GIVEN_UP]
        self._lines = (self.room() - 6) // _PITCH - 1
        self.pages = max(1, -(-len(self._ranked) // self._lines))

    def put_page(self, page: int) -> str:
        say, y = self.say, BAR + 6
        entries = [self._results.entry(at) for at in self._ranked[page * self._lines : (page + 1) * self._lines]]
        if not entries:
            self.add_paragraph(say("no-results"), y + 50, CENTRE)
            return say("results")
        number, first, best = entries[0]
        self.share = share_line(self.app.settings.language, number, best, first == best)
        self._add_line(y, [say("column-" + name) for name in ("number", "first", "best")], MINT)
        for number, first, best in entries:
            y += _PITCH
            cells = [str(number), "-" if first == GIVEN_UP else signed(first), signed(best)]
            self._add_line(y, cells, GOLD if first >= 0 else PAPER)
        return say("results")

    def _add_line(self, y: int, cells: list[str], colour: int) -> None:
        self.add(item(10, y, self.scene.width - 20, _PITCH, _paint_columns, cells, colour))
