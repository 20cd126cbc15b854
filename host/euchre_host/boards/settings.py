"""Reads the settings of a board file, or of --set, as people write them."""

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
from .chips import CHIPS, PINS

BOARDS = Path(euchre_handheld.__file__).parent / "boards"
NAMES = tuple(sorted(path.stem for path in BOARDS.glob("*.toml")))
_MOST_BYTES, _MOST_LINES, _LONGEST_LINE = 100_000, 2000, 1000
_MOST_KEY_PARTS = 16  # the TOML reader's time grows with the square of this
_LONG_KEY = re.compile(rf"""(?:\.\s*(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')\s*){{{_MOST_KEY_PARTS}}}""")
_LONGEST_QUOTED = 40
_LEAST_TOUCH_SPAN = 1000

_CHOICES: dict[str, tuple[object, ...]] = {
    "base": NAMES,
    "chip": CHIPS,
    "controller": ("st7789", "ili9341", "st7365p"),
    "panel_setup": ("generic", "odroid-go"),
    "rotation": (0, 90, 180, 270),
    "colour_order": ("rgb", "bgr"),
    "invert": (True, False),
    "ask_panel": (True, False, None),
    "mirror": (True, False),
    "spi_mode": (0, 1, 2, 3),
    "touch": ("xpt2046", None),
    "touch_swap": (True, False),
    "keyboard": ("picocalc", None),
}
_MILLIVOLTS = {"battery_drop_mv": (0, 800), "battery_empty_mv": (900, 20_000), "battery_full_mv": (900, 20_000)}
_MOST_DIVIDER = 20
KEYS = (*_CHOICES, "spi_hz", *PINS, "battery_divider", *_MILLIVOLTS, "hold_high", "touch_x", "touch_y", "key_labels")
_SPELLINGS = {"color_order": "colour_order", "inversion": "invert", "clock": "spi_hz", "spi_clock": "spi_hz"}
_SPELLINGS |= {"miso": "touch_miso"}
_WORDS = {"on": "true", "yes": "true", "off": "false", "no": "false"}
# People leave the quotes off `sck = GP18`, or write `True`. TOML refuses both.
_BARE_WORD = re.compile(r"(?i)^(\s*[\w-]+\s*=\s*)([a-z][\w-]*|[\d.]+ ?[mk]?hz)(?=\s*(?:#|$))")


def from_file(path: Path) -> dict[str, Any]:
    lines = read_text(path, _MOST_BYTES).replace("\N{NO-BREAK SPACE}", " ").removesuffix("\n").split("\n")
    if len(lines) > _MOST_LINES:
        raise UserError(f"{path} has {len(lines):,} lines, and a board file may have {_MOST_LINES:,}.")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise UserError(f"{path}: line {number} is longer than the limit of {_LONGEST_LINE:,} characters.")
        if _LONG_KEY.search(line):
            raise UserError(f"{path}: line {number} has a key or heading of more than {_MOST_KEY_PARTS} parts.")
    try:
        table = tomllib.loads("\n".join(_BARE_WORD.sub(r'\1"\2"', line) for line in lines))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from None
    except RecursionError:
        raise UserError(f"{path} has lists or tables within one another, which no setting takes.") from None
    try:
        # Headings such as [pins] may group the keys, and mean nothing.
        groups = [value if isinstance(value, dict) else {key: value} for key, value in table.items()]
        settings = _normalised(item for group in groups for item in group.items())
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    if not settings:
        raise UserError(f"{path} has no settings in it.")
    return settings


def from_changes(changes: Sequence[str]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for change in changes:
        key, equals, value = change.partition("=")
        if len(change) > _LONGEST_LINE:
            raise UserError(f"--set {_quoted(change)} is longer than the limit of {_LONGEST_LINE:,} characters.")
        if not equals:
            raise UserError(f"--set takes key=value, not {_quoted(change)}.")
        settings |= _normalised([(key, value)])
    return settings


def from_table(table: dict[str, Any]) -> dict[str, Any]:
    return _normalised(table.items())


def _quoted(value: object) -> str:
    text = str(value)
    return f"'{text[:_LONGEST_QUOTED]}{'...' * (len(text) > _LONGEST_QUOTED)}'"


def _normalised(items: Iterable[tuple[str, object]]) -> dict[str, Any]:
    settings = {}
    for written, value in items:
        if any(isinstance(part, dict | list) for part in (value if isinstance(value, list) else [value])):
            raise UserError(f"{_quoted(written)} is nested too deeply: headings and lists go only one deep.")
        key = written.strip().lower().replace("-", "_")
        key = _SPELLINGS.get(key, key)
        if key not in KEYS:
            close = get_close_matches(key, KEYS, 1)
            advice = f"Did you mean '{close[0]}'?" if close else f"The keys are {', '.join(KEYS)}."
            raise UserError(f"Unknown key {_quoted(written)}. {advice}")
        if key in settings:
            raise UserError(f"'{key}' is given twice.")
        settings[key] = _value(key, value)
    return settings


def _value(key: str, value: object) -> object:
    text = str(value).strip().strip("\"'").lower()
    parts = [part for part in re.findall(r"[^\s,\[\]'\"]+", text) if part != "none"]
    if key in PINS:
        return None if text == "none" else _pin(key, text)
    if key == "hold_high":
        return [_pin(key, part) for part in parts]
    if key in ("touch_x", "touch_y"):
        return _readings(key, parts, value)
    if key == "key_labels":
        return _labels(parts, value)
    if key == "spi_hz":
        return _hertz(text, value)
    if key == "battery_divider" or key in _MILLIVOLTS:
        return None if text == "none" else _battery_number(key, text, value)
    choices = {str(choice).lower(): choice for choice in _CHOICES[key]}
    text = re.sub(r"^esp32[ _]?(?=[sc]\d$)", "esp32-", _WORDS.get(text, text))
    if text not in choices:
        raise UserError(f"'{key}' must be one of {', '.join(choices)}, not {_quoted(value)}.")
    return choices[text]


def _pin(key: str, text: str) -> int:
    found = re.fullmatch(r"(?:gpio|gp)? ?([0-9]{1,3})", text)
    if not found:
        raise UserError(f"'{key}' must be a pin, written like GP18, GPIO18 or 18, not {_quoted(text)}.")
    return int(found[1])


def _hertz(text: str, value: object) -> int:
    found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?(mhz|khz|hz)?", text.replace("_", ""))
    hertz = int(Decimal(found[1]) * {"mhz": 10**6, "khz": 10**3}.get(found[2], 1)) if found else 0
    if not 1_000_000 <= hertz <= 80_000_000:
        raise UserError(
            f"'spi_hz' must be from 1 to 80 MHz, written like 31_250_000 or 31.25MHz, not {_quoted(value)}."
        )
    return hertz


def _battery_number(key: str, text: str, value: object) -> float:
    if key in _MILLIVOLTS:
        (least, most), found = _MILLIVOLTS[key], re.fullmatch("([0-9]{1,5}) ?(?:mv)?", text.replace("_", ""))
        if not found or not least <= int(found[1]) <= most:
            raise UserError(f"'{key}' must be whole millivolts, from {least} to {most}, not {_quoted(value)}.")
        return int(found[1])
    if not re.fullmatch(r"[0-9]{1,2}(\.[0-9]+)?", text) or not 1 <= float(text) <= _MOST_DIVIDER:
        raise UserError(
            f"'{key}' must be the battery's voltage over the pin's, from 1 to {_MOST_DIVIDER}, "
            f"like 2 for two equal resistors, not {_quoted(value)}."
        )
    return int(float(text)) if float(text).is_integer() else float(text)


def _readings(key: str, parts: list[str], value: object) -> list[int]:
    ends = [int(part) for part in parts if re.fullmatch("[0-9]{1,4}", part)]
    if not len(ends) == len(parts) == 2 or max(ends) > 4095 or abs(ends[0] - ends[1]) < _LEAST_TOUCH_SPAN:
        raise UserError(
            f"'{key}' must be two readings from 0 to 4095, at least {_LEAST_TOUCH_SPAN} apart, "
            f"like [300, 3800], not {_quoted(value)}."
        )
    return ends


def _labels(parts: list[str], value: object) -> list[str] | None:
    labels = "".join(parts).upper()
    if labels and not (re.fullmatch("[A-Z0-9]{4}", labels) and len(set(labels)) == 4):
        raise UserError(
            "'key_labels' must be four different letters or digits, "
            f'for up, down, right and OK, like ["A", "B", "X", "Y"], not {_quoted(value)}.'
        )
    return list(labels) or None
