"""Which characters the texts need of each font, and the check that the fonts can draw them."""

import ast
import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import euchre_handheld
import euchre_sim  # noqa: F401 (it provides framebuf)
from euchre_handheld.graphics.canvas import LARGEST_THIRD_FONT
from euchre_handheld.graphics.cardface import SUIT_SIGNS
from euchre_handheld.graphics.portable import CORNERS
from euchre_handheld.languages import NAME
from euchre_handheld.store.assets import ENGLISH, text_path
from euchre_handheld.store.plain_text import plain
from euchre_handheld.store.settings_file import LONGEST_CODE, is_language_code

from ..errors import UserError
from ..translations import WEB
from .source import Source, refusal

FIRMWARE = Path(euchre_handheld.__file__).parent
ARROWS, JOKER, TICK = "▲◄▼►", "✩", "✓"
PLACES = 224  # in a font, from the space on
_SIGNS = SUIT_SIGNS + ARROWS + JOKER + TICK  # all that the text fonts have past Latin-1
_TEXT_FONTS = ("small", "bold", "large")  # the others take turns in one buffer


class Text(NamedTuple):
    path: Path
    line: int
    characters: str
    fonts: list[str]  # those that it may be drawn in


def place_of(character: str) -> int:
    code = ord(character)
    return (code if code < 256 else 128 + code % 32) - 32


def texts(firmware: Path = FIRMWARE) -> Iterator[Text]:
    for path in sorted([*firmware.glob("*/text/*.txt"), *firmware.glob("translations/*/*/*.txt")]):
        in_a_browser = (path.parts[-3] if path.parent.name == "text" else path.parent.name) == WEB
        for number, line in enumerate(plain(path.read_bytes()).split(b"\n"), 1):
            try:
                start, text = re.findall(r"^([\w-]+=|# |)(.*)", line.decode(), re.DOTALL)[0]
            except UnicodeDecodeError:
                raise refusal(path, number, "this is not UTF-8", "save the file as that") from None
            if in_a_browser:
                continue
            drawn = re.sub(r"\{([^{}]*)\}", r"\1", text)  # less the braces that values go in
            yield Text(path, number, drawn, [*_TEXT_FONTS] + ["title"] * start.startswith("headline-"))


def letters(font: str) -> set[str]:
    """What `make art` must give a font."""
    return {each for text in texts() if font in text.fonts for each in text.characters if _can_have(font, each)}


def _can_have(font: str, character: str) -> bool:
    if ord(character) > 255:
        return font in _TEXT_FONTS and character in _SIGNS
    return character not in CORNERS and (character.isprintable() or character == "\N{NO-BREAK SPACE}")


def _texts_in_code(firmware: Path) -> Iterator[Text]:
    """Only what is past ASCII, since nothing tells a text from a key or a path."""
    for path in sorted(firmware.rglob("*.py")):
        if not path.read_bytes().isascii():
            for node in ast.walk(Source(".".join(path.relative_to(firmware.parent).with_suffix("").parts), path).tree):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield Text(path, getattr(node, "lineno", 1), re.sub(r"[\0-\x7f]", "", node.value), ["small"])


def _check_translations(firmware: Path) -> None:
    """The game would pass over such a folder without a word."""
    for folder in sorted({path.parents[1] for path in firmware.glob("translations/*/*/*.txt")}):
        if folder.name == ENGLISH or not is_language_code(os.fsencode(folder.name)):
            cure = f"name it with 2 to {LONGEST_CODE} letters and hyphens, such as fr or pt-BR, other than {ENGLISH}"
            raise UserError(f"{folder} cannot be a translation: {cure}.")
        for section in (NAME, "ui/common"):
            path = firmware / text_path(folder.name, section)
            if not path.is_file() or not plain(path.read_bytes()).strip():
                raise UserError(f"{path} is missing or empty: translate {text_path(ENGLISH, section)} into it.")


def check_art(firmware: Path = FIRMWARE) -> None:
    """Raises UserError for a font that outgrows its buffer or lacks a character, or a translation that cannot open."""
    _check_translations(firmware)
    offsets = {}
    for path in sorted(firmware.glob("art/*.font")):
        font = path.read_bytes()
        if path.stem not in _TEXT_FONTS and len(font) > LARGEST_THIRD_FONT:
            raise UserError(
                f"{path} has {len(font)} bytes, and its buffer {LARGEST_THIRD_FONT}: use fewer characters and run "
                "`make art`, or raise LARGEST_THIRD_FONT in graphics/canvas.py."
            )
        if len(font) > 2 * PLACES:
            offsets[path.stem] = struct.unpack_from(f"<{PLACES}H", font)
    for text in (*texts(firmware), *_texts_in_code(firmware)):
        for name in text.fonts:
            for character in dict.fromkeys(text.characters):
                if not _can_have(name, character):
                    cure = "write another, since `make art` cannot add this one"
                elif name not in offsets or offsets[name][place_of(character)] == 2 * PLACES:  # the empty glyph
                    cure = "run `make art`" if text.path.suffix == ".txt" else "move it to text/, and run `make art`"
                else:
                    continue
                fault = f"{name}.font has no {character!r} (U+{ord(character):04X})"
                raise refusal(text.path, text.line, fault, cure)
