"""Packs glyphs into the font format that graphics/portable.py describes."""

import struct
from importlib.metadata import distribution
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from euchre_handheld.graphics.portable import PICTURE

from ..packing.lettering import PLACES, place_of

_PAD, _ZOOM = 8, 20
_CAPITALS_PER_EM = 0.711


class Glyph(NamedTuple):
    shades: NDArray[np.uint8]
    advance: int
    left: int = 0
    top: int = 0
    is_picture: bool = False  # of sixteen colours. Any other glyph has four shades


def shaded(image: Image.Image, advance: int = 0, left: int = 0, top: int = 0) -> Glyph:
    shades = (np.asarray(image, np.uint16) + 42) // 85
    return Glyph(shades.astype(np.uint8), advance or image.width, left, top)


def _roboto(weight: str, size: int) -> ImageFont.FreeTypeFont:
    path = distribution("font-roboto").locate_file(f"font_roboto/files/Roboto-{weight}.ttf")
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def narrowed(text: str, weight: str, capitals: int, baseline: int, share: float) -> Glyph:
    """With capitals exactly that many pixels high, and that share of its natural width."""
    font = _roboto(weight, round(capitals * _ZOOM / _CAPITALS_PER_EM))
    step = round(_ZOOM / share)
    sheet = Image.new("L", ((2 + len(text)) * 2 * capitals * step, 3 * capitals * _ZOOM))
    ImageDraw.Draw(sheet).text((_PAD * step, baseline * _ZOOM), text, 255, font, "ls")
    return shaded(sheet.reduce((step, _ZOOM)), round(font.getlength(text) / step), -_PAD)


def letter(character: str, weight: str, size: int, baseline: int) -> Glyph:
    font = _roboto(weight, size)
    sheet = Image.new("L", ((2 + len(character)) * size, 2 * size))
    ImageDraw.Draw(sheet).text((_PAD, baseline), character, 255, font, "ls")
    return shaded(sheet, round(font.getlength(character)), -_PAD)


def _trimmed(glyph: Glyph) -> bytes:
    rows, columns = np.nonzero(glyph.shades)
    if not len(rows):
        return bytes([glyph.advance, 8, 0, 0, 0])
    ink = glyph.shades[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    height, width = ink.shape
    header = [
        glyph.advance,
        glyph.left + columns.min() + 8,
        glyph.top + rows.min(),
        width,
        height + PICTURE * glyph.is_picture,
    ]
    shifts = np.array((4, 0) if glyph.is_picture else (0, 2, 4, 6), np.uint8)
    groups = np.pad(ink, ((0, 0), (0, -width % len(shifts)))).reshape(-1, len(shifts))
    return bytes(header) + bytes((groups << shifts).sum(axis=1, dtype=np.uint8))


def pack(glyphs: dict[str, Glyph]) -> bytes:
    """A character that has no glyph gets an empty one, of no width."""
    if len({place_of(character) for character in glyphs}) < len(glyphs):
        raise ValueError("two symbols share a place in the font: their codes are equal modulo 32")
    offsets, data = [2 * PLACES] * PLACES, bytes([0, 8, 0, 0, 0])
    for character, glyph in sorted(glyphs.items()):
        offsets[place_of(character)] = 2 * PLACES + len(data)
        data += _trimmed(glyph)
    return struct.pack(f"<{PLACES}H", *offsets) + data + bytes(len(data) % 2)  # so that the next font is aligned
