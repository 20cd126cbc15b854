"""Titles and running text."""

from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.colours import DARK, FELT, MINT, PAPER
from ..table.layout import BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.scene import Item, Scene

LINE = 16


def title_item(scene: "Scene", title: str, aside: str = "") -> "Item":
    return (0, 0, scene.width, BAR, _paint_title, title, aside)


def _paint_title(canvas: "Canvas", item: "Item") -> None:
    _, _, width, height, _, title, aside = item
    canvas.fill(0, 0, width, height, DARK)
    room = width - 16 - canvas.measure(aside, SMALL)
    canvas.text(title, BOLD, 6, 2, room if aside else width - 12, LEFT if aside else CENTRE, PAPER, DARK)
    canvas.text(aside, SMALL, 6, 5, width - 12, RIGHT, MINT, DARK)


def paragraph_item(
    canvas: "Canvas", text: str, x: int, y: int, width: int, align: int = LEFT, colour: int = PAPER, behind: int = FELT
) -> "Item":
    """Small text, broken at spaces to fit the width."""
    lines, words, used = [], text.split(" "), 0
    first, space = 0, canvas.measure(" ", SMALL)
    for at, word in enumerate(words):
        length = canvas.measure(word, SMALL)
        if used + length > width and at > first:
            lines.append(" ".join(words[first:at]))
            first, used = at, 0
        used += length + space
    lines.append(" ".join(words[first:]))
    return (x, y, width, LINE * len(lines), _paint_lines, lines, align, colour, behind)


def _paint_lines(canvas: "Canvas", item: "Item") -> None:
    x, y, width, _, _, lines, align, colour, behind = item
    for line in lines:
        canvas.text(line, SMALL, x, y, width, align, colour, behind)
        y += LINE


def paint_pair(canvas: "Canvas", item: "Item") -> None:
    """A name on the left and its value on the right."""
    x, y, width, _, _, name, value = item
    canvas.text(name, SMALL, x, y, width - 4 - canvas.measure(value, SMALL), LEFT, MINT, FELT)
    canvas.text(value, SMALL, x, y, width, RIGHT, PAPER, FELT)
