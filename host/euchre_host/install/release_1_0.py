"""What release 1.0.0 left on a board: a finished wiring, with no word of which board it began as.

These are that release's values. They stay as they are when a stock board changes.
"""

from typing import Any

from ..boards.settings import KEYS

_COMMON = {"controller": "st7789", "colour_order": "rgb", "invert": True, "mirror": False, "panel_setup": "generic"}
_COMMON |= {"rotation": 0, "spi_mode": 0, "hold_high": []}
_PICO = _COMMON | {"chip": "rp2", "spi_hz": 31_250_000, "sck": 18, "mosi": 19, "cs": 21, "dc": 17, "reset": 20}
_PICO |= {"backlight": 16, "up": 4, "down": 5, "left": 3, "right": 2, "ok": 7, "back": 6, "piezo": 15}
_ESPRESSIF = _COMMON | {"chip": "esp32", "spi_hz": 40_000_000, "sck": 18, "mosi": 23, "dc": 21}
_ESP32 = _ESPRESSIF | {"cs": 22, "reset": 14, "backlight": 19, "piezo": 4}
_ESP32 |= {"up": 32, "down": 33, "left": 25, "right": 26, "ok": 27, "back": 13}
_ODROID_GO = _ESPRESSIF | {"controller": "ili9341", "colour_order": "bgr", "invert": False, "panel_setup": "odroid-go"}
_ODROID_GO |= {"rotation": 270, "cs": 5, "backlight": 14, "piezo": 26, "hold_high": [22, 25]}
_ODROID_GO |= {"pad_vertical": 35, "pad_horizontal": 34, "ok": 32, "select": 27, "back": 33}

STOCK: dict[str, dict[str, Any]] = {
    "pico": _PICO,
    "picopad": _PICO | {"rotation": 90, "spi_hz": 62_500_000},
    "esp32": _ESP32,
    "odroid-go": _ODROID_GO,
}
_WIRED_BY_HAND = ("pico", "esp32")


def base_of(file: dict[str, Any]) -> str:
    """The stock board that a file of one's own started from."""
    return str(file.get("base", "esp32" if file.get("chip") == "esp32" else "pico"))


def changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """The settings that turn one finished wiring into another, less those that follow from the rest."""
    if after.get("controller") != before.get("controller"):
        ili9341 = after.get("controller") == "ili9341"
        before = before | {"colour_order": "bgr" if ili9341 else "rgb", "invert": not ili9341}
    return {key: after.get(key) for key in sorted(KEYS) if after.get(key) != before.get(key)}


def changes_to(board: str, installed: dict[str, Any]) -> dict[str, Any] | None:
    """What the maker changed, or None if the wiring is rather another board's."""
    installed = {key: value for key, value in installed.items() if key in _PICO or key in _ODROID_GO}
    rivals = {name: changes(stock, installed) for name, stock in STOCK.items() if stock["chip"] == installed["chip"]}
    if board not in rivals:
        return None
    own, fewest = rivals[board], min(map(len, rivals.values()))
    # One's own build may come to look much like a ready-made board, so only an exact match says that it is one.
    is_another = len(own) > fewest and (fewest == 0 or board not in _WIRED_BY_HAND)
    return None if is_another else own
