"""A whole screen that lays itself out: a title, things to read, tiles to choose from, and a sheet of buttons.

What does not fit goes on further pages, so nothing is ever cut off, in any language or size of print.
"""

from ..drivers.hardware import LOW_CHARGE
from ..drivers.keypad import DOWN, LEFT, OK, RIGHT, UP
from ..graphics import canvas as align
from ..graphics.canvas import BOLD, SMALL
from ..graphics.colours import DARK, FELT, GOLD, INK, MINT, PAPER
from ..graphics.items import item
from .bars import BAR, TITLE_BAR, title
from .buttons import GAP
from .flow import MARGIN, Flow
from .paragraph import paint_lines, wrapped
from .sheet import CAPTION, ROWS, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Box

    Look = tuple[list[str], str, list[str], int]  # a tile's label, its value, its note and how they are aligned

BODY, _BODY_SLOTS = ROWS + 14, 19
TILE_PADDING = 3
_INSET, _LEAST_TILE, _MOST_STRETCH, _GAUGE_WIDTH = 4, 26, 14, 25


def paint_tile(canvas: "Canvas", x: int, y: int, width: int, height: int, look: "Look", focused: bool) -> None:
    label, value, note, aligned = look
    face, ink, faint = (GOLD, INK, INK) if focused else (DARK, PAPER, MINT)
    canvas.box(x, y, width, height, face, FELT)
    small, bold = canvas.lines
    x, y, width = x + _INSET, y + (height - bold * len(label) - small * len(note)) // 2, width - 2 * _INSET
    paint_lines(canvas, x, y, width, 0, label, BOLD, aligned, ink, face)
    canvas.text(value, SMALL, x, y + bold - small, width, align.RIGHT, faint, face)
    paint_lines(canvas, x, y + bold * len(label), width, 0, note, SMALL, aligned, faint, face)


class Menu(Sheet):
    """Its rows are tiles, but for the last few, which are buttons at the foot."""

    docked = 1  # how many those are
    columns = (1, 2)  # of tiles: upright, then wide
    top = BAR
    centred = False  # a page lies in the middle of its room, and not at the top
    brief = False  # set for a second try, if the first took more than a page
    page, pages = 0, 1
    choices: "tuple[str, ...]" = ()

    def heading(self) -> str:
        return self.say("title")

    def aside(self) -> str:
        """Beside the heading."""
        return self.say("page", self.page + 1, self.pages) if self.pages > 1 else ""

    def lay_out(self, flow: Flow) -> None:
        self.add_tiles(flow)

    def value(self, row: str) -> str:
        return ""

    def note(self, row: str) -> str:
        """Under a tile's label."""
        return ""

    def has_a_brief_form(self) -> bool:
        return False

    def label(self, row: str) -> str:
        if row == "back" and self.pages > 1:  # beside Next, Back would be read as the page before
            return self.say("close")
        return self.say("done" if row == "later" and self._closes() else row)

    def _closes(self) -> bool:
        """Whether turning the page leaves the screen."""
        return self.page == self.pages - 1 and "back" in self.rows

    def show(self) -> None:
        scene, known = self.scene, self.choices[self.focus] if self.choices and self.focus >= 0 else ""
        flow = self.paged()
        if known in self.choices:
            self.focus = self.choices.index(known)
        elif not 0 <= self.focus < len(self.choices):
            self.focus = self.first_focus()
        if not known and 0 <= self.focus < len(self._tiles) and self._tiles[self.focus][0] != self.page:
            self.page = self._tiles[self.focus][0]
            flow = self.paged()
        ends = [y + height for _, y, _, height, _, _ in flow.items] + [flow.y] * (flow.page == flow.wanted)
        drop = max(0, flow.bottom - max(ends)) // 2 if self.centred and ends else 0
        for at, (page, (x, y, width, height), _) in enumerate(self._tiles):
            self.boxes[at] = (x, y + drop, width, height) if page == flow.wanted else None
        if self.pages > 1 and not self.page:
            self.boxes[-2] = None
            self.focus += self.focus == len(self.choices) - 2
        self.put_rows(flow.bottom + TILE_PADDING)
        scene.empty(ROWS + len(self.choices), BODY - ROWS - len(self.choices))
        for slot, (x, y, width, height, paint, details) in enumerate(flow.items):
            scene.put(BODY + slot, (x, y + drop, width, height, paint, details))
        scene.empty(BODY + len(flow.items), _BODY_SLOTS - len(flow.items))
        self.put_title()
        self.refresh()

    def first_focus(self) -> int:
        """On pages that are only read, OK reads on."""
        return len(self.choices) - 1 if self.pages > 1 and self.rows[0] == "back" else 0

    def paged(self) -> Flow:
        flow = self.flowed(self.page)
        if flow.page and self.has_a_brief_form() and not self.brief:
            self.brief = True
            flow = self.flowed(self.page)
        while flow.page + 1 != self.pages or self.page > flow.page:  # the buttons that turn pages take room too
            self.pages = flow.page + 1
            self.page = min(self.page, flow.page)
            if self._dock() != flow.bottom or flow.wanted != self.page:
                flow = self.flowed(self.page)
        return flow

    def _dock(self) -> int:
        choices = self.rows + ("earlier", "later") * (self.pages > 1)
        return self.dock(choices, len(self.rows) - self.docked) - TILE_PADDING

    def flowed(self, page: int) -> Flow:
        flow = Flow(self.scene, self.top + TILE_PADDING, self._dock(), page)
        self._tiles: list[tuple[int, Box, Look]] = []  # each one's page first
        self.lay_out(flow)
        return flow

    def add_tiles(self, flow: Flow, count: int = -1, columns: int = 0, stretch: int = _MOST_STRETCH) -> None:
        """The next few, or all that are left. They grow a little to fill the page."""
        canvas, first, columns = flow.canvas, len(self._tiles), columns or self.columns[flow.wide]
        rows = self.rows[first : len(self.rows) - self.docked if count < 0 else first + count]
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

    def put_title(self) -> None:
        charge = self.put_gauge()
        spared = _GAUGE_WIDTH * (charge >= 0)
        heading, aside, canvas = self.heading(), self.aside(), self.scene.canvas
        for other in (self.say("battery-low") * (0 <= charge <= LOW_CHARGE), self.app.hardware.legend * (not aside)):
            if (
                other
                and canvas.measure(heading + "    ", BOLD) + canvas.measure(other, SMALL) + spared
                < self.scene.width - 10
            ):
                aside = other
                break
        self.scene.put(TITLE_BAR, title(self.scene.width, heading, aside, spared))

    def put_gauge(self) -> int:
        """Returns the battery's percentage, or -1."""
        charge = self.app.hardware.charge()
        if charge >= 0:
            from .gauge import gauge

            self.scene.put(CAPTION, gauge(self.scene.width, charge, charge <= LOW_CHARGE))
        return charge

    def press(self, key: int, fresh: bool) -> None:
        if key in (LEFT, RIGHT) and self.pages > 1:
            if 0 <= self.page + (1 if key == RIGHT else -1) < self.pages:
                self.turn(1 if key == RIGHT else -1)
        elif key == OK and self.focus < 0:
            self.app.answer(self.say("press-down"))
        else:
            super().press(key, fresh)
            if key in (UP, DOWN) and self.choices[self.focus] == "earlier" and not self.page:  # which is not shown
                super().press(key, True)

    def focus_on(self, index: int) -> None:
        if index < len(self._tiles) and not self.boxes[index]:
            self.focus, self.page = index, self._tiles[index][0]
            self.show()
        else:
            super().focus_on(index)

    def missed(self) -> None:
        """A tap on the words reads on."""
        if self.page < self.pages - 1 and not self._tiles:
            self.turn(1)
        else:
            self.app.answer(self.say("tap-a-button"))

    def open_row(self, row: str) -> None:
        if row == "later" and self._closes():
            self.leave()
        elif row in ("earlier", "later"):
            self.turn(1 if row == "later" else -1)
        else:
            super().open_row(row)

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        if self.focus < len(self._tiles):  # the cursor stays in sight
            here = [at for at, tile in enumerate(self._tiles) if tile[0] == self.page]
            self.focus = here[0] if here else len(self.choices) - 1
        self.show()
        self.app.runs.spend(0)
