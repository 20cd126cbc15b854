"""The inner loops, in plain Python and framebuf. native.py has the faster twins that boards use.

A font starts with a 16-bit offset for each character from the space to 255, where symbols past
Latin-1 take the place 128 + code % 32. A glyph is five bytes (advance, left + 8, top, width,
height) and rows of palette numbers, of which 0 is clear. A letter or a sign has four shades, in
framebuf's GS2_HMSB. A picture has PICTURE added to its height, and sixteen colours in GS4_HMSB.
"""

from struct import pack, pack_into, unpack, unpack_from

from framebuf import GS2_HMSB, GS4_HMSB, RGB565, FrameBuffer

from euchre.sums import add_packed_row as add_packed_row
from euchre.sums import add_rows as add_rows

from .colours import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

PICTURE = 128
CORNER_RADIUS = 5
CORNERS = "<>[]"  # glyphs of the small font: top left, top right, bottom left, bottom right
_ramps: dict[tuple[int, int], bytes] = {}


def find(lines: bytes, key: str) -> int:
    """Where the text of a `key=text` line starts, or -1."""
    wanted = key.encode() + b"="
    if lines.startswith(wanted):
        return len(wanted)
    at = lines.find(b"\n" + wanted)
    return at if at < 0 else at + 1 + len(wanted)


def _glyph(font: bytes, character: str) -> int:
    code = ord(character)
    entry = 2 * (code if code < 256 else 128 + (code & 31)) - 64
    return font[entry] | font[entry + 1] << 8


def measure(font: bytes, text: str) -> int:
    return sum(font[_glyph(font, character)] for character in text)


def _fade(colour: int, behind: int) -> bytes:
    """A palette from the colour behind to the colour."""
    key = (colour, behind)
    if key not in _ramps:
        colour, behind = unpack(">2H", pack("<2H", colour, behind))
        shades = [
            sum(
                ((colour & part) * share + (behind & part) * (16 - share)) >> 4 & part for part in (0xF800, 0x7E0, 0x1F)
            )
            for share in (5, 11, 16)
        ]
        _ramps[key] = pack("<H", CLEAR) + pack(">3H", *shades)
    return _ramps[key]


def note(
    inks: "list[Any]",
    strokes: bytearray,
    pixels: "array[int]",
    x: int,
    y: int,
    width: int,
    height: int,
    colour: int,
    behind: int,
    ink: object,
) -> None:
    """Adds a stroke. Coordinates are stored plus Canvas's ORIGIN."""
    at = 12 * len(inks)
    if at == len(strokes):
        strokes.extend(bytes(192))
    right = 0 if width < 0 else x + width + 128
    pack_into("6H", strokes, at, x + 128, y + 128, right, y + height + 128, pixels[colour], pixels[behind])
    inks.append(ink)


def draw(strokes: bytearray, inks: "list[Any]", strip: bytearray, piece: "array[int]") -> None:
    """Draws Canvas's strokes into the strip, which holds the piece: left, top, right, bottom."""
    x, y = piece[0], piece[1]
    width, height = piece[2] - x, piece[3] - y
    frame = FrameBuffer(strip, width, height, RGB565)

    def write(left: int, top: int, font: bytes, text: str, palette: bytes) -> None:
        colours = FrameBuffer(bytearray(palette), len(palette) // 2, 1, RGB565)
        for character in text:
            at = _glyph(font, character)
            row, across, down = top + font[at + 2], font[at + 3], font[at + 4] % PICTURE
            if down and -down < row < height and -across - 8 < left < width + 8:
                kind, stride = (
                    (GS4_HMSB, (across + 1) // 2) if font[at + 4] & PICTURE else (GS2_HMSB, (across + 3) // 4)
                )
                shades = bytearray(font[at + 5 : at + 5 + stride * down])  # 1.24 cannot blit bytes
                frame.blit(FrameBuffer(shades, across, down, kind), left + font[at + 1] - 8, row, CLEAR, colours)
            left += font[at]

    for index, ink in enumerate(inks):
        left, top, right, bottom, colour, behind = unpack_from("6H", strokes, 12 * index)
        if top >= y + height or bottom <= y:
            continue
        left, top, across, down = left - x, top - y, right - left, bottom - top
        if not right:
            write(left, top, ink[0], ink[1], ink[2] or _fade(colour, behind))
        elif not ink:
            frame.fill_rect(left, top, across, down, colour)
        else:
            radius = CORNER_RADIUS
            frame.fill_rect(left, top + radius, across, down - 2 * radius, colour)
            frame.fill_rect(left + radius, top, across - 2 * radius, down, colour)
            for corner, symbol in enumerate(CORNERS):
                row = top + (down - radius) * (corner >> 1)
                if -radius < row < height:
                    write(left + (across - radius) * (corner & 1), row, ink, symbol, _fade(colour, behind))
