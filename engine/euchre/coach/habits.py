"""Which habit a mistake shows."""

from ..actions import DEFEND_ALONE, OFFERS, PASS, is_alone, is_card, suit_made
from ..cards import NONE, above, beating, count, suit_cards
from ..table import DISCARDING, PLAYING
from .habit_numbers import (
    DISCARDS,
    LATER_LEADS,
    MISSED_LONERS,
    MISSED_NEXT,
    OPENING_LEADS,
    OVERPLAYING,
    PASSING,
    RASH_LONERS,
    THIN_CALLS,
    UNDERPLAYING,
    WRONG_KEEPS,
    WRONG_SUITS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View


def habit_of(view: "View", best: int, taken: int) -> int:
    """NONE for the choices that only a house rule brings."""
    table = view.table
    if not is_card(best):
        return _of_a_bid(view, best, taken)
    if table.phase != PLAYING:
        return DISCARDS if table.phase == DISCARDING else NONE
    if table.led == NONE:
        return LATER_LEADS if table.plays else OPENING_LEADS
    winners = beating(table.best, table.trump)
    if winners >> taken & 1:
        return UNDERPLAYING if above(taken, table.trump) >> best & 1 else OVERPLAYING
    return UNDERPLAYING if winners >> best & 1 else WRONG_KEEPS


def _of_a_bid(view: "View", best: int, taken: int) -> int:
    table = view.table
    if best in OFFERS or taken in OFFERS or DEFEND_ALONE in view.legal:
        return NONE
    if best == PASS:
        return THIN_CALLS
    suit = suit_made(best, table.up_suit)
    if taken != PASS and suit_made(taken, table.up_suit) == suit:
        return MISSED_LONERS if is_alone(best) else RASH_LONERS
    is_next = suit == 3 - table.up_suit and table.rules.seats == 4 and not table.allies(view.seat, table.dealer)
    if is_next and (taken == PASS or _length(view, taken & 3) > _length(view, suit)):  # length won over Next
        return MISSED_NEXT
    return PASSING if taken == PASS else WRONG_SUITS


def _length(view: "View", trump: int) -> int:
    return count(view.cards & suit_cards(trump, trump))
