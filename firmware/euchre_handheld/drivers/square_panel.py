"""The PicoCalc's 320x320 panel, on which the picture is centred."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .panel import Panel

_SIDE, _MARGIN = 320, 40
_UNSEEN_ROWS = 160  # its ST7365P has memory for 480, and upside down these come first


def centre_picture(panel: "Panel", upside_down: bool) -> None:
    """Also paints the two margins black, since nothing else will ever draw there."""
    panel.command(b"\xb7", b"\xc6")  # how 16 bits become the glass's 18
    landscape = panel.width == _SIDE
    panel.top = _UNSEEN_ROWS if upside_down else 0
    black = bytes(2 * _SIDE)
    for start in (0, _SIDE - _MARGIN):
        if landscape:
            panel.open_window(0, start, _SIDE, start + _MARGIN)
        else:
            panel.open_window(start, 0, start + _MARGIN, _SIDE)
        for _ in range(_MARGIN):
            panel.bus.write(black)
        panel.close_window()
    if landscape:
        panel.top += _MARGIN
    else:
        panel.left = _MARGIN
