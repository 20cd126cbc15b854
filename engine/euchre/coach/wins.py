"""Why to play a card that beats those on the table."""

from ..actions import CALL
from ..cards import NONE, above, beating, count, mask_of, suit_cards, suit_of
from .counting import mate, still_to_play, top

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def _threats(view: "View", card: int) -> int:
    """The cards with which an opponent may yet take the trick from this one."""
    cards = 0
    for seat in still_to_play(view, False):
        cards |= view.may_hold(seat)
    return cards & beating(card, view.table.trump)


def scene(view: "View", _card: int) -> "Fact":
    table = view.table
    if table.allies(view.seat, table.winner):
        return "mate-at-risk" if _threats(view, table.best) else "overtake", mate(view), table.best
    made = table.makers_tricks()
    lost = sum(table.tricks) - made
    if table.allies(view.seat, table.maker):
        if made < 2 and lost < 2:
            return "makers-need", str(3 - made)
        return ("for-sweep" if made > 2 else "for-point" if made == 2 else "or-euchred",)
    return (("stop-sweep", "toward-euchre", "for-euchre")[lost],)


def facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    table = view.table
    trump, threats = table.trump, _threats(view, card)
    trumps, winners = suit_cards(trump, trump), mask_of(rivals) & beating(table.best, trump)
    higher, lower = top(winners & above(card, trump), trump), top(winners & ~above(card, trump), trump)
    ruffing, later = suit_of(card, trump) != table.led, still_to_play(view, False)
    led = suit_cards(table.led, trump)
    shown_void = any(table.voids[seat] & led == led and view.may_hold(seat) & trumps for seat in later)
    may_follow = count(view.outstanding & led) if ruffing and later and not shown_void else 0
    if lower != NONE and _threats(view, lower) != threats:
        if ruffing and shown_void:
            yield "ruff-high", CALL + table.led
        yield "go-high", top(_threats(view, lower) & ~threats, trump), lower
    if higher != NONE:
        if not threats:
            yield "enough", card, higher
        if may_follow > 1:
            yield "ruff-low", str(may_follow), CALL + table.led
        yield "save-higher", card, higher
    if ruffing and view.cards & trumps == 1 << card and above(card, trump) & view.enemy_trumps():
        yield ("only-trump",)
    winner = top(view.masters() & ~(1 << card), trump)
    if not threats and winner != NONE:
        yield "then-lead", winner
    if lower != NONE and higher == NONE:
        return
    over = threats & above(card, trump)
    if not threats:
        yield "unbeatable" if later else "last-say", card
    elif not over:
        yield "only-ruffed", card
    elif may_follow > 1:
        yield "must-follow", str(may_follow), CALL + table.led
    elif count(over) == 1:
        yield "forces", card, top(over, trump)
    else:
        yield "make-them-pay", card
