"""Running text."""

from ..graphics.canvas import LEFT, SMALL
from ..graphics.colours import FELT, PAPER
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item

LINE = 16


def wrapped(canvas: "Canvas", text: str, width: int) -> list[str]:
    """Small text, broken at its line ends, and at spaces to fit the width."""
    lines, space = [], canvas.measure(" ", SMALL)
    for line in text.split("\n"):
        words, first, used = line.split(" "), 0, 0
        for at, word in enumerate(words):
            length = canvas.measure(word, SMALL)
            if used + length > width and at > first:
                lines.append(" ".join(words[first:at]))
                first, used = at, 0
            used += length + space
        lines.append(" ".join(words[first:]))
    return lines


def paragraph(
    lines: list[str], x: int, y: int, width: int, align: int = LEFT, colour: int = PAPER, behind: int = FELT
) -> "Item":
    return item(x, y, width, LINE * len(lines), _paint_lines, lines, align, colour, behind)


def _paint_lines(
    canvas: "Canvas", x: int, y: int, width: int, _height: int, lines: list[str], align: int, colour: int, behind: int
) -> None:
    for line in lines:
        canvas.text(line, SMALL, x, y, width, align, colour, behind)
        y += LINE
