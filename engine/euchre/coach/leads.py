"""Why to lead a card."""

from ..actions import CALL
from ..cards import ACE, NONE, above, count, mask_of, suit_cards, suit_of
from .counting import guarded, mate, still_to_play, top, unseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def lead_scene(view: "View", card: int) -> "Fact":
    table = view.table
    opponents = [seat for seat in range(table.rules.seats) if not table.allies(seat, view.seat) and view.may_hold(seat)]
    trumps = min(count(view.enemy_trumps()), len(opponents) * count(view.cards))
    if not trumps:
        return ("trump-gone",)
    if view.seat == table.maker:
        return "you-made", str(trumps)
    if table.allies(view.seat, table.maker):
        return "partner-made", str(trumps), CALL + table.trump
    if table.alone:
        return ("against-loner",)
    side_lead = view.cards & suit_cards(table.trump, table.trump) and suit_of(card, table.trump) != table.trump
    return ("hold-trump",) if side_lead else ("they-made", str(trumps))


def trump_lead_facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    table, theirs = view.table, view.enemy_trumps()
    trump, trumps = table.trump, suit_cards(table.trump, table.trump)
    high, winner = top(mask_of(rivals) & above(card, trump), trump), top(view.masters() & ~trumps, trump)
    if not above(card, trump) & theirs:
        yield "draw-top" if theirs else "sure-trick", card
    if not theirs:
        return
    if high != NONE:
        over = above(high, trump) & view.outstanding
        yield ("force-out", top(over, trump), high) if count(over) == 1 and over & theirs else ("low-trump", high)
    low = top(mask_of(rivals) & trumps & ~above(card, trump), trump)
    if high == NONE != low and above(low, trump) & ~above(card, trump) & theirs:
        yield "high-trump", card, low
    if view.seat != table.maker and table.allies(view.seat, table.maker):
        yield ("help-draw",)
    if winner != NONE:
        yield "protect", winner
    if count(view.cards & trumps) > 1:
        yield "draw-long", str(count(view.cards & trumps))
    if count(theirs) > 1 and sum(bool(view.may_hold(seat) & trumps) for seat in still_to_play(view, False)) > 1:
        yield ("two-for-one",)


def _may_ruff(view: "View", suit: int, allied: bool) -> bool:
    """Whether someone of this side, or else of the other, has shown void in the suit and may have trump."""
    trump, voids = view.table.trump, view.table.voids
    cards, trumps = suit_cards(suit, trump), suit_cards(trump, trump)
    return any(voids[seat] & cards and view.may_hold(seat) & trumps for seat in still_to_play(view, allied))


def side_lead_facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    table, theirs, others = view.table, unseen(view, False), mask_of(rivals)
    trump, suit = table.trump, suit_of(card, table.trump)
    trumps, in_suit, sign = suit_cards(trump, trump), suit_cards(suit, trump), CALL + suit
    over, rest = above(card, trump) & theirs, view.cards & in_suit & ~(1 << card)
    if not over and not theirs & trumps:
        yield "sure-trick", card
    if _may_ruff(view, suit, True):
        yield "mate-void", mate(view), sign
    if _may_ruff(view, suit, False):
        yield "they-void", sign
    else:
        if not over and theirs & in_suit:
            followers = count(theirs & in_suit)
            if followers > 2:
                yield "cash", card, str(followers), sign
            yield "cash-soon" if card % 6 == ACE else "top-left", card, sign
        for other in range(4):
            if other != trump and others & suit_cards(other, trump) and _may_ruff(view, other, False):
                yield "avoid", CALL + other
    if not rest and view.cards & trumps and theirs & in_suit and count(view.cards) > 2:
        yield "lone-card", sign
    if count(over) == 1 and rest and above(top(rest, trump), trump) & view.outstanding == over:
        yield "promote", top(over, trump), top(rest, trump)
    kept = top(others & view.masters(), trump)
    if kept != NONE and (over or trumps >> kept & 1):
        yield "keep-winner", kept
    guard = guarded(view, others & ~in_suit)
    if guard:
        yield "keep-guard", guard[0], guard[1]
    if count(over) == 1 and above(card, trump) & (view.outstanding | view.cards) == over:
        yield "second-best", card, top(over, trump)
    if not theirs & in_suit:
        yield "none-left", sign
    if above(card, trump) & unseen(view, True):
        yield "mate-may-win" if table.played & in_suit else "fresh-suit", mate(view), sign
    if others & trumps:
        yield ("keep-trump",)
    if rest and others & ~in_suit:
        yield "still-hold", sign
