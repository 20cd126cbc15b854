"""Why to lead a trump."""

from ..cards import NONE, above, count, mask_of, suit_cards
from .counting import still_to_play, top

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def scene(view: "View", card: int) -> "Fact":
    from .leading import standing

    return standing(view, card)


def facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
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
