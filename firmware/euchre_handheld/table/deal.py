"""The deal, a packet of cards at a time."""

from euchre.cards import NONE, cards_in, mask_of

from ..graphics.cardface import FACE_DOWN
from .slots import DECK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .felt import Felt
    from .motion import Motion

_DEAL_MS = 80


def deal(felt: "Felt", motion: "Motion") -> "Iterator[int]":
    table, session = felt.table, felt.session
    seats, mine = table.rules.seats, cards_in(session.hand.dealt[session.viewer])
    felt.put_seats(NONE)
    felt.put_card(DECK, FACE_DOWN, felt.layout.deck)
    yield 0
    for turn in range(2 * seats):
        seat = (table.dealer + 1 + turn) % seats
        size = 2 + (turn % seats + turn // seats + 1) % 2  # three and two, then two and three
        (x, y), (to_x, to_y) = felt.layout.deck, felt.spot(seat)
        yield from motion.slide([(FACE_DOWN, (x, y), (to_x + 4 * card - 4, to_y)) for card in range(size)], _DEAL_MS)
        if seat == session.viewer:
            felt.put_hand(mask_of(mine[: size if turn < seats else 5]))
