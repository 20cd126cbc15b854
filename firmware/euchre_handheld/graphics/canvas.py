"""Takes down shapes and text as strokes, which loops.draw() then replays into each strip.

A stroke is six 16-bit numbers (left, top, right, bottom, its colour and the one behind) and an ink:
None for a plain rectangle, the font with the corners for a round one, and (font, text, palette) for
text, whose right is 0. Without a palette, its edges fade from the one colour to the other.
"""

from array import array

from ..store.assets import read, read_into
from .colours import RGB, pixel
from .loops import measure, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SMALL, BOLD = 0, 1
SYMBOLS = TITLE = 2  # whichever of them the screen has asked for
LARGEST_THIRD_FONT = 6896
LEFT, CENTRE, RIGHT = range(3)
ORIGIN = 128  # added to coordinates, so that none is negative
TEXT = -1  # in place of a stroke's width


class Canvas:
    jumbo = False  # the symbols are large print's, whose cards have no pictures

    def __init__(self) -> None:
        self._third = bytearray(LARGEST_THIRD_FONT)  # kept, since a block this size may not be found later
        self._third_font = ""
        small, bold = read("art/small.font"), read("art/bold.font")
        self._letters, self._bold_at = memoryview(bytearray(small + bold)), len(small)
        self._arrange(False)
        self._pixels = array("H", [pixel(RGB[at], RGB[at + 1], RGB[at + 2]) for at in range(0, len(RGB), 3)])
        self._pictures = read("art/palettes.bin")
        self.strokes = bytearray(12 * 16)
        self.begin()

    def _arrange(self, large: bool) -> None:
        self.large = large
        self.lines = (21, 21) if large else (17, 20)  # the height of a line, by font
        self._fonts: list[Any] = [self._letters, self._letters[0 if large else self._bold_at :], self._third]

    def use_print(self, large: bool) -> None:
        """Large print is one font, which takes the room of both the small and the bold."""
        if large != self.large:
            self._arrange(large)
            read_into("art/large.font" if large else "art/small.font", self._letters)
            if not large:
                read_into("art/bold.font", self._fonts[BOLD])

    def use_font(self, name: str) -> None:
        name = "jumbo" if self.large and name == "symbols" else name
        if name and name != self._third_font:
            self.jumbo = name == "jumbo"
            read_into("art/" + name + ".font", self._third)
            self._third_font = name

    def begin(self) -> None:
        self.inks: list[Any] = []

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        note(self.inks, self.strokes, self._pixels, x, y, width, height, colour, 0, None)

    def box(self, x: int, y: int, width: int, height: int, colour: int, behind: int) -> None:
        """A rectangle whose round corners fade into the colour behind."""
        note(self.inks, self.strokes, self._pixels, x, y, width, height, colour, behind, self._fonts[SMALL])

    def measure(self, text: str, font: int) -> int:
        return measure(self._fonts[font], text)

    def text(self, text: str, font: int, x: int, y: int, room: int, align: int, colour: int, behind: int) -> None:
        """One line, in a box `room` wide whose top left is at x, y."""
        if text:
            glyphs = self._fonts[font]
            if align:
                x += (room - measure(glyphs, text)) * align >> 1
            height = self.lines[font] if font <= BOLD else min(room, 32)  # no symbol is taller than its room
            note(self.inks, self.strokes, self._pixels, x, y, TEXT, height, colour, behind, (glyphs, text, None))

    def plate(
        self, text: str, font: int, x: int, y: int, width: int, height: int, ink: int, face: int, behind: int
    ) -> None:
        """One line in the middle of a box."""
        self.box(x, y, width, height, face, behind)
        self.text(text, font, x, y + (height - self.lines[font]) // 2, width, CENTRE, ink, face)

    def picture(self, symbol: str, x: int, y: int, palette: int) -> None:
        ink = (self._third, symbol, self._pictures[32 * palette : 32 * palette + 32])
        note(self.inks, self.strokes, self._pixels, x, y, TEXT, 48, 0, 0, ink)
