"""A screen of rows, with an optional head above them or, in landscape, beside them."""

from ..drivers.keypad import BACK, DOWN, OK, RIGHT, UP
from ..graphics.canvas import BOLD, CENTRE, LEFT, SMALL
from ..graphics.colours import DARK, FADED, FELT, GOLD, INK, MINT, PAPER
from ..graphics.items import box, item
from .bars import BAR, FOOTER_HEIGHT, footer, title
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas

TITLE_BAR, FOOTER, _PANEL, _ROWS, HEAD = 0, 1, 2, 3, 14  # slots
_WIDEST_PITCH = 42  # a finger's target
_TALLEST_CURSOR = 24  # within it: every pixel of the cursor is sent again when it moves
_SHEET_WIDTH, _SHEET_PITCH = 176, 34
_ARROW_ROOM = 14  # either side of a value


def _paint_row(
    canvas: "Canvas", x: int, y: int, width: int, height: int, label: str, value: str, align: int, colour: int
) -> None:
    behind = GOLD if colour == INK else DARK
    if behind == GOLD:
        canvas.box(x, y, width, height, GOLD, DARK)
    y += height // 2 - 10
    if not value:
        canvas.text(label, BOLD, x + 2 + 3 * (align == LEFT), y, width - 4, align, colour, behind)
        return
    room = canvas.measure(value, SMALL) + 2 * _ARROW_ROOM if label else width - 4
    left = x + width - 2 - room
    canvas.text(label, BOLD, x + 5, y, width - room - 6, LEFT, colour, behind)
    canvas.text(value, SMALL, left + 12, y + 3, room - 24, CENTRE, MINT if colour == PAPER else colour, behind)
    if behind == GOLD:
        canvas.text("◄", SMALL, left + 2, y + 3, 10, LEFT, colour, behind)
        canvas.text("►", SMALL, left + room - 11, y + 3, 10, LEFT, colour, behind)


def _paint_sheet(canvas: "Canvas", x: int, y: int, width: int, height: int) -> None:
    canvas.fill(x, y, width, height, MINT)
    canvas.fill(x + 1, y + 1, width - 2, height - 2, DARK)


class Menu(Screen):
    """A row is named by the key of its label."""

    rows: "tuple[str, ...]" = ()
    top = BAR
    align = CENTRE  # of the rows that have no value
    head_height = 0  # in portrait

    def choose(self, row: str) -> None:
        self.app.open(row)

    def adjust(self, row: str, step: int) -> None:
        """LEFT or RIGHT on a row that has a value."""

    def label(self, row: str) -> str:
        return self.say(row)

    def value(self, row: str) -> str:
        return ""

    def enabled(self, row: str) -> bool:
        return True

    def note(self, row: str) -> str:
        """For the footer, while the row is in focus."""
        return ""

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        """Draws in slots from HEAD on."""

    def put_title(self) -> None:
        self.scene.put(TITLE_BAR, title(self.scene.width, self.say("title")))

    def show(self) -> None:
        scene = self.scene
        x, y, width, height = 6, self.top + 2, scene.width - 12, scene.height - self.top - FOOTER_HEIGHT - 4
        if scene.first:
            x, y, width, height = (scene.width - _SHEET_WIDTH) // 2, y + 2, _SHEET_WIDTH, height - 4
        elif self.head_height and scene.width > scene.height:
            self.put_head(x, y, 154, height)
            x, width = 164, 152
        elif self.head_height:
            self.put_head(x, y, width, self.head_height)
            y, height = y + self.head_height, height - self.head_height
        pitch = min(_SHEET_PITCH if scene.first else _WIDEST_PITCH, (height - 6) // len(self.rows))
        used = 6 + pitch * len(self.rows)
        y += 0 if scene.first else (height - used) // 2
        scene.put(_PANEL, item(x, y, width, used, _paint_sheet) if scene.first else box(x, y, width, used, DARK, FELT))
        self._grid = (x + 3, y + 3, width - 6, pitch)
        self._looks = [(self.label(row), self.value(row), self.enabled(row)) for row in self.rows]
        if not 0 <= self.focus < len(self.rows) or not self._looks[self.focus][2]:
            self.focus = 0
        for index in range(len(self.rows)):
            self._put_row(index)
        scene.put(_ROWS + len(self.rows), None)  # a change of value can take a row away
        if not scene.first:
            self.put_title()
        self.refresh()

    def _put_row(self, index: int) -> None:
        (x, y, width, pitch), (label, value, enabled) = self._grid, self._looks[index]
        height = min(pitch, _TALLEST_CURSOR)
        y += index * pitch + (pitch - height) // 2
        colour = INK if index == self.focus else PAPER if enabled else FADED
        self.scene.put(_ROWS + index, item(x, y, width, height, _paint_row, label, value, self.align, colour))

    def refresh(self) -> None:
        """Also puts what depends on the row in focus."""
        self.scene.put(FOOTER, footer(self.app, self.note(self.rows[self.focus])))

    def press(self, key: int, fresh: bool) -> None:
        row = self.rows[self.focus]
        if key == BACK:
            self.leave()
        elif key in (UP, DOWN):
            step = 1 if key == DOWN else -1
            index = self.focus + step
            while not self._looks[index % len(self.rows)][2]:
                index += step
            if fresh or 0 <= index < len(self.rows):  # a held key stops at the end
                self._focus_on(index % len(self.rows))
        elif self._looks[self.focus][1]:
            self.adjust(row, 1 if key in (RIGHT, OK) else -1)
        elif key == OK:
            self._open(row)

    def row_at(self, x: int, y: int) -> int:
        """Its place among the rows, or -1."""
        left, top, width, pitch = self._grid
        index = (y - top) // pitch
        return index if 0 <= index < len(self.rows) and -8 <= x - left < width + 8 else -1

    def spot_of(self, index: int) -> tuple[int, int]:
        """Where a tap opens a row, or steps its value on."""
        left, top, width, pitch = self._grid
        return left + (width - _ARROW_ROOM if self._looks[index][1] else width // 2), top + index * pitch + pitch // 2

    def point(self, x: int, y: int) -> None:
        index = self.row_at(x, y)
        if index >= 0 and self._looks[index][2]:
            self._focus_on(index)

    def tap(self, x: int, y: int) -> None:
        index = self.row_at(x, y)
        if index < 0 and self.scene.first:
            self.leave()
        if index < 0 or not self._looks[index][2]:
            return
        self._focus_on(index)
        (left, _, width, _), (label, value, _) = self._grid, self._looks[index]
        if not value:
            self._open(self.rows[index])
            return
        # A tap on the label only shows the row's note. One on the value steps it on, and one on its ◄ steps it back.
        start = left + width - self.scene.canvas.measure(value, SMALL) - 2 * _ARROW_ROOM if label else left
        if x >= start - 8:
            self.adjust(self.rows[index], -1 if x < start + (_ARROW_ROOM if label else 40) else 1)

    def leave(self) -> None:
        self.app.close()

    def _open(self, row: str) -> None:
        if row == "back":
            self.leave()
        else:
            self.choose(row)

    def _focus_on(self, index: int) -> None:
        before, self.focus = self.focus, index
        self._put_row(before)
        self._put_row(index)
        self.refresh()
