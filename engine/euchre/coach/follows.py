"""Why to win a trick with a card, to throw it, or to discard it."""

from ..actions import CALL
from ..cards import ACE, NONE, above, beating, count, mask_of, power, suit_cards, suit_of
from .counting import guarded, mate, still_to_play, top, unseen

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


def win_scene(view: "View", _card: int) -> "Fact":
    table = view.table
    if table.allies(view.seat, table.winner):
        return "mate-at-risk" if _threats(view, table.best) else "overtake", mate(view), table.best
    made = table.makers_tricks()
    lost = sum(table.tricks) - made
    if lost == 3:
        return ("stop-super" if table.allies(view.seat, table.maker) else "for-super",)
    if table.allies(view.seat, table.maker):
        if made < 2 and lost < 2:
            return "makers-need", str(3 - made)
        return ("for-sweep" if made > 2 else "for-point" if made == 2 else "or-euchred",)
    return (("stop-sweep", "toward-euchre", "for-euchre")[lost],)


def win_facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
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


def throw_scene(view: "View", _card: int) -> "Fact":
    table = view.table
    winners = beating(table.best, table.trump)
    if table.allies(view.seat, table.winner):
        safe = not any(view.may_hold(seat) & winners for seat in still_to_play(view, False))
        return "mate-has-it" if safe else "mate-leads", mate(view), table.best
    if not mask_of(view.legal) & winners:
        return "out-of-reach", table.best
    if any(view.may_hold(seat) & winners for seat in still_to_play(view, True)):
        return "leave-to-mate", mate(view), table.best
    return "duck", table.best


def discard_scene(view: "View", card: int) -> "Fact":
    trump = view.table.trump
    suits = [view.cards & suit_cards(suit, trump) & ~(1 << card) for suit in range(4) if suit != trump]
    trumps = count(view.cards & suit_cards(trump, trump)) - (suit_of(card, trump) == trump)
    return "leaves", str(trumps), "suits" + str(3 - suits.count(0))


def discard_facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    trump = view.table.trump
    lone = [other for other in rivals if view.cards & suit_cards(suit_of(other, trump), trump) == 1 << other]
    only_aces = all(power(other, trump) == ACE for other in lone)
    if lone and only_aces and view.cards & suit_cards(suit_of(card, trump), trump) != 1 << card:
        yield "void-costs-ace", lone[0]
    yield from keeping_facts(view, card, rivals)


def keeping_facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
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
