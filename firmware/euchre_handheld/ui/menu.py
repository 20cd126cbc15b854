"""A page with tiles to choose from."""

from ..drivers.keypad import OK
from ..graphics import canvas as align
from ..graphics.canvas import BOLD, SMALL
from ..graphics.colours import DARK, FELT, GOLD, INK, MINT, PAPER
from ..graphics.items import item
from .buttons import GAP
from .flow import MARGIN, Flow
from .page import Page
from .paragraph import paint_lines, wrapped
from .sheet import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Box

    Look = tuple[list[str], str, list[str], int]  # a tile's label, its value, its note and how they are aligned

TILE_PADDING = 3
_INSET, _LEAST_TILE, _MOST_STRETCH = 4, 26, 14


def paint_tile(canvas: "Canvas", x: int, y: int, width: int, height: int, look: "Look", focused: bool) -> None:
    label, value, note, aligned = look
    face, ink, faint = (GOLD, INK, INK) if focused else (DARK, PAPER, MINT)
    canvas.box(x, y, width, height, face, FELT)
    small, bold = canvas.lines
    x, y, width = x + _INSET, y + (height - bold * len(label) - small * len(note)) // 2, width - 2 * _INSET
    paint_lines(canvas, x, y, width, 0, label, BOLD, aligned, ink, face)
    canvas.text(value, SMALL, x, y + bold - small, width, align.RIGHT, faint, face)
    paint_lines(canvas, x, y + bold * len(label), width, 0, note, SMALL, aligned, faint, face)


class Menu(Page):
    """Its rows are tiles, but for the last few, which are buttons at the foot."""

    docked = 1  # how many those are
    columns = (1, 2)  # of tiles: upright, then wide

    def lay_out(self, flow: Flow) -> None:
        self.add_tiles(flow)

    def first_button(self) -> int:
        return len(self.rows) - self.docked

    def clear_tiles(self) -> None:
        self._tiles: list[tuple[int, Box, Look]] = []  # each one's page first

    def turn_to_focus(self) -> bool:
        page = self.page
        if 0 <= self.focus < len(self._tiles):
            self.page = self._tiles[self.focus][0]
        return self.page != page

    def place_tiles(self, page: int, drop: int) -> None:
        for at, (its_page, (x, y, width, height), _) in enumerate(self._tiles):
            self.boxes[at] = (x, y + drop, width, height) if its_page == page else None

    def value(self, row: str) -> str:
        return ""

    def note(self, row: str) -> str:
        """Under a tile's label."""
        return ""

    def add_tiles(self, flow: Flow, count: int = -1, columns: int = 0, stretch: int = _MOST_STRETCH) -> None:
        """The next few, or all that are left. They grow a little to fill the page."""
        canvas, first, columns = flow.canvas, len(self._tiles), columns or self.columns[flow.wide]
        rows = self.rows[first : self.first_button() if count < 0 else first + count]
        width = (flow.width + GAP) // columns - GAP
        looks = [self._look(first + at, width - 2 * _INSET, columns > 1) for at in range(len(rows))]
        small, bold = canvas.lines
        tall = [max(_LEAST_TILE, TILE_PADDING + bold * len(look[0]) + small * len(look[2])) for look in looks]
        heights = [max(tall[at : at + columns]) for at in range(0, len(tall), columns)]
        spare = flow.bottom - flow.y - sum(heights) - GAP * (len(heights) - (flow.y == flow.top))
        stretch = max(0, min(stretch, spare // max(1, len(heights))))
        for line, height in enumerate(heights):
            flow.space(GAP)
            flow.keep(height + stretch)
            for column, look in enumerate(looks[line * columns : (line + 1) * columns]):
                box = (MARGIN + column * (width + GAP), flow.y, width, height + stretch)
                self._tiles.append((flow.page, box, look))
            flow.y += height + stretch

    def _look(self, index: int, width: int, in_a_grid: bool) -> "Look":
        """A value lies beside its label where there is room, and else under it."""
        canvas, row, label = self.scene.canvas, self.rows[index], self._labels[index]
        value, note = self.value(row), wrapped(canvas, self.note(row), width, SMALL, True)
        if value and canvas.measure(label, BOLD) + GAP + canvas.measure(value, SMALL) > width:
            value, note = "", wrapped(canvas, value, width) + note
        return wrapped(canvas, label, width, BOLD), value, note, self.aligned(in_a_grid)

    def aligned(self, in_a_grid: bool) -> int:
        return align.CENTRE

    def put_row(self, index: int) -> None:
        box = self.boxes[index]
        if box and index < len(self._tiles):
            x, y, width, height = box
            self.scene.put(
                ROWS + index, item(x, y, width, height, paint_tile, self._tiles[index][2], index == self.focus)
            )
        else:
            super().put_row(index)

    def focus_on(self, index: int) -> None:
        if index < len(self._tiles) and not self.boxes[index]:
            self.focus, self.page = index, self._tiles[index][0]
            self.show()
        else:
            super().focus_on(index)

    def press(self, key: int, fresh: bool) -> None:
        if key == OK and self.focus < 0:
            self.app.answer(self.say("press-down"))
        else:
            super().press(key, fresh)

    def missed(self) -> None:
        if self._tiles:
            self.app.answer(self.say("tap-a-button"))
        else:
            super().missed()

    def turn(self, step: int) -> None:
        if self.focus < len(self._tiles):  # the cursor stays in sight
            here = [at for at, tile in enumerate(self._tiles) if tile[0] == (self.page + step) % self.pages]
            self.focus = here[0] if here else len(self.choices) - 1
        super().turn(step)
