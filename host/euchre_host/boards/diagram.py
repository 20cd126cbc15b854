"""Draws a board's wiring as SVG."""

from typing import Any

from .chips import pin_name
from .wiring import load

_DISPLAY = {"VCC": "3V3", "GND": "GND", "SCL / SCK": "sck", "SDA / MOSI": "mosi", "CS": "cs", "DC": "dc"}
_DISPLAY |= {"RES / RST": "reset", "BLK / LED": "backlight"}
_SWITCH = {"COM": "GND", "UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right", "MID": "ok"}
_SWITCH |= {"SET (optional)": "back"}
_PIEZO = {"+ (optional)": "piezo", "-": "GND"}
# A Pico's header, by pin number from 1. The dashes are pins that are never used here.
_PICO_HEADER = "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15 16 17 GND 18 19 20 21 GND 22 - 26 27 GND 28 - 3V3"
_WIRES = {"3V3": "#c81828", "GND": "#181820"}
_BOARD, _PART_FILL, _SIGNAL = "#105c3c", "#284078", "#d8a430"
_PITCH, _TOP, _PART, _GAP, _CHIP = 26, 62, 130, 70, 250


def _label(chip: str, target: str | int) -> str:
    name = target if isinstance(target, str) else pin_name(chip, target)
    if chip != "rp2" or target == "GND":
        return name
    return f"{name} (pin {_PICO_HEADER.split().index(str(target)) + 1})"


def diagram(wiring: dict[str, Any]) -> str:
    chip, left = wiring["chip"], 10 + _PART + _GAP
    right = left + _CHIP
    shapes: list[str] = []

    def part(title: str, pins: dict[str, str], first_row: int, on_right: bool) -> int:
        fitted = {
            label: job if job in _WIRES else wiring[job] for label, job in pins.items() if job in (*_WIRES, *wiring)
        }
        shapes.extend(_box(right + _GAP if on_right else 10, first_row, _PART, len(fitted), title, _PART_FILL))
        start, inward = (right, -1) if on_right else (left, 1)
        for row, (label, target) in enumerate(fitted.items(), first_row):
            y, end = _TOP + row * _PITCH, start - inward * _GAP
            shapes.append(f'<path d="M{start} {y}H{end}" stroke="{_WIRES.get(target, _SIGNAL)}" stroke-width="3"/>')
            shapes.append(_text(start + inward * 8, y + 4, _label(chip, target), "end" if on_right else "start"))
            shapes.append(_text(end - inward * 8, y + 4, label, "start" if on_right else "end"))
        return first_row + len(fitted) + 2

    rows = len(_SWITCH) + len(_PIEZO) + 2
    shapes += _box(left, 0, _CHIP, rows, "Raspberry Pi Pico" if chip == "rp2" else f"{chip.upper()} DevKit", _BOARD)
    part("Display", _DISPLAY, 0, True)
    part("Piezo", _PIEZO, part("5-way switch", _SWITCH, 0, False), False)
    return _sheet(right + _GAP + _PART + 10, _TOP + rows * _PITCH + 6, shapes)


def link_diagram() -> str:
    """The cable between two handhelds: each one's TX goes to the other's RX."""
    left, right, names = 10 + _PART, 10 + _PART + 2 * _GAP, ("link_tx", "link_rx", "GND")
    shapes = _box(10, 0, _PART, len(names), "One handheld", _BOARD) + _box(
        right, 0, _PART, len(names), "The other", _BOARD
    )
    for row, (far_row, colour) in enumerate(((1, _SIGNAL), (0, _PART_FILL), (2, _WIRES["GND"]))):
        y, far_y = _TOP + row * _PITCH, _TOP + far_row * _PITCH
        path = f"M{left} {y}h40L{right - 40} {far_y}h40"
        shapes.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3"/>')
        shapes += [_text(left - 8, y + 4, names[row], "end"), _text(right + 8, y + 4, names[row], "start")]
    return _sheet(right + _PART + 10, _TOP + len(names) * _PITCH + 6, shapes)


def diagrams() -> dict[str, str]:
    """The build guide's, by file name."""
    wired = {f"wiring-{board}.svg": diagram(load(board)) for board in ("pico", "esp32", "esp32-s3")}
    return wired | {"wiring-link.svg": link_diagram()}


def _box(x: int, row: int, width: int, rows: int, title: str, fill: str) -> list[str]:
    top = _TOP + row * _PITCH - 46
    return [
        f'<rect x="{x}" y="{top}" width="{width}" height="{rows * _PITCH + 38}" rx="8" fill="{fill}"/>',
        _text(x + width // 2, top + 20, f'<tspan font-weight="bold">{title}</tspan>', "middle"),
    ]


def _text(x: int, y: int, words: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="#fff">{words}</text>'


def _sheet(width: int, height: int, shapes: list[str]) -> str:
    size = f'width="{width}" height="{height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="#fff"/>', *shapes, "</svg>\n"])
