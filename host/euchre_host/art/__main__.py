"""Writes firmware/euchre_handheld/art. Run it after changing the art, or adding a letter to the texts."""

import string
import struct
from collections.abc import Callable

import euchre_sim  # noqa: F401 (it provides framebuf)
from euchre import gamecode
from euchre_handheld.graphics import cardface, colours, portable

from ..packing.lettering import ARROWS, FIRMWARE, JOKER, TICK, letters
from . import pictures, portraits, shapes
from .fonts import Glyph, letter, narrowed, pack, shaded


def _text_font(characters: set[str], draw: Callable[[str], Glyph], sign: int, baseline: int) -> bytes:
    """`sign` is the size of the suits and arrows."""
    top = baseline - sign + 1
    glyphs = {character: draw(character) for character in characters if ord(character) < 256}
    glyphs |= {
        cardface.SUIT_SIGNS[suit]: shaded(shapes.suit(suit, sign + 1), sign + 2, 0, top - 1) for suit in range(4)
    }
    glyphs |= {arrow: shaded(shapes.arrow(turns, sign - 1), sign, 0, top) for turns, arrow in enumerate(ARROWS)}
    glyphs |= dict(zip(portable.CORNERS, map(shaded, shapes.corners(portable.CORNER_RADIUS)), strict=True))
    glyphs[JOKER] = shaded(shapes.star(sign + 2), 0, 0, top - 2)
    glyphs[TICK] = shaded(shapes.tick(sign + 1), 0, 0, top - 1)
    return pack(glyphs)


def _large_letter(character: str) -> Glyph:
    """A faint row under the tails would lie below the line, where a strip's edge may cut it off."""
    glyph = narrowed(character, "Medium", 14, 17, 0.83)
    return glyph._replace(shades=glyph.shades[:21])


def _rank(character: str, jumbo: bool) -> Glyph:
    text = "10" if character == "T" else character
    if jumbo:
        return narrowed(text, "Bold", 23, 24, 0.95)
    return narrowed(text, "Bold", 16, 16, 0.8) if character == "T" else letter(text, "Bold", 22, 16)


def _symbols(jumbo: bool = False) -> dict[str, Glyph]:
    glyphs = {rank: _rank(rank, jumbo) for rank in cardface.RANKS}
    for suit in range(4):
        glyphs[cardface.PIPS[suit]] = shaded(shapes.suit(suit, 22 if jumbo else 16))
        glyphs[cardface.LARGE_PIPS[suit]] = shaded(shapes.suit(suit, 28), 30, 1, 1)
        glyphs[cardface.DISC_PIPS[suit]] = shaded(shapes.suit(suit, 13))
    glyphs |= {cardface.STAR: shaded(shapes.star(15 if jumbo else 18)), cardface.DISC: shaded(shapes.disc(19))}
    drawn = {cardface.JESTER: pictures.jester(), cardface.BACK: pictures.back()}
    if not jumbo:
        drawn |= zip(cardface.COURTS, (pictures.jack(), pictures.queen(), pictures.king()), strict=True)
    sitters = (portraits.west(), portraits.north(), portraits.east(), portraits.person())
    drawn |= zip((*cardface.PORTRAITS, cardface.PERSON), sitters, strict=True)
    return glyphs | {symbol: Glyph(picture, 0, is_picture=True) for symbol, picture in drawn.items()}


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
    used = letters("small") | set(string.digits + gamecode.ALPHABET + " +-%/()")
    return {
        "small.font": _text_font(used, lambda each: letter(each, "Medium", 14, 13), 11, 13),
        "bold.font": _text_font(used, lambda each: letter(each, "Bold", 16, 16), 13, 16),
        "large.font": _text_font(used, _large_letter, 14, 17),
        "symbols.font": pack(_symbols()),
        "jumbo.font": pack(_symbols(jumbo=True)),
        "logo.font": pack(_logo()),
        "title.font": pack({c: letter(c, "Black", 26, 24) for c in letters("title") | set(string.digits + "-")}),
        "palettes.bin": _palettes(),
    }


if __name__ == "__main__":
    for name, content in build().items():
        (FIRMWARE / "art" / name).write_bytes(content)
        print(f"{name}: {len(content)} bytes")
