"""Running text."""

from ..graphics.canvas import CENTRE, SMALL
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item

_GUESS_OVER = 3  # letters past where a line of average ones would end


def wrapped(canvas: "Canvas", text: str, width: int, font: int = SMALL, even: bool = False) -> list[str]:
    """Broken at spaces to fit the width. `even` leaves no word alone on a second line."""
    whole = canvas.measure(text, font)
    if whole <= width:
        return [text] if text else []
    room = whole * 5 // 8 if even and whole < width * 5 // 4 else width
    lines = []
    while whole > room and (last := text.rfind(" ")) > 0:
        end = text.find(" ", min(last, len(text) * room // whole + _GUESS_OVER))  # quicker than measuring each word
        while canvas.measure(line := text[:end], font) > room and " " in line:
            end = line.rfind(" ")
        lines.append(line)
        text, room = text[end + 1 :], width
        whole = canvas.measure(text, font)
    return lines + [text]


def paint_lines(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    _height: int,
    lines: list[str],
    font: int,
    align: int,
    ink: int,
    behind: int,
) -> None:
    for line in lines:
        canvas.text(line, font, x, y, width, align, ink, behind)
        y += canvas.lines[font]


def message(x: int, y: int, width: int, height: int, lines: list[str], ink: int, face: int, behind: int) -> "Item":
    """Lines in the middle of a box."""
    return item(x, y, width, height, _paint_message, lines, ink, face, behind)


def _paint_message(
    canvas: "Canvas", x: int, y: int, width: int, height: int, lines: list[str], ink: int, face: int, behind: int
) -> None:
    if face != behind:
        canvas.box(x, y, width, height, face, behind)
    y += (height - len(lines) * canvas.lines[SMALL]) // 2
    paint_lines(canvas, x + 2, y, width - 4, height, lines, SMALL, CENTRE, ink, face)
