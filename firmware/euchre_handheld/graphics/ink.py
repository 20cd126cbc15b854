"""Draws glyphs with framebuf. native.py has the faster twin that boards use.

A font starts with a 16-bit offset for each character from the space to 255, where symbols past
Latin-1 take the place 128 + code % 32. A glyph is five bytes (advance, left + 8, top, width,
height) and rows of 4-bit palette numbers, of which 0 is clear.
"""

from array import array

from framebuf import GS4_HMSB, RGB565, FrameBuffer

from .colours import CLEAR


def write(
    strip: bytearray, width: int, height: int, font: bytearray, text: str, x: int, y: int, palette: "array[int]"
) -> int:
    """Returns where the next character would go. With no height, it only measures."""
    if height:
        frame, colours = FrameBuffer(strip, width, height, RGB565), FrameBuffer(palette, 16, 1, RGB565)
    glyphs = memoryview(font)
    for character in text:
        code = ord(character)
        entry = 2 * (code if code < 256 else 128 + (code & 31)) - 64
        at = font[entry] | font[entry + 1] << 8
        left, top, across, down = x + font[at + 1] - 8, y + font[at + 2], font[at + 3], font[at + 4]
        if height and down and -down < top < height and -across < left < width:
            frame.blit(FrameBuffer(glyphs[at + 5 :], across, down, GS4_HMSB), left, top, CLEAR, colours)
        x += font[at]
    return x
