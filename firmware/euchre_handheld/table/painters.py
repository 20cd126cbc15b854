"""How the things on the felt look."""

from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL, SYMBOLS
from ..graphics.cardface import LARGE_PIPS, PIPS, PORTRAIT_PALETTE
from ..graphics.colours import FELT, INK, MINT, NAVY, PAPER, SHADE
from .slots import FIGURE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas

_TILE = 36


def paint_seat(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    height: int,
    portrait: str,
    says: str,
    name: str,
    face: int,
    tricks: int,
) -> None:
    """A name under a face, or under what that seat says. The tricks that it has taken lie beside, face down."""
    if says:
        canvas.text(says, BOLD, x, y + 4, width, CENTRE, PAPER, FELT)
    elif portrait:
        canvas.picture(portrait, x + 10 - 6 * bool(tricks), y, PORTRAIT_PALETTE)
    if tricks:
        left = x + (32 if portrait else 16)
        canvas.box(left, y, 19, FIGURE_HEIGHT - 1, PAPER, FELT)
        canvas.fill(left + 2, y + 2, 15, FIGURE_HEIGHT - 5, NAVY)
        canvas.text(str(tricks), SMALL, left, y + 3 - 2 * canvas.large + (not canvas.large), 19, CENTRE, PAPER, NAVY)
    ink = INK if face == PAPER else MINT if face == SHADE else PAPER
    canvas.plate(name, SMALL, x, y + FIGURE_HEIGHT, width, height - FIGURE_HEIGHT, ink, face, FELT)


def paint_trump(
    canvas: "Canvas", x: int, y: int, width: int, height: int, suit: int, colour: int, lines: list[str]
) -> None:
    top = y + (height - 34) // 2
    canvas.box(x, top, 32, 34, PAPER, FELT)
    canvas.text(LARGE_PIPS[suit], SYMBOLS, x + 1, top + 2, 30, LEFT, colour, PAPER)
    for row, line in enumerate(lines):
        canvas.text(line, SMALL, x + 34, y + row * canvas.lines[SMALL], width - 34, LEFT, PAPER, FELT)


def paint_suit(canvas: "Canvas", x: int, y: int, width: int, height: int, suit: int, colour: int, face: int) -> None:
    size = 22 if canvas.jumbo else 16
    canvas.box(x, y, width, height, face, FELT)
    canvas.text(PIPS[suit], SYMBOLS, x + (width - size) // 2, y + (height - size) // 2, size, CENTRE, colour, face)


def paint_up_note(
    canvas: "Canvas", x: int, y: int, width: int, height: int, lines: list[str], card: str, colour: int
) -> None:
    """Two lines of words, which end in the card."""
    below = y + canvas.lines[SMALL]
    canvas.text(lines[0], SMALL, x, y, width, RIGHT, MINT, FELT)
    if card:
        canvas.text(lines[1], SMALL, x, below + 1, width - _TILE - 3, RIGHT, MINT, FELT)
        canvas.plate(card, SMALL, x + width - _TILE, below, _TILE, y + height - below, colour, PAPER, FELT)
