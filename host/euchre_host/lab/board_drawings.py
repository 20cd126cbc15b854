"""The install page's drawings. They show what tells the boards apart, and have no words but those printed on them."""

from html import escape

_GREEN, _YELLOW, _BLUE, _BLACK = "#1f7a43", "#e8c42c", "#2463a8", "#23262b"
_METAL, _WHITE, _FELT, _RED, _RING = "#c3c8ce", "#f8f8f0", "#105c3c", "#c82828", "#e0561c"


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 2) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="#0005"/>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _text(x: float, y: float, words: str, size: int = 9, fill: str = _WHITE) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{escape(words)}</text>'


def _line(path: str, colour: str, width: int = 3) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def _ring(x: float, y: float, across: float, down: float) -> str:
    """Around the thing to look for."""
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="none" stroke="{_RING}" stroke-width="3"/>'


def _screen(x: float, y: float, width: float, height: float) -> str:
    parts = [_box(x, y, width, height, _BLACK), _box(x + 3, y + 3, width - 6, height - 6, _FELT, 0)]
    for at, (suit, ink) in enumerate((("J", _RED), ("A", _BLACK), ("K", _RED))):
        left, top = x + width / 2 - 20 + 14 * at, y + height / 2 - 9
        parts += [_box(left, top, 12, 18, _WHITE), _text(left + 6, top + 13, suit, 10, ink)]
    return "".join(parts)


def _pins(x: float, ys: tuple[float, ...], count: int, pitch: float = 6) -> str:
    return "".join(_dot(x + pitch * at, y, 1.7, _YELLOW) for y in ys for at in range(count))


def _arrows(x: float, y: float, fill: str) -> str:
    return _box(x - 15, y - 5, 30, 10, fill) + _box(x - 5, y - 15, 10, 30, fill)


def _button(x: float, y: float, name: str, fill: str = _WHITE) -> str:
    return _dot(x, y, 7, fill) + _text(x, y + 3, name, 8, _BLACK)


def _pico(x: float, y: float, name: str = "Pico", radio: bool = False) -> str:
    """130 by 52, with its socket at the left."""
    parts = [_box(x, y, 130, 52, _GREEN, 4), _box(x - 4, y + 17, 16, 18, _METAL), _pins(x + 8, (y + 4, y + 48), 20)]
    parts += [_box(x + 24, y + 12, 11, 8, _WHITE, 4), _text(x + 33, y + 28, "BOOTSEL", 5)]
    parts += [_box(x + 56, y + 13, 17, 17, _BLACK), _text(x + 60, y + 42, name, 9)]
    return "".join(parts) + _box(x + 86, y + 12, 26, 28, _METAL) * radio


def _devkit(x: float, y: float, name: str, sockets: tuple[int, ...]) -> str:
    parts = [_box(x, y, 130, 52, _BLACK, 3), _pins(x + 12, (y + 4, y + 48), 19), _box(x + 60, y + 9, 54, 34, _METAL)]
    parts += [_text(x + 87, y + 29, name, 9, _BLACK), _line(f"M{x + 119} {y + 12}h7v7h-7v7h7v7h-7v7h7", _YELLOW, 1)]
    return "".join(parts + [_box(x - 4, y + top, 16, 16, _METAL) for top in sockets])


def _wired(processor: str) -> str:
    wires = (_line(f"M{90 + 8 * at} 98V{52 + 8 * at}H166", ink, 2) for at, ink in enumerate((_RED, _BLUE, _YELLOW)))
    switch = _box(24, 26, 40, 40, _BLUE) + _arrows(44, 46, _METAL) + _line("M38 66V98M50 66V98", _BLACK, 2)
    return "".join(wires) + switch + _box(164, 20, 66, 96, _BLUE) + _screen(169, 25, 56, 78) + processor


def _cheap_yellow(sockets: tuple[int, ...]) -> str:
    """From behind."""
    parts = [_box(34, 26, 186, 108, _YELLOW, 6), _box(156, 56, 46, 44, _METAL), _box(202, 56, 17, 44, _BLACK)]
    parts += [_text(179, 82, "ESP32", 10, _BLACK), _text(116, 120, "ESP32-2432S028", 12, _BLACK)]
    parts += [_box(100, 28, 34, 28, _METAL), *(_dot(x, y, 4, _WHITE) for x in (43, 211) for y in (35, 125))]
    parts += [_box(28, top, 20, 20, _METAL, 3) for top in sockets]
    return "".join(parts) + _ring(38, 80, 22, 8 + 14 * len(sockets))


def _four_keys(colour: str, names: str, below: str) -> str:
    """Clockwise from the top left."""
    keys = (
        _button(x, y, name) for (x, y), name in zip(((36, 50), (204, 50), (204, 104), (36, 104)), names, strict=True)
    )
    return _box(22, 24, 196, 112, colour, 6) + _screen(52, 32, 136, 88) + "".join(keys) + _text(120, 131, below)


def _picocalc() -> str:
    keys = "".join(_box(73 + 9.6 * x, 106 + 9 * y, 8, 7, _METAL) for x in range(10) for y in range(5))
    return _box(66, 4, 108, 152, _BLACK, 8) + _screen(80, 12, 80, 72) + _text(120, 99, "PicoCalc") + keys


def _odroid_go() -> str:
    body = _box(72, 4, 96, 152, "#b9ccd4", 9) + _screen(82, 14, 76, 58) + _text(120, 83, "ODROID-GO", 8, _BLACK)
    small = "".join(_box(x, 89, 12, 4, _BLACK) for x in (82, 100, 128, 146))
    return body + small + _arrows(96, 118, _BLACK) + _button(134, 124, "B") + _button(153, 112, "A")


def _picopad() -> str:
    keys = "".join(
        _button(x, y, name) for x, y, name in ((200, 64, "X"), (186, 80, "Y"), (214, 80, "A"), (200, 96, "B"))
    )
    return (
        _box(12, 36, 216, 92, _BLACK, 22)
        + _screen(72, 44, 98, 68)
        + _arrows(42, 80, _WHITE)
        + keys
        + _text(120, 123, "Picopad")
    )


def _plugging_in() -> str:
    press = _text(113, 20, "BOOTSEL", 15, _BLACK) + _line("M113 27V56M106 49L113 56L120 49", _RING)
    cable = _line("M0 86H40", _BLACK, 6) + _box(36, 76, 24, 20, _BLACK) + _box(60, 80, 10, 12, _METAL)
    return _pico(84, 60) + _ring(113, 75, 11, 7) + press + cable + _line("M30 116H66M58 109L66 116L58 123", _RING)


def _copying() -> str:
    file = _box(22, 48, 50, 64, _WHITE) + _text(47, 85, ".uf2", 15, _BLACK)
    drive = _box(146, 58, 76, 44, _METAL, 6) + _text(184, 85, "RPI-RP2", 13, _BLACK) + _dot(212, 94, 3, _GREEN)
    return file + _line("M84 80H134M124 70L134 80L124 90", _RING) + drive


def drawings() -> dict[str, str]:
    """SVG files, by name: one for each stock board and each model of Pico, and the two steps of copying a file."""
    boards = {
        "cyd": _cheap_yellow((70,)),
        "cyd-2usb": _cheap_yellow((57, 83)),
        "pico-restouch": _box(22, 20, 196, 122, _BLUE, 6)
        + _screen(32, 26, 176, 100)
        + _text(120, 138, "Pico-ResTouch-LCD-2.8"),
        "pico-display": _four_keys(_BLACK, "AXYB", "Pico Display"),
        "pico-lcd-2": _four_keys(_BLUE, "0123", "Pico-LCD-2"),
        "picocalc": _picocalc(),
        "picopad": _picopad(),
        "odroid-go": _odroid_go(),
        "pico": _wired(_pico(18, 96)),
        "esp32": _wired(_devkit(18, 96, "ESP32", (18,))),
        "esp32-s3": _wired(_devkit(18, 96, "ESP32-S3", (8, 28))),
        "step-plug": _plugging_in(),
        "step-copy": _copying(),
    }
    names = {"pico": "Pico", "pico-w": "Pico W", "pico2": "Pico 2", "pico2-w": "Pico 2 W"}
    models = {f"model-{model}": _pico(7, 2, name, model.endswith("w")) for model, name in names.items()}
    style = 'font-family="sans-serif" font-weight="bold" text-anchor="middle"'
    return {
        f"{name}.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" {style}>{parts}</svg>\n'
        for size, group in (("240 160", boards), ("140 56", models))
        for name, parts in group.items()
    }
