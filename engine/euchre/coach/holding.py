"""What a hand would be worth with a suit as trump."""

from ..actions import CALL
from ..cards import ACE, JACK, JOKER, count, left_bower, suit_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact

ACES = 0b000001_000001_000001_000001 << ACE


def holding(view: "View", suit: int) -> tuple[int, int, int]:
    """Trumps, a bit each for the left, the right and the joker, and side aces. A dealer counts the card on offer."""
    table, cards = view.table, view.cards
    if table.round == 1 and view.seat == table.dealer and suit == table.up_suit:
        cards |= 1 << table.up
    trumps = min(5, count(cards & suit_cards(suit, suit)))
    bowers = cards >> left_bower(suit) & 1 | (cards >> suit * 6 + JACK & 1) << 1 | cards >> JOKER << 2
    return trumps, bowers, min(5 - trumps, count(cards & ACES & ~suit_cards(suit, suit)))


def strength(view: "View", suit: int) -> int:
    """Two for a trump or a side ace, and two more for a bower. Most calls have 8 or more."""
    trumps, bowers, aces = holding(view, suit)
    return 2 * (trumps + count(bowers) + aces)


def described(view: "View", suit: int) -> "Fact":
    trumps, bowers, aces = holding(view, suit)
    if not trumps:
        return "no-trump", CALL + suit, "aces" + str(aces)
    return "holding", CALL + suit, str(trumps), "bowers" + str(bowers), "aces" + str(aces)
