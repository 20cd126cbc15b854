"""How the things on the felt look."""

from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL, SYMBOLS
from ..graphics.cardface import HELD_CARD, LARGE_PIPS, PORTRAIT_PALETTE, TRICK_MARK, paint_disc
from ..graphics.colours import AMBER, DARK, FADED, FELT, GOLD, INK, MINT, PAPER, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas

_MARK_PITCH = 10  # of the glyph that stands for a trick


def paint_figure(canvas: "Canvas", x: int, y: int, _width: int, _height: int, portrait: str, cards: int) -> None:
    """Someone at the table, and the backs of the cards that they hold."""
    canvas.picture(portrait + HELD_CARD * cards, x + 1, y, PORTRAIT_PALETTE)


def paint_plate(
    canvas: "Canvas", x: int, y: int, width: int, height: int, name: str, face: int, call: str, tricks: int
) -> None:
    """A seat's name, over its call or its tricks."""
    canvas.box(x, y, width, height, face, FELT)
    ink = INK if face == GOLD else FADED if face == SHADE else PAPER
    canvas.text(name, SMALL, x + 14, y + 1, width - 28, CENTRE, ink, face)
    if call:
        canvas.text(call, SMALL, x, y + 16, width, CENTRE, INK if face == GOLD else MINT, face)
    elif tricks >= 0:
        won, to_win = (INK, AMBER) if face == GOLD else (GOLD, DARK)
        canvas.text(TRICK_MARK * tricks, SYMBOLS, x + 10, y + 18, 50, LEFT, won, face)
        canvas.text(TRICK_MARK * (5 - tricks), SYMBOLS, x + 10 + _MARK_PITCH * tricks, y + 18, 50, LEFT, to_win, face)


def paint_badge(canvas: "Canvas", x: int, y: int, _width: int, _height: int, sign: str, colour: int) -> None:
    """The dealer's or the maker's disc."""
    paint_disc(canvas, sign, x, y, colour, PAPER, DARK)


def paint_trump(
    canvas: "Canvas", x: int, y: int, width: int, _height: int, suit: int, colour: int, tricks: str, maker: str
) -> None:
    canvas.box(x, y, 36, 36, PAPER, FELT)
    canvas.text(LARGE_PIPS[suit], SYMBOLS, x + 3, y + 3, 30, LEFT, colour, PAPER)
    canvas.text(maker, SMALL, x + 38, y, width - 38, CENTRE, PAPER, FELT)
    canvas.text(tricks, BOLD, x + 38, y + 16, width - 38, CENTRE, GOLD, FELT)


def paint_up_note(
    canvas: "Canvas", x: int, y: int, width: int, _height: int, name: str, colour: int, fate: str
) -> None:
    canvas.box(x + width - 38, y, 38, 20, PAPER, FELT)
    canvas.text(name, BOLD, x + width - 38, y, 38, CENTRE, colour, PAPER)
    canvas.text(fate, SMALL, x, y + 21, width, RIGHT, MINT, FELT)


def paint_tag(canvas: "Canvas", x: int, y: int, width: int, height: int, text: str) -> None:
    canvas.box(x, y, width, height, DARK, FELT)
    canvas.text(text, SMALL, x, y - 1, width, CENTRE, PAPER, DARK)
