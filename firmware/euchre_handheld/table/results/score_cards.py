"""The score as it is kept at a real table: a six and a four, with a pip uncovered for each point."""

from ...graphics.canvas import CENTRE, SMALL
from ...graphics.cardface import SUIT_SIGNS
from ...graphics.colours import FELT, GOLD, INK, MINT, NAVY, PAPER, RED
from ...graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...graphics.canvas import Canvas
    from ...graphics.items import Item

SCORE_CARDS_HEIGHT = 58
_CARD_WIDTH, _CARD_HEIGHT, _PIP = 25, 41, 12


def score_cards(x: int, y: int, width: int, name: str, place: int, target: int, before: int, after: int) -> "Item":
    """`place` is the side's among those shown, and picks its suit. Pips that were just won are gold."""
    cards = (6, target - 6) if target <= 11 else (6, 5, target - 11)
    return item(x, y, width, SCORE_CARDS_HEIGHT, _paint, name, (2, 3, 0)[place], cards, before, after)


def _paint(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    _height: int,
    name: str,
    suit: int,
    cards: tuple[int, ...],
    before: int,
    after: int,
) -> None:
    gain = f" +{after - before}" if after > before else ""
    canvas.text(name + gain, SMALL, x, y, width, CENTRE, GOLD if gain else MINT, FELT)
    x, y, point = x + (width - _CARD_WIDTH * len(cards)) // 2, y + 17, 0
    for pips in cards:
        rows = (pips + 1) // 2
        canvas.box(x, y, _CARD_WIDTH - 1, _CARD_HEIGHT, PAPER, FELT)
        for pip in range(pips):
            top, tall = y + 2 + pip // 2 * 36 // rows, 36 // rows
            left, wide = x + 1 + pip % 2 * 11, 22 if pips % 2 and pip == pips - 1 else 11
            face = NAVY if point >= after else GOLD if point >= before else PAPER
            if face != PAPER:
                canvas.fill(left, top, wide, tall, face)
            if face != NAVY:
                ink = RED if suit == 2 else INK
                canvas.text(SUIT_SIGNS[suit], SMALL, left, top + tall // 2 - 8, max(wide, _PIP), CENTRE, ink, face)
            point += 1
        x += _CARD_WIDTH
