"""The bar along the top of a screen."""

from ..graphics.canvas import BOLD, LEFT, RIGHT, SMALL
from ..graphics.colours import DARK, MINT, PAPER
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item

BAR, TITLE_BAR = 24, 0  # its height, and its slot


def title(width: int, text: str, aside: str = "", spared: int = 0) -> "Item":
    """`spared` is left empty at the right."""
    return item(0, 0, width, BAR, _paint_title, text, aside, spared)


def _paint_title(
    canvas: "Canvas", _x: int, _y: int, width: int, height: int, text: str, aside: str, spared: int
) -> None:
    canvas.fill(0, 0, width, height, DARK)
    width -= 10 + spared
    canvas.text(text, BOLD, 5, 2, width - canvas.measure(aside, SMALL) - 4 * bool(aside), LEFT, PAPER, DARK)
    canvas.text(aside, SMALL, 5, 23 - canvas.lines[SMALL] - (not canvas.large), width, RIGHT, MINT, DARK)
