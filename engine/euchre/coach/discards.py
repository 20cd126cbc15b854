"""Why the dealer discards a card."""

from ..cards import ACE, count, power, suit_cards, suit_of
from . import keeping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def scene(view: "View", card: int) -> "Fact":
    trump = view.table.trump
    suits = [view.cards & suit_cards(suit, trump) & ~(1 << card) for suit in range(4) if suit != trump]
    trumps = count(view.cards & suit_cards(trump, trump)) - (suit_of(card, trump) == trump)
    return "leaves", str(trumps), "suits" + str(3 - suits.count(0))


def facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    trump = view.table.trump
    lone = [other for other in rivals if view.cards & suit_cards(suit_of(other, trump), trump) == 1 << other]
    only_aces = all(power(other, trump) == ACE for other in lone)
    if lone and only_aces and view.cards & suit_cards(suit_of(card, trump), trump) != 1 << card:
        yield "void-costs-ace", lone[0]
    yield from keeping.facts(view, card, rivals)
