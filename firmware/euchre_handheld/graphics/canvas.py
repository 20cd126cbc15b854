"""Shapes and text, drawn in screen coordinates into whichever piece of the screen the strip holds."""

from array import array

from framebuf import RGB565, FrameBuffer

from ..assets import read
from .colours import CLEAR, RGB, blend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Write = Callable[[bytearray, int, int, bytearray, str, int, int, array[int]], int]

SMALL, BOLD, SYMBOLS, TITLE = range(4)
FONT_NAMES = ("small", "bold", "symbols", "title")
LINE_HEIGHTS = (16, 20, 64, 32)
LEFT, CENTRE, RIGHT = range(3)
RADIUS = 5
CORNERS = "()[]"  # in SYMBOLS: top left, top right, bottom left, bottom right


class Canvas:
    def __init__(self, strip: bytearray, write: "Write") -> None:
        self.strip = strip
        self._write = write
        self._fonts = [bytearray() for _ in FONT_NAMES]
        for font in (SMALL, BOLD, SYMBOLS):
            self.load(font)
        self._pixels = array("H", [blend(colour, colour, 15) for colour in range(len(RGB) // 3)])
        self._ramps: dict[int, array[int]] = {}
        palettes = read("art/palettes.bin")
        self._pictures = [array("H", palettes[at : at + 32]) for at in range(0, len(palettes), 32)]
        self.begin(0, 0, 1, 1)

    def load(self, font: int) -> None:
        self._fonts[font] = bytearray(read("art/" + FONT_NAMES[font] + ".font"))

    def forget(self) -> None:
        """Frees what only some screens need."""
        self._fonts[TITLE] = bytearray()

    def begin(self, x: int, y: int, width: int, height: int) -> None:
        self._x, self._y, self._width, self._height = x, y, width, height
        self._fill = FrameBuffer(self.strip, width, height, RGB565).fill_rect

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._fill(x - self._x, y - self._y, width, height, self._pixels[colour])

    def box(self, x: int, y: int, width: int, height: int, colour: int, behind: int) -> None:
        """A rectangle whose round corners fade into the colour behind."""
        x -= self._x
        y -= self._y
        fill, pixel, rows = self._fill, self._pixels[colour], self._height
        fill(x, y + RADIUS, width, height - 2 * RADIUS, pixel)
        for end in range(2):
            if -RADIUS < y < rows:
                strip, across, font, ramp = self.strip, self._width, self._fonts[SYMBOLS], self._ramp(colour, behind)
                fill(x + RADIUS, y, width - 2 * RADIUS, RADIUS, pixel)
                self._write(strip, across, rows, font, "[" if end else "(", x, y, ramp)
                self._write(strip, across, rows, font, "]" if end else ")", x + width - RADIUS, y, ramp)
            y += height - RADIUS

    def measure(self, text: str, font: int) -> int:
        return self._write(self.strip, 0, 0, self._fonts[font], text, 0, 0, self._pixels)

    def text(self, text: str, font: int, x: int, y: int, room: int, align: int, colour: int, behind: int) -> None:
        """One line, in a box `room` wide whose top left is at x, y."""
        y -= self._y
        if -LINE_HEIGHTS[font] < y < self._height:
            if align:
                x += (room - self.measure(text, font)) * align >> 1
            ramp = self._ramp(colour, behind)
            self._write(self.strip, self._width, self._height, self._fonts[font], text, x - self._x, y, ramp)

    def picture(self, symbol: str, x: int, y: int, palette: int) -> None:
        font, colours = self._fonts[SYMBOLS], self._pictures[palette]
        self._write(self.strip, self._width, self._height, font, symbol, x - self._x, y - self._y, colours)

    def _ramp(self, colour: int, behind: int) -> "array[int]":
        """The palette that anti-aliases one colour against another."""
        ramp = self._ramps.get(colour << 5 | behind)
        if ramp is None:
            ramp = array("H", [blend(colour, behind, shade) if shade else CLEAR for shade in range(16)])
            self._ramps[colour << 5 | behind] = ramp
        return ramp
