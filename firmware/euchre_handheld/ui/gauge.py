"""The battery's gauge, in the top right corner."""

from ..graphics.colours import DARK, MINT, PAPER, PURE_RED
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item


def gauge(right: int, percent: int, low: bool) -> "Item":
    return item(right - 25, 6, 22, 12, _paint_gauge, 1 + 15 * percent // 100, low)


def _paint_gauge(canvas: "Canvas", x: int, y: int, width: int, height: int, filled: int, low: bool) -> None:
    outline = PURE_RED if low else MINT
    canvas.fill(x, y, width - 2, height, outline)
    canvas.fill(x + width - 2, y + 3, 2, height - 6, outline)
    canvas.fill(x + 1, y + 1, width - 4, height - 2, DARK)
    canvas.fill(x + 2, y + 2, filled, height - 4, PAPER)
