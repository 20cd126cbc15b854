"""Why to part with one card and keep another, in a discard or in a trick that the card does not win."""

from ..actions import CALL
from ..cards import ACE, above, count, mask_of, power, suit_cards, suit_of
from .counting import guarded, top, unseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    trump, theirs = view.table.trump, unseen(view, False)
    suit, trumps = suit_of(card, trump), suit_cards(trump, trump)
    in_suit, over = suit_cards(suit, trump), count(above(card, trump) & theirs)
    rest = view.cards & in_suit & ~(1 << card)
    # Against a side card, the other side cards are the real choice.
    choice = (mask_of(rivals) & ~trumps if suit != trump else 0) or mask_of(rivals)
    kept = [other for other in rivals if choice >> other & 1]
    best = max(9 - count(above(other, trump) & theirs) << 10 | power(other, trump) << 5 | other for other in kept) & 31
    best_suit, over_best = suit_of(best, trump), above(best, trump) & theirs
    may_be_led = count(theirs & suit_cards(best_suit, trump))
    may_ruff = suit != trump and view.cards & trumps and theirs & in_suit and choice & ~in_suit
    if may_ruff and not rest and count(view.cards) > 2:
        yield "void", CALL + suit
    if suit != trump and choice & trumps:
        yield ("keep-trump",)
    if may_be_led and not theirs & in_suit:
        yield "dead-suit", CALL + suit, best
    guard = guarded(view, choice & ~in_suit)
    if guard:
        yield "keep-guard", guard[0], guard[1]
    if may_ruff and count(rest) == 1 and count(view.cards) > 3 and above(top(rest, trump), trump) & theirs:
        yield "shorten", CALL + suit
    if over and not over_best:
        yield "keep-ace" if may_be_led and power(best, trump) == ACE else "keep-top", best, CALL + best_suit
    if count(over_best) == 1 < over and above(best, trump) & (view.outstanding | view.cards) == over_best:
        yield "keep-second", best, top(over_best, trump)
    if rest and choice & ~in_suit and not above(top(rest, trump), trump) & theirs:
        yield "still-top", CALL + suit, top(rest, trump)
    if best_suit == suit and power(best, trump) > power(card, trump):
        yield "keep-same", best, CALL + suit
    if count(over_best) < over:
        yield "keep-higher", best
    if rest and choice & ~in_suit:
        yield "still-hold", CALL + suit
    if may_be_led > count(theirs & in_suit):
        yield "likelier-led", CALL + best_suit, CALL + suit
