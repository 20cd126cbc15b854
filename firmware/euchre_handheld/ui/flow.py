"""Lays things out from the top down, and turns to a new page when one is full. Only one page's items are kept."""

from ..graphics.canvas import CENTRE, LEFT, SMALL
from ..graphics.colours import FELT, PAPER
from .paragraph import paint_lines, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from ..graphics.canvas import Canvas
    from ..graphics.items import Item
    from ..graphics.scene import Scene

    Details = TypeVarTuple("Details")

MARGIN, SPACE = 4, 5
_INSET = 3  # of text, from the edges of the tiles
_KEPT_WHOLE = 4  # a paragraph of up to this many lines is never parted


def paint_text(
    canvas: "Canvas", x: int, y: int, width: int, height: int, lines: list[str], font: int, align: int, ink: int
) -> None:
    paint_lines(canvas, x + _INSET, y, width - 2 * _INSET, height, lines, font, align, ink, FELT)


class Flow:
    def __init__(self, scene: "Scene", top: int, bottom: int, wanted: int) -> None:
        self.canvas, self.width = scene.canvas, scene.width - 2 * MARGIN
        self.wide = scene.width > scene.height
        self.top, self.bottom, self.wanted = top, bottom, wanted
        self.y, self.page = top, 0
        self.items: list[Item] = []  # of the page that is wanted

    def turn(self) -> None:
        if self.y > self.top:
            self.y, self.page = self.top, self.page + 1

    def keep(self, height: int) -> None:
        """Turns the page, unless that much still fits."""
        if self.y + height > self.bottom:
            self.turn()

    def space(self, height: int = SPACE) -> None:
        if self.y > self.top:
            self.y += height

    def put(self, item: "Item") -> None:
        if self.page == self.wanted:
            self.items.append(item)

    def add(
        self,
        height: int,
        paint: "Callable[[Canvas, int, int, int, int, Unpack[Details]], None]",
        *details: "Unpack[Details]",
    ) -> None:
        """Something as wide as the page."""
        self.keep(height)
        self.put((MARGIN, self.y, self.width, height, paint, details))
        self.y += height

    def text(self, text: str, font: int = SMALL, align: int = LEFT, ink: int = PAPER, space: int = SPACE) -> None:
        """A paragraph, `space` below what came before."""
        lines, pitch = (
            wrapped(self.canvas, text, self.width - 2 * _INSET, font, align == CENTRE),
            self.canvas.lines[font],
        )
        if lines:
            self.space(space)
            self.keep(pitch * (len(lines) if len(lines) <= _KEPT_WHOLE else 2))
        while lines:
            fitting = lines[: max(1, (self.bottom - self.y) // pitch)]
            self.add(pitch * len(fitting), paint_text, fitting, font, align, ink)
            lines = lines[len(fitting) :]
            if lines:
                self.turn()
