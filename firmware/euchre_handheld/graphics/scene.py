"""What is on the glass, and the repainting of what changed.

Screens put items in numbered slots, later ones on top. An item equal to the last costs nothing.
"""

from array import array

from ..loading import ROOMY
from .canvas import ORIGIN, Canvas
from .loops import draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drivers.panel import Panel
    from .items import Item

SLOTS = 36  # for a screen
_SHEET_SLOTS = 12  # after those, for a sheet that lies over it
# Each strip that a stroke crosses costs a call, so a taller one is quicker.
_STRIP_BYTES, _ROOMY_STRIP_BYTES = 2560, 14_080  # 5 and 29 rows, upright


class Scene:
    def __init__(self, panel: "Panel") -> None:
        self.width, self.height = panel.width, panel.height
        self.strip = bytearray(_ROOMY_STRIP_BYTES if ROOMY else _STRIP_BYTES)  # others' scratch between flushes
        self._pixels = memoryview(self.strip)
        self._piece = array("H", (0, 0, 0, 0))  # the part of the screen that the strip holds
        self.canvas = Canvas()
        self._panel = panel
        self.clear(0)

    def clear(self, background: int) -> None:
        self.items: list[Item | None] = [None] * SLOTS
        self.dirty = [(0, 0, self.width, self.height)]  # left, top, right, bottom; none overlap
        self.first = 0  # the slot that put() counts from
        self.toast: Item | None = None  # a passing message, over everything
        self._background, self._whole, self._sheet_only = background, True, False
        self.canvas.begin()

    def repaint(self) -> None:
        self.dirty, self._sheet_only = [(0, 0, self.width, self.height)], False

    def cover(self) -> None:
        """Starts a sheet over what is there. Its items must hide what they lie on, which is not painted again."""
        self.items += [None] * _SHEET_SLOTS
        self.first, self._sheet_only = SLOTS, not self.dirty

    def uncover(self) -> None:
        self.empty(0, _SHEET_SLOTS)
        del self.items[SLOTS:]
        self.first, self._sheet_only = 0, False

    def put(self, slot: int, item: "Item | None") -> None:
        slot += self.first
        old = self.items[slot]
        if item != old:
            self.items[slot] = item
            if not self._whole:
                if old:
                    self._spoil(old)
                if item:
                    self._spoil(item)

    def put_toast(self, item: "Item | None") -> None:
        if item != self.toast:
            for changed in filter(None, (self.toast, item)):
                self._spoil(changed)
            self.toast, self._sheet_only = item, False

    def empty(self, first: int, slots: int = 1) -> None:
        for slot in range(first, first + slots):
            self.put(slot, None)

    def flush(self) -> None:
        canvas = self.canvas
        items = self.items[SLOTS:] if self._sheet_only else self.items
        if self.toast:
            items = items + [self.toast]
        for left, top, right, bottom in self.dirty:
            canvas.fill(left, top, right - left, bottom - top, self._background)
            for item in filter(None, items):
                x, y, width, height, paint, details = item
                if y < bottom and y + height > top and x < right and x + width > left:
                    paint(canvas, x, y, width, height, *details)
            self.send(left, top, right, bottom)
            canvas.begin()
        self.dirty, self._whole, self._sheet_only = [], False, self.first > 0

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        strokes, inks, strip, panel = self.canvas.strokes, self.canvas.inks, self.strip, self._panel
        row_bytes = 2 * (right - left)
        rows = min(len(strip) // row_bytes, bottom - top)
        pixels, piece = self._pixels[: rows * row_bytes], self._piece
        piece[0] = left + ORIGIN
        piece[2] = right + ORIGIN
        panel.open_window(left, top, right, bottom)
        for y in range(top, bottom, rows):
            if y + rows > bottom:
                rows = bottom - y
                pixels = pixels[: rows * row_bytes]
            piece[1] = y + ORIGIN
            piece[3] = y + ORIGIN + rows
            draw(strokes, inks, strip, piece)
            panel.bus.write(pixels)
        panel.close_window()

    def _spoil(self, item: "Item") -> None:
        x, y, width, height, _, _ = item
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + width, self.width), min(y + height, self.height)
        dirty, at = self.dirty, 0
        while at < len(dirty):
            x0, y0, x1, y1 = dirty[at]
            at += 1
            if x0 <= left and right <= x1 and y0 <= top and bottom <= y1:
                return
            # Neighbours in a row or a column are joined too: a few more pixels cost less than another window.
            near = 3 if bottom == y1 or left == x0 else 0
            if x0 < right + near and left < x1 + near and y0 < bottom + near and top < y1 + near:
                left, top, right, bottom = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
                del dirty[at - 1]
                at = 0
        if left < right and top < bottom:
            dirty.append((left, top, right, bottom))
