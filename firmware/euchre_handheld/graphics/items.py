"""The things that a scene is made of.

An item is a rectangle, the function that paints it, and the details that the function takes. It is
a tuple, so that a scene can tell at little cost whether it has changed. Make one with item(), and
mypy checks the details against the painter.
"""

_LABEL_HEIGHTS = (21, 21, 32)  # by font, in either size of print

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from .canvas import Canvas

    Box = tuple[int, int, int, int]  # x, y, width, height
    Item = tuple[int, int, int, int, Callable[..., None], tuple[object, ...]]
    Details = TypeVarTuple("Details")


def item(
    x: int,
    y: int,
    width: int,
    height: int,
    paint: "Callable[[Canvas, int, int, int, int, Unpack[Details]], None]",
    *details: "Unpack[Details]",
) -> "Item":
    return x, y, width, height, paint, details


def _paint_fill(canvas: "Canvas", x: int, y: int, width: int, height: int, colour: int) -> None:
    canvas.fill(x, y, width, height, colour)


def fill(x: int, y: int, width: int, height: int, colour: int) -> "Item":
    return item(x, y, width, height, _paint_fill, colour)


def _paint_box(canvas: "Canvas", x: int, y: int, width: int, height: int, colour: int, behind: int) -> None:
    canvas.box(x, y, width, height, colour, behind)


def box(x: int, y: int, width: int, height: int, colour: int, behind: int) -> "Item":
    """A rectangle with round corners."""
    return item(x, y, width, height, _paint_box, colour, behind)


def _paint_label(
    canvas: "Canvas", x: int, y: int, width: int, _height: int, text: str, font: int, align: int, ink: int, behind: int
) -> None:
    canvas.text(text, font, x, y, width, align, ink, behind)


def label(text: str, font: int, x: int, y: int, width: int, align: int, ink: int, behind: int) -> "Item":
    return item(x, y, width, _LABEL_HEIGHTS[font], _paint_label, text, font, align, ink, behind)
