"""The title bar, the footer and buttons."""

from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.colours import DARK, FELT, GOLD, INK, MINT, PAPER
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Box, Item
    from .navigation import Navigator

BAR, FOOTER_HEIGHT = 24, 16
_MENU_WIDTH = 50


def title(width: int, text: str, aside: str = "") -> "Item":
    return item(0, 0, width, BAR, _paint_title, text, aside)


def _paint_title(canvas: "Canvas", _x: int, _y: int, width: int, height: int, text: str, aside: str) -> None:
    canvas.fill(0, 0, width, height, DARK)
    room = width - 16 - canvas.measure(aside, SMALL) if aside else width - 12
    canvas.text(text, BOLD, 6, 2, room, LEFT if aside else CENTRE, PAPER, DARK)
    canvas.text(aside, SMALL, 6, 5, width - 12, RIGHT, MINT, DARK)


def footer(app: "Navigator", text: str, menu: bool = False, colour: int = MINT) -> "Item":
    """`menu` adds the way to the pause menu. A board with four keys also shows what they do."""
    scene, legend = app.scene, app.hardware.legend
    way = app.say("menu-tap" if app.tapping else "menu-key") if menu else ""
    top = scene.height - FOOTER_HEIGHT
    return item(0, top, scene.width, FOOTER_HEIGHT, _paint_footer, text, colour, way, app.tapping, legend)


def on_menu(app: "Navigator", x: int, y: int) -> bool:
    """Whether a tap asks for the pause menu: it is on the footer's button, or anywhere on the top bar."""
    scene = app.scene
    return y < BAR + 8 or (y >= scene.height - FOOTER_HEIGHT and x >= scene.width - _MENU_WIDTH - 16)


def _paint_footer(
    canvas: "Canvas",
    _x: int,
    y: int,
    width: int,
    height: int,
    text: str,
    colour: int,
    menu: str,
    as_button: bool,
    legend: tuple[str, str],
) -> None:
    canvas.fill(0, y, width, height, DARK)
    x = 0
    if legend[0]:
        needed = canvas.measure(text, SMALL) + (_MENU_WIDTH + 6 if menu else 4)
        room = paint_legend(canvas, y, width, legend, needed)
        if not room and menu:  # the keys matter more
            menu, room = "", paint_legend(canvas, y, width, legend, needed - _MENU_WIDTH - 2)
        x, width = room or (0, width)
    if menu:
        ink, face, left = INK if as_button else MINT, MINT if as_button else DARK, x + width - _MENU_WIDTH
        if as_button:
            canvas.box(left, y, _MENU_WIDTH, height, face, DARK)
        canvas.text(menu, SMALL, left, y, _MENU_WIDTH, CENTRE, ink, face)
        canvas.text(text, SMALL, x + 4, y, width - _MENU_WIDTH - 6, CENTRE if x else LEFT, colour, DARK)
    else:
        canvas.text(text, SMALL, x + 2, y, width - 4, CENTRE, colour, DARK)


def paint_legend(canvas: "Canvas", y: int, width: int, legend: tuple[str, str], between: int) -> tuple[int, int] | None:
    """Returns the start and width of the room that is left. If that would be under `between`, it paints nothing."""
    left, right = canvas.measure(legend[0], SMALL) + 2, canvas.measure(legend[1], SMALL) + 2
    if width - left - right < between:
        return None
    canvas.text(legend[0], SMALL, 1, y, left, LEFT, PAPER, DARK)
    canvas.text(legend[1], SMALL, width - right, y, right, LEFT, PAPER, DARK)
    return left, width - left - right


def button(place: "Box", text: str, focused: bool) -> "Item":
    x, y, width, height = place
    return item(x, y, width, height, _paint_button, text, focused)


def _paint_button(canvas: "Canvas", x: int, y: int, width: int, height: int, text: str, focused: bool) -> None:
    face = GOLD if focused else DARK
    canvas.box(x, y, width, height, face, FELT)
    canvas.text(text, BOLD, x, y + height // 2 - 10, width, CENTRE, INK if focused else GOLD, face)
