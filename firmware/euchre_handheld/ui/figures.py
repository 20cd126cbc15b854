"""A table with headings, which stand again on each of its pages. The first column takes the room that is left."""

from ..graphics.canvas import LEFT, RIGHT, SMALL
from ..graphics.colours import DARK, FELT, MINT, PAPER, SHADE
from .paragraph import paint_lines, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from .flow import Flow

_GAP, _INSET = 6, 3


def add_figures(flow: "Flow", headings: list[str], rows: list[list[str]]) -> int:
    """A row may have its first cell alone. Returns the place of the first row on the page that is wanted."""
    canvas, page, first = flow.canvas, -1, -1
    pitch = canvas.lines[SMALL]
    widths = [
        _GAP + max(canvas.measure(row[column], SMALL) for row in [headings] + rows if len(row) > column)
        for column in range(1, len(headings))
    ]
    spare = flow.width - 2 * _INSET - sum(widths) - max(canvas.measure(row[0], SMALL) for row in [headings] + rows)
    widths = [width + max(0, spare // len(headings)) for width in widths]
    flow.space()
    for at, row in enumerate(rows):
        lines = wrapped(canvas, row[0], flow.width - 2 * _INSET - sum(widths[: len(row) - 1]))
        height = pitch * max(1, len(lines)) + 2
        flow.keep(height + (pitch + 2) * (page < 0))
        if flow.page != page:
            page = flow.page
            flow.add(pitch + 2, _paint_row, headings[:1], headings[1:] * any(headings[1:]), widths, DARK)
        if page == flow.wanted and first < 0:
            first = at
        flow.add(height, _paint_row, lines, row[1:], widths, SHADE if at % 2 else FELT)
    return first


def _paint_row(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    height: int,
    name: list[str],
    cells: list[str],
    widths: list[int],
    face: int,
) -> None:
    if face != FELT:
        canvas.fill(x, y, width, height, face)
    room, ink = width - 2 * _INSET - sum(widths[: len(cells)]), MINT if face == DARK else PAPER
    paint_lines(canvas, x + _INSET, y + 1, room, 0, name, SMALL, LEFT, ink, face)
    x += _INSET + room
    for cell, column in zip(cells, widths):
        canvas.text(cell, SMALL, x, y + 1, column, RIGHT, ink, face)
        x += column
