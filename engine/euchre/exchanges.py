"""Rules of thumb for going under and for partner's best. docs/expert.md says who uses them, and what they gain."""

from .actions import GO_UNDER
from .cards import ACE, LOW_TRUMP, NINES_AND_TENS, NONE, cards_in, count, power, suit_cards, suit_of
from .table import BIDDING, GIVING
from .view import View


def choose(view: View) -> int:
    """NONE to bid without going under."""
    table = view.table
    if table.phase == BIDDING:
        return NONE if _would_break_up_a_call(view) else GO_UNDER
    trump = table.up_suit if table.trump == NONE else table.trump
    ranked = sorted(_use(view, card, trump) << 5 | card for card in view.legal)
    return ranked[-1 if table.phase == GIVING else 0] & 31


def _would_break_up_a_call(view: View) -> bool:
    """Whether the hand has three of the suit on offer, and one of them would have to go."""
    table = view.table
    trumps = suit_cards(table.up_suit, table.up_suit)
    held = count(view.cards & trumps) + (view.seat == table.dealer)
    return held >= 3 and count(view.cards & NINES_AND_TENS & ~trumps) < 3


def _use(view: View, card: int, trump: int) -> int:
    """Trumps, then aces, and then the cards of a long suit, which an ace can make good."""
    strength = power(card, trump)
    if strength >= ACE:
        return 100 * (1 + (strength >= LOW_TRUMP)) + strength
    suit = cards_in(view.cards & suit_cards(suit_of(card, trump), trump))
    return strength if view.table.phase == GIVING else 2 * strength + 3 * len(suit) + 6 * (suit[-1] % 6 == ACE)
