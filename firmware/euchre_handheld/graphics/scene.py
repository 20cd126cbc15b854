"""What is on the glass, and the repainting of what changed.

An item is a tuple: x, y, width, height, a function that paints it, and whatever that needs.
Screens put items in numbered slots, later ones on top. An item equal to the last costs nothing.
"""

from array import array

from .canvas import ORIGIN, Canvas
from .loops import draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..drivers.panel import Panel

    Item = tuple[Any, ...]

_SLOTS = 28
_STRIP_BYTES = 4480  # 9 rows in portrait, 7 in landscape


def paint_fill(canvas: Canvas, item: "Item") -> None:
    canvas.fill(item[0], item[1], item[2], item[3], item[5])


def paint_box(canvas: Canvas, item: "Item") -> None:
    canvas.box(item[0], item[1], item[2], item[3], item[5], item[6])


def paint_label(canvas: Canvas, item: "Item") -> None:
    x, y, width, _, _, text, font, align, colour, behind = item
    canvas.text(text, font, x, y, width, align, colour, behind)


class Scene:
    def __init__(self, panel: "Panel") -> None:
        self.width, self.height = panel.width, panel.height
        self.strip = bytearray(_STRIP_BYTES)  # between flushes, others may use it as scratch
        self._piece = array("H", (0, 0, 0, 0))  # the part of the screen that the strip holds
        self.canvas = Canvas()
        self.items: list[Item | None] = [None] * _SLOTS
        self.dirty: list[tuple[int, int, int, int]] = []  # left, top, right, bottom; none overlap
        self._panel = panel
        self._background = 0
        self._whole = False

    def clear(self, background: int) -> None:
        self.items = [None] * _SLOTS
        self.dirty = [(0, 0, self.width, self.height)]
        self._background, self._whole = background, True
        self.canvas.begin()

    def put(self, slot: int, item: "Item | None") -> None:
        old = self.items[slot]
        if item != old:
            self.items[slot] = item
            if not self._whole:
                if old:
                    self._spoil(old)
                if item:
                    self._spoil(item)

    def slot_at(self, x: int, y: int) -> int:
        """The topmost slot under a point, or -1."""
        for slot in range(_SLOTS - 1, -1, -1):
            item = self.items[slot]
            if item and 0 <= x - item[0] < item[2] and 0 <= y - item[1] < item[3]:
                return slot
        return -1

    def flush(self) -> None:
        for left, top, right, bottom in self.dirty:
            self.canvas.fill(left, top, right - left, bottom - top, self._background)
            for item in self.items:
                if (
                    item
                    and item[1] < bottom
                    and item[1] + item[3] > top
                    and item[0] < right
                    and item[0] + item[2] > left
                ):
                    item[4](self.canvas, item)
            self._send(left, top, right, bottom)
            self.canvas.begin()
        self.dirty, self._whole = [], False

    def _send(self, left: int, top: int, right: int, bottom: int) -> None:
        strokes, inks, strip, panel = self.canvas.strokes, self.canvas.inks, self.strip, self._panel
        row_bytes = 2 * (right - left)
        rows = len(strip) // row_bytes
        pixels, piece = memoryview(strip)[: rows * row_bytes], self._piece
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
        left, top = max(item[0], 0), max(item[1], 0)
        right, bottom = min(item[0] + item[2], self.width), min(item[1] + item[3], self.height)
        dirty, at = self.dirty, 0
        while at < len(dirty):
            x0, y0, x1, y1 = dirty[at]
            at += 1
            # Neighbours in a row or a column are joined too: a few more pixels cost less than another window.
            near = 3 if bottom == y1 or left == x0 else 0
            if x0 < right + near and left < x1 + near and y0 < bottom + near and top < y1 + near:
                left, top, right, bottom = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
                del dirty[at - 1]
                at = 0
        if left < right and top < bottom:
            dirty.append((left, top, right, bottom))
