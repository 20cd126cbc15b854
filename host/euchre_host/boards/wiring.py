"""Turns a board's name or file, and any --set changes, into the wiring that the firmware is given."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from euchre_handheld.drivers.keypad import KEY_NAMES

from ..errors import UserError
from .chips import ANALOGUE, BATTERY_KEYS, KEYBOARD_PINS, LINK_PINS, TOUCH_PINS, bus_numbers, check_battery, check_pins
from .settings import BOARDS, NAMES, from_changes, from_file, from_table

__all__ = ["BOARDS", "DERIVED", "NAMES", "checked_again", "load"]

DERIVED = ("spi", "i2c", "link_uart")  # in a wiring, but worked out from its pins and never set
_ARROWS = {"pad_vertical": ("up", "down"), "pad_horizontal": ("left", "right")}
# What a file that names no base starts from. No board's pins would suit a C3.
_BASES = {"rp2": "pico", "esp32": "esp32", "esp32-s2": "esp32-s3", "esp32-s3": "esp32-s3"}
_TOUCH_DEFAULTS = {"touch_x": [300, 3800], "touch_y": [300, 3800], "touch_swap": False}
_PARTS = {"touch": ("xpt2046", (*TOUCH_PINS, *_TOUCH_DEFAULTS)), "keyboard": ("picocalc", KEYBOARD_PINS)}


def load(board: str, changes: Sequence[str] = ()) -> dict[str, Any]:
    if board.lower() in NAMES:
        own, inherited = from_changes(changes), from_file(BOARDS / f"{board.lower()}.toml")
    else:
        own = _own_file(Path(board))
        base = _BASES.get(own.get("chip", "rp2"))
        own, inherited = own | from_changes(changes), {"base": base} if base else {"controller": "st7789"}
    if "base" in own:
        inherited["base"] = own.pop("base")
    while "base" in inherited:
        inherited = from_file(BOARDS / f"{inherited.pop('base')}.toml") | inherited
    if own.get("keyboard"):
        inherited = _without(inherited, (*KEY_NAMES, *ANALOGUE))
    wiring = _with_defaults(inherited | own)
    # A link or a gauge that nobody asked for gives way to whatever else needs its pins.
    link, gauge = (() if any(own.get(key) is not None for key in keys) else keys for keys in (LINK_PINS, BATTERY_KEYS))
    for dropped in ((), gauge, link):
        with suppress(UserError):
            return _checked(_without(wiring, dropped))
    return _checked(_without(wiring, (*link, *gauge)))


def checked_again(finished: dict[str, Any]) -> dict[str, Any]:
    """Holds a finished wiring, such as a backup's, to all that a board file is held to."""
    settings = from_table(_without(finished, DERIVED))
    if not {"chip", "controller"} <= settings.keys():
        raise UserError("It does not name a chip and a controller.")
    return _checked(_with_defaults(settings))


def _own_file(path: Path) -> dict[str, Any]:
    if not path.suffix and not path.exists():
        raise UserError(f"There is no board '{path}'. Choose from {', '.join(NAMES)}, or give a TOML file.")
    return from_file(path)


def _without(settings: dict[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    return {key: settings[key] for key in settings if key not in keys}


def _with_defaults(given: dict[str, Any]) -> dict[str, Any]:
    for part, (kind, keys) in _PARTS.items():
        if any(given.get(key) is not None for key in keys):
            given = {part: kind} | given
        if not given.get(part):
            given = _without(given, keys)
    if given.get("battery_pin") is not None:
        given = given | {"battery_drop_mv": given.get("battery_drop_mv") or 0}
    elif "battery_pin" in given:  # set to none
        given = _without(given, BATTERY_KEYS)
    controller = given.get("controller")
    wiring: dict[str, Any] = {"colour_order": "rgb" if controller == "st7789" else "bgr"}
    wiring |= {"invert": controller != "ili9341", "mirror": False, "panel_setup": "generic", "rotation": 0}
    wiring |= {"spi_mode": 0, "spi_hz": 24_000_000, "hold_high": []} | (_TOUCH_DEFAULTS if given.get("touch") else {})
    wiring |= {key: value for key, value in given.items() if value is not None}
    bus = ("sck", "mosi")
    if all(line in wiring and wiring.get(f"touch_{line}") == wiring[line] for line in bus):
        return _without(wiring, ("touch_sck", "touch_mosi"))  # another way to say that the bus is shared
    return wiring


def _checked(wiring: dict[str, Any]) -> dict[str, Any]:
    for key in _needed_pins(wiring):
        if key not in wiring:
            raise UserError(f"The board needs a pin for '{key}'.")
    for pad, arrows in _ARROWS.items():
        for arrow in arrows:
            if pad in wiring and arrow in wiring:
                raise UserError(f"'{arrow}' and '{pad}' both give that arrow: set one of them to none.")
    for key in (*KEY_NAMES, *ANALOGUE):
        if "keyboard" in wiring and key in wiring:
            raise UserError(f"'{key}' and 'keyboard' both give keys: set one of them to none.")
    if "touch" in wiring and wiring["controller"] == "st7365p":
        raise UserError("Touch needs a 240x320 panel, which the picture fills: set 'touch' to none.")
    if "ask_panel" in wiring and wiring["controller"] == "st7365p":
        raise UserError("'ask_panel' chooses between an ST7789 and an ILI9341: set it to none.")
    check_pins(wiring)
    check_battery(wiring)
    return wiring | bus_numbers(wiring)


def _needed_pins(wiring: dict[str, Any]) -> list[str]:
    needed = ["sck", "mosi", "dc"]
    for pair in (LINK_PINS, ("touch_sck", "touch_mosi")):
        if any(pin in wiring for pin in pair):
            needed += pair
    if "touch" in wiring:
        needed += ["touch_miso", "touch_cs", "touch_irq"] + ["cs"] * ("touch_sck" not in wiring)
    if "keyboard" in wiring:
        needed += KEYBOARD_PINS
    elif "touch" not in wiring:
        needed += (
            ["ok"] + ["up", "down"] * ("pad_vertical" not in wiring) + ["right"] * ("pad_horizontal" not in wiring)
        )
    return needed
