"""Writes firmware/euchre_handheld/art. Run it after changing the art, or adding a letter to the texts."""

import string
import struct

import numpy as np
from PIL import Image

import euchre_sim  # noqa: F401 (it provides framebuf)
from euchre import gamecode
from euchre_handheld.graphics import cardface, colours, portable

from ..packing.lettering import ARROWS, FIRMWARE, JOKER, letters
from . import pictures, portraits, shapes
from .fonts import Glyph, letter, pack, shaded


def _text_font(characters: set[str], weight: str, size: int, baseline: int) -> bytes:
    sign = size - 3
    top = baseline - sign + 1
    glyphs = {character: letter(character, weight, size, baseline) for character in characters if ord(character) < 256}
    glyphs |= {
        cardface.SUIT_SIGNS[suit]: shaded(shapes.suit(suit, sign + 1), sign + 2, 0, top - 1) for suit in range(4)
    }
    glyphs |= {arrow: shaded(shapes.arrow(turns, sign - 1), sign, 0, top) for turns, arrow in enumerate(ARROWS)}
    glyphs |= dict(zip(portable.CORNERS, map(shaded, shapes.corners(portable.CORNER_RADIUS)), strict=True))
    glyphs[JOKER] = shaded(shapes.star(sign + 2), 0, 0, top - 2)
    return pack(glyphs)


def _rank(character: str) -> Glyph:
    if character != "T":
        return letter(character, "Bold", 22, 16)
    one, zero = (letter(digit, "Bold", 22, 16).shades for digit in "10")
    ten = Image.fromarray(np.hstack([one[:, 9:18], zero[:, 8:22]]) * 85)
    return shaded(ten.resize((21, ten.height), Image.Resampling.LANCZOS))


def _symbols() -> dict[str, Glyph]:
    glyphs = {rank: _rank(rank) for rank in cardface.RANKS}
    for suit in range(4):
        glyphs[cardface.PIPS[suit]] = shaded(shapes.suit(suit, 16))
        glyphs[cardface.LARGE_PIPS[suit]] = shaded(shapes.suit(suit, 28), 30, 1, 1)
    glyphs |= {cardface.STAR: shaded(shapes.star(18)), cardface.DISC: shaded(shapes.disc(16))}
    drawn = (pictures.jack(), pictures.queen(), pictures.king(), pictures.jester(), pictures.back())
    for symbol, picture in zip((*cardface.COURTS, cardface.JESTER, cardface.BACK), drawn, strict=True):
        glyphs[symbol] = Glyph(picture, 0, is_picture=True)
    sitters = (portraits.west(), portraits.north(), portraits.east(), portraits.person())
    for symbol, picture in zip((*cardface.PORTRAITS, cardface.PERSON), sitters, strict=True):
        glyphs[symbol] = Glyph(picture, 27, is_picture=True)
    glyphs[cardface.HELD_CARD] = Glyph(portraits.held_card(), 5, 0, 7, is_picture=True)  # each overlaps the one before
    glyphs[cardface.TRICK_MARK] = Glyph(np.full((10, 6), 3, np.uint8), 10)
    return glyphs


def _logo() -> dict[str, Glyph]:
    jacks = {symbol: glyph for symbol, glyph in _symbols().items() if symbol in "Jdhj"}
    return jacks | {"E": letter("Euchre", "Black", 32, 28)}


def _palettes() -> bytes:
    robes = [pictures.rgb(colours.NAVY if colour == colours.INK else colour) for colour in cardface.PICTURE_COLOURS]
    palettes = [pictures.palette(robe, greyed) for greyed in (False, True) for robe in robes] + [portraits.PALETTE]
    return b"".join(
        struct.pack("<16H", colours.CLEAR, *(colours.pixel(*shade) for shade in shades[1:].tolist()))
        for shades in palettes
    )


def build() -> dict[str, bytes]:
    made_up = set(string.digits + gamecode.ALPHABET + " +-")
    used, labels = letters("small") | made_up | set("%/()"), letters("bold") | made_up
    return {
        "small.font": _text_font(used, "Medium", 13, 12),
        "bold.font": _text_font(labels, "Bold", 16, 16),
        "symbols.font": pack(_symbols()),
        "logo.font": pack(_logo()),
        "title.font": pack({c: letter(c, "Black", 26, 24) for c in letters("title") | set(string.digits + "-")}),
        "palettes.bin": _palettes(),
    }


if __name__ == "__main__":
    for name, content in build().items():
        (FIRMWARE / "art" / name).write_bytes(content)
        print(f"{name}: {len(content)} bytes")
