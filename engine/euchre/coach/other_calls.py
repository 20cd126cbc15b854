"""Why one call is better than another."""

from ..actions import CALL
from ..cards import above, cards_in, count, suit_cards
from .holding import ACES, holding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def against_suit(view: "View", suit: int, other: int) -> "Iterator[Fact]":
    ours, theirs = holding(view, suit), holding(view, other)
    if ours[0] > theirs[0]:
        yield "longer", CALL + other, str(theirs[0])
    if (count(ours[1]), ours[1]) > (count(theirs[1]), theirs[1]):
        yield "better-bowers", CALL + other, "bowers" + str(theirs[1])
    if ours[2] > theirs[2]:
        yield "more-aces", CALL + other, "aces" + str(theirs[2])


def against_alone(view: "View", suit: int) -> "Iterator[Fact]":
    table = view.table
    bowers, weak = holding(view, suit)[1], view.cards & ~suit_cards(suit, suit) & ~ACES
    if view.needs() <= 2:
        yield "no-need", str(view.needs())
    if table.round == 1 and (view.seat ^ table.dealer) & 1 and not view.cards & above(table.up, suit):
        yield "up-stops", table.up
    if not bowers & 2:
        yield ("no-right",)
    if count(weak) > (table.round == 1 and view.seat == table.dealer):  # a dealer discards one
        yield "loser", max(card % 6 << 5 | card for card in cards_in(weak)) & 31
