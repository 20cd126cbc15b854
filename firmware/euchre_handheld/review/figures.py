"""A line of a table of figures: a name, and its value at the right."""

from ..graphics.canvas import LEFT, RIGHT, SMALL
from ..graphics.colours import FELT, MINT, PAPER
from ..graphics.items import item
from ..ui.paragraph import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item


def figure(x: int, y: int, width: int, name: str, value: str) -> "Item":
    return item(x, y, width, LINE, _paint_figure, name, value)


def _paint_figure(canvas: "Canvas", x: int, y: int, width: int, _height: int, name: str, value: str) -> None:
    canvas.text(name, SMALL, x, y, width - 4 - canvas.measure(value, SMALL), LEFT, MINT, FELT)
    canvas.text(value, SMALL, x, y, width - 1, RIGHT, PAPER, FELT)  # a 4 reaches past its own width
