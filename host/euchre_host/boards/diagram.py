"""Draws a board's wiring as SVG."""

from typing import Any

from .chips import pin_name

_DISPLAY = {"VCC": "3V3", "GND": "GND", "SCL / SCK": "sck", "SDA / MOSI": "mosi", "CS": "cs", "DC": "dc"}
_DISPLAY |= {"RES / RST": "reset", "BLK / LED": "backlight"}
_SWITCH = {"COM": "GND", "UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right", "MID": "ok"}
_SWITCH |= {"SET (optional)": "back"}
_PIEZO = {"+ (optional)": "piezo", "-": "GND"}
# A Pico's header, by pin number from 1. The dashes are pins that are never used here.
_PICO_HEADER = "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15 16 17 GND 18 19 20 21 GND 22 - 26 27 GND 28 - 3V3"
_WIRES = {"3V3": "#c81828", "GND": "#181820"}
_PITCH, _TOP, _PART, _GAP, _CHIP = 26, 62, 130, 70, 250


def _label(chip: str, target: str | int) -> str:
    name = target if isinstance(target, str) else pin_name(chip, target)
    if chip != "rp2" or target == "GND":
        return name
    return f"{name} (pin {_PICO_HEADER.split().index(str(target)) + 1})"


def diagram(wiring: dict[str, Any]) -> str:
    chip, left = wiring["chip"], 10 + _PART + _GAP
    right = left + _CHIP
    shapes = []

    def box(x: int, row: int, width: int, rows: int, title: str, fill: str) -> None:
        top = _TOP + row * _PITCH - 46
        shapes.append(f'<rect x="{x}" y="{top}" width="{width}" height="{rows * _PITCH + 38}" rx="8" fill="{fill}"/>')
        text(x + width // 2, top + 20, f'<tspan font-weight="bold">{title}</tspan>', "middle")

    def text(x: int, y: int, words: str, anchor: str) -> None:
        shapes.append(f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="#fff">{words}</text>')

    def part(title: str, pins: dict[str, str], first_row: int, on_right: bool) -> int:
        fitted = {
            label: job if job in _WIRES else wiring[job] for label, job in pins.items() if job in (*_WIRES, *wiring)
        }
        box(right + _GAP if on_right else 10, first_row, _PART, len(fitted), title, "#284078")
        start, inward = (right, -1) if on_right else (left, 1)
        for row, (label, target) in enumerate(fitted.items(), first_row):
            y, end = _TOP + row * _PITCH, start - inward * _GAP
            shapes.append(f'<path d="M{start} {y}H{end}" stroke="{_WIRES.get(target, "#d8a430")}" stroke-width="3"/>')
            text(start + inward * 8, y + 4, _label(chip, target), "end" if on_right else "start")
            text(end - inward * 8, y + 4, label, "start" if on_right else "end")
        return first_row + len(fitted) + 2

    rows = len(_SWITCH) + len(_PIEZO) + 2
    box(left, 0, _CHIP, rows, "Raspberry Pi Pico" if chip == "rp2" else "ESP32 DevKit", "#105c3c")
    part("Display", _DISPLAY, 0, True)
    part("Piezo", _PIEZO, part("5-way switch", _SWITCH, 0, False), False)
    size = f'width="{right + _GAP + _PART + 10}" height="{_TOP + rows * _PITCH + 6}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="#fff"/>', *shapes, "</svg>\n"])
