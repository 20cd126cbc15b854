"""Turns a board's name or file, and any --set changes, into the wiring that the firmware is given."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import euchre_handheld

from ..errors import UserError
from ..textfile import read_text
from .chips import PINS, bus_number, check_pins

BOARDS = Path(euchre_handheld.__file__).parent / "boards"
NAMES = tuple(sorted(path.stem for path in BOARDS.glob("*.toml")))

_CHOICES: dict[str, tuple[object, ...]] = {
    "base": NAMES,
    "chip": ("rp2", "esp32"),
    "controller": ("st7789", "ili9341"),
    "panel_setup": ("generic", "odroid-go"),
    "rotation": (0, 90, 180, 270),
    "colour_order": ("rgb", "bgr"),
    "invert": (True, False),
    "mirror": (True, False),
    "spi_mode": (0, 1, 2, 3),
}
_SETTINGS = (*_CHOICES, "spi_hz", *PINS, "hold_high")
_SPELLINGS = {"color_order": "colour_order", "inversion": "invert", "clock": "spi_hz", "spi_clock": "spi_hz"}
_WORDS = {"on": "true", "yes": "true", "off": "false", "no": "false"}
_ARROWS = {"pad_vertical": ("up", "down"), "pad_horizontal": ("left", "right")}
# People leave the quotes off `sck = GP18`, or write `True`. TOML refuses both.
_BARE_WORD = re.compile(r"(?im)^(\s*[\w-]+\s*=\s*)([a-z][\w-]*|[\d.]+ ?[mk]?hz)(?=\s*(?:#|$))")


def load(board: str, changes: Sequence[str] = ()) -> dict[str, Any]:
    given = _read(board)
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise UserError(f"--set takes key=value, not '{change}'.")
        given |= _normalised([(key, value)])
    while "base" in given:
        given = _read(given.pop("base")) | given
    ili9341 = given.get("controller") == "ili9341"
    wiring: dict[str, Any] = {"colour_order": "bgr" if ili9341 else "rgb", "invert": not ili9341, "mirror": False}
    wiring |= {"panel_setup": "generic", "rotation": 0, "spi_mode": 0, "spi_hz": 24_000_000, "hold_high": []}
    wiring |= {key: value for key, value in given.items() if value is not None}
    _check_complete(wiring)
    check_pins(wiring)
    return wiring | {"spi": bus_number(wiring)}


def _read(board: str) -> dict[str, Any]:
    built_in = board.lower() in NAMES
    path = BOARDS / f"{board.lower()}.toml" if built_in else Path(board)
    if not path.suffix and not path.exists():
        raise UserError(f"There is no board '{board}'. Choose from {', '.join(NAMES)}, or give a TOML file.")
    try:
        table = tomllib.loads(_BARE_WORD.sub(r'\1"\2"', read_text(path, 100_000)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from None
    try:
        # Headings such as [pins] may group the keys, and mean nothing.
        groups = [value if isinstance(value, dict) else {key: value} for key, value in table.items()]
        settings = _normalised(item for group in groups for item in group.items())
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    if not settings:
        raise UserError(f"{path} has no settings in it.")
    return settings if built_in else {"base": "esp32" if settings.get("chip") == "esp32" else "pico"} | settings


def _normalised(items: Iterable[tuple[str, object]]) -> dict[str, Any]:
    settings = {}
    for written, value in items:
        key = written.strip().lower().replace("-", "_")
        key = _SPELLINGS.get(key, key)
        if key not in _SETTINGS:
            close = get_close_matches(key, _SETTINGS, 1)
            advice = f"Did you mean '{close[0]}'?" if close else f"The keys are {', '.join(_SETTINGS)}."
            raise UserError(f"Unknown key '{written}'. {advice}")
        if key in settings:
            raise UserError(f"'{key}' is given twice.")
        settings[key] = _value(key, value)
    return settings


def _value(key: str, value: object) -> object:
    text = str(value).strip().strip("\"'").lower()
    if key == "hold_high":
        return [_pin(key, part) for part in re.findall(r"[^\s,\[\]'\"]+", text) if part != "none"]
    if key in PINS:
        return None if text == "none" else _pin(key, text)
    if key == "spi_hz":
        found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?(mhz|khz|hz)?", text.replace("_", ""))
        hertz = int(Decimal(found[1]) * {"mhz": 10**6, "khz": 10**3}.get(found[2], 1)) if found else 0
        if not 1_000_000 <= hertz <= 80_000_000:
            raise UserError(f"'spi_hz' must be from 1 to 80 MHz, written like 31_250_000 or 31.25MHz, not '{value}'.")
        return hertz
    choices = {str(choice).lower(): choice for choice in _CHOICES[key]}
    text = _WORDS.get(text, text)
    if text not in choices:
        raise UserError(f"'{key}' must be one of {', '.join(choices)}, not '{value}'.")
    return choices[text]


def _pin(key: str, text: str) -> int:
    found = re.fullmatch(r"(?:gpio|gp)? ?([0-9]{1,3})", text)
    if not found:
        raise UserError(f"'{key}' must be a pin, written like GP18, GPIO18 or 18, not '{text}'.")
    return int(found[1])


def _check_complete(wiring: dict[str, Any]) -> None:
    needed = ["sck", "mosi", "dc", "ok"]
    for pad, arrows in _ARROWS.items():
        wired = [arrow for arrow in arrows if arrow in wiring]
        if pad not in wiring:
            needed += arrows
        elif wired:
            raise UserError(f"'{wired[0]}' and '{pad}' both give that arrow: set one of them to none.")
    for key in needed:
        if key not in wiring:
            raise UserError(f"The board needs a pin for '{key}'.")
