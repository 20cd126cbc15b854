"""A screen of rows, with an optional head above them or, in landscape, beside them."""

from ..drivers.keypad import BACK, DOWN, OK, RIGHT, UP
from ..graphics.canvas import BOLD, CENTRE, LEFT, SMALL
from ..graphics.colours import DARK, FADED, FELT, GOLD, INK, MINT, PAPER
from ..graphics.scene import paint_box
from ..table.layout import BAR, STATUS
from ..table.painters import paint_status
from .paragraph import title_item
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.scene import Item

TITLE_BAR, FOOTER, _PANEL, _ROWS, HEAD = 0, 1, 2, 3, 14  # slots
_TALLEST_ROW = 32


def _paint_row(canvas: "Canvas", item: "Item") -> None:
    x, y, width, height, _, label, value, align, enabled, focused = item
    colour, behind = (INK, GOLD) if focused else (PAPER if enabled else FADED, DARK)
    if focused:
        canvas.box(x, y, width, height, GOLD, DARK)
    y += height // 2 - 10
    if not value:
        canvas.text(label, BOLD, x + 2 + 3 * (align == LEFT), y, width - 4, align, colour, behind)
        return
    room = canvas.measure(value, SMALL) + 28 if label else width - 4
    left = x + width - 2 - room
    if label:
        canvas.text(label, BOLD, x + 5, y, width - room - 6, LEFT, colour, behind)
    canvas.text(value, SMALL, left + 12, y + 3, room - 24, CENTRE, MINT if colour == PAPER else colour, behind)
    if focused:
        canvas.text("◄", SMALL, left + 2, y + 3, 10, LEFT, colour, behind)
        canvas.text("►", SMALL, left + room - 11, y + 3, 10, LEFT, colour, behind)


class Menu(Screen):
    """A row is named by the key of its label."""

    rows: "tuple[str, ...]" = ()
    top = BAR
    align = CENTRE  # of the rows that have no value
    head_height = 0  # in portrait

    def choose(self, row: str) -> None:
        raise NotImplementedError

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
        self.scene.put(TITLE_BAR, title_item(self.scene, self.say("title")))

    def show(self) -> None:
        scene = self.scene
        x, y, width, height = 6, self.top + 2, scene.width - 12, scene.height - self.top - STATUS - 4
        if self.head_height and scene.width > scene.height:
            self.put_head(x, y, 154, height)
            x, width = 164, 152
        elif self.head_height:
            self.put_head(x, y, width, self.head_height)
            y, height = y + self.head_height, height - self.head_height
        pitch = min(_TALLEST_ROW, (height - 6) // len(self.rows))
        used = 6 + pitch * len(self.rows)
        y += (height - used) // 2
        scene.put(_PANEL, (x, y, width, used, paint_box, DARK, FELT))
        self._across = (x + 3, width - 6)
        if not 0 <= self.focus < len(self.rows):
            self.focus = 0
        for index, row in enumerate(self.rows):
            look = (self.label(row), self.value(row), self.align, self.enabled(row), index == self.focus)
            scene.put(_ROWS + index, (x + 3, y + 3 + index * pitch, width - 6, pitch, _paint_row) + look)
        self.put_title()
        self.put_notes()

    def put_notes(self) -> None:
        """What depends on the row in focus."""
        scene, note = self.scene, self.note(self.rows[self.focus])
        scene.put(FOOTER, (0, scene.height - STATUS, scene.width, STATUS, paint_status, note, MINT, ""))

    def press(self, key: int, fresh: bool) -> None:
        row = self.rows[self.focus]
        if key == BACK:
            self.leave()
        elif key == OK:
            self._confirm(row)
        elif key in (UP, DOWN):
            step = 1 if key == DOWN else -1
            index = self.focus + step
            while not self.enabled(self.rows[index % len(self.rows)]):
                index += step
            if fresh or 0 <= index < len(self.rows):  # a held key stops at the end
                self._focus_on(index % len(self.rows))
        elif self.value(row):
            self.adjust(row, 1 if key == RIGHT else -1)

    def tap(self, x: int, y: int) -> None:
        index = self.scene.slot_at(x, y) - _ROWS
        if not 0 <= index < len(self.rows) or not self.enabled(self.rows[index]) or self.busy():
            return
        row, (left, width) = self.rows[index], self._across
        value = self.value(row)
        start = left + width - 30 - self.scene.canvas.measure(value, SMALL) if self.label(row) else left
        if value and index == self.focus and start - 12 <= x < start + 22:
            self.adjust(row, -1)
        else:
            self._focus_on(index)
            self._confirm(row)

    def leave(self) -> None:
        self.app.close()

    def _confirm(self, row: str) -> None:
        if self.busy():
            return
        if row == "back":
            self.leave()
        elif self.value(row):
            self.adjust(row, 1)
        else:
            self.choose(row)

    def _focus_on(self, index: int) -> None:
        before, self.focus = self.focus, index
        items = self.scene.items
        for row in (before, index):  # reusing the words is quicker than looking them up
            self.scene.put(_ROWS + row, items[_ROWS + row][:-1] + (row == index,))  # type: ignore[index]
        self.put_notes()
