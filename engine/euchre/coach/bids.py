"""Why to make trump, to pass, or to defend alone."""

from ..actions import CALL, ORDER, ORDER_ALONE, PASS, is_alone, makes_trump, suit_made
from ..cards import ACES, JACK, JOKER, LEFT_BOWER, above, cards_in, count, left_bower, power, suit_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


_THIN, _TEMPTING, _SOUND, _STRONG = 6, 8, 10, 12  # strengths


def _holding(view: "View", suit: int) -> tuple[int, int, int]:
    """Trumps, a bit each for the left, the right and the joker, and side aces. A dealer counts the card on offer."""
    table, cards = view.table, view.cards
    if table.round == 1 and view.seat == table.dealer and suit == table.up_suit:
        cards |= 1 << table.up
    trumps = min(5, count(cards & suit_cards(suit, suit)))
    bowers = cards >> left_bower(suit) & 1 | (cards >> suit * 6 + JACK & 1) << 1 | cards >> JOKER << 2
    return trumps, bowers, min(5 - trumps, count(cards & ACES & ~suit_cards(suit, suit)))


def _strength(view: "View", suit: int) -> int:
    """Two for a trump or a side ace, and two more for a bower. Most calls have 8 or more."""
    trumps, bowers, aces = _holding(view, suit)
    return 2 * (trumps + count(bowers) + aces)


def _described(view: "View", suit: int) -> "Fact":
    trumps, bowers, aces = _holding(view, suit)
    if not trumps:
        return "no-trump", CALL + suit, "aces" + str(aces)
    return "holding", CALL + suit, str(trumps), "bowers" + str(bowers), "aces" + str(aces)


def call_scene(view: "View", call: int) -> "Fact":
    return _described(view, suit_made(call, view.table.up_suit))


def call_facts(view: "View", call: int, rivals: list[int]) -> "Iterator[Fact]":
    table, suit = view.table, suit_made(call, view.table.up_suit)
    rival = rivals[0] if len(rivals) == 1 and makes_trump(rivals[0]) else call
    if suit_made(rival, view.table.up_suit) != suit:
        yield from _against_suit(view, suit, suit_made(rival, view.table.up_suit))
    if is_alone(call):
        if table.round == 1 and ORDER not in view.legal:
            yield ("must-alone",)
        yield ("alone-wins",) if 2 < view.needs() <= 4 else ("alone",)
        return
    if is_alone(rival) or (table.rules.seats == 4 and len(rivals) > 1 and _strength(view, suit) >= _STRONG):
        yield from _against_alone(view, suit)
    yield from _by_score(view, _strength(view, suit))
    yield from _by_seat(view, suit)


def _by_score(view: "View", worth: int) -> "Iterator[Fact]":
    table, theirs = view.table, view.needs(1)
    if PASS not in view.legal or table.rules.seats == 3:
        return
    if table.round == 1 and (view.seat ^ table.dealer) & 1 and 2 < theirs <= 4 and view.needs() <= 2 and worth <= _THIN:
        yield ("donate",)
    if theirs == 1 and worth < _SOUND:
        yield ("last-chance",)


def _by_seat(view: "View", suit: int) -> "Iterator[Fact]":
    table = view.table
    place = (view.seat - table.dealer) % table.rules.seats
    partners = table.rules.seats == 4
    with_dealer = not place or (partners and place == 2)
    if table.round == 1:
        yield "you-take" if not place else "partner-takes" if with_dealer else "they-take", table.up
        return
    if PASS not in view.legal:
        longest = max(_holding(view, other)[0] for other in range(4) if other != table.up_suit)
        yield ("stuck-longest",) if _holding(view, suit)[0] == longest else ("stuck",)
    if place and suit == 3 - table.up_suit and not with_dealer:
        yield "next", CALL + table.up_suit
    if place and suit != 3 - table.up_suit and with_dealer:
        yield "cross", CALL + table.up_suit, "red" if 0 < suit < 3 else "black"
    if PASS in view.legal:
        yield ("first-lead",) if place == 1 else ("before-them",) if place else ("last-word",)


def _against_suit(view: "View", suit: int, other: int) -> "Iterator[Fact]":
    ours, theirs = _holding(view, suit), _holding(view, other)
    if ours[0] > theirs[0]:
        yield "longer", CALL + other, str(theirs[0])
    if (count(ours[1]), ours[1]) > (count(theirs[1]), theirs[1]):
        yield "better-bowers", CALL + other, "bowers" + str(theirs[1])
    if ours[2] > theirs[2]:
        yield "more-aces", CALL + other, "aces" + str(theirs[2])


def _against_alone(view: "View", suit: int) -> "Iterator[Fact]":
    table = view.table
    bowers, weak = _holding(view, suit)[1], view.cards & ~suit_cards(suit, suit) & ~ACES
    if view.needs() <= 2:
        yield "no-need", str(view.needs())
    if table.round == 1 and (view.seat ^ table.dealer) & 1 and not view.cards & above(table.up, suit):
        yield "up-stops", table.up
    if not bowers & 2:
        yield ("no-right",)
    if count(weak) > (table.round == 1 and view.seat == table.dealer):  # a dealer discards one
        yield "loser", max(card % 6 << 5 | card for card in cards_in(weak)) & 31


def _best_other(view: "View") -> int:
    table = view.table
    held = [suit for suit in range(4) if suit != table.up_suit and view.cards >> 6 * suit & 63]
    suits = (table.rules.must_hold_trump and held) or [suit for suit in range(4) if suit != table.up_suit]
    return max(_strength(view, suit) << 2 | suit for suit in suits) & 3


def _on_offer(view: "View") -> int:
    return view.table.up_suit if view.table.round == 1 else _best_other(view)


def pass_scene(view: "View", _action: int) -> "Fact":
    return _described(view, _on_offer(view))


def pass_facts(view: "View", _action: int, _rivals: list[int]) -> "Iterator[Fact]":
    table, worth, other = view.table, _strength(view, _on_offer(view)), _best_other(view)
    place, partners = (view.seat - table.dealer) % table.rules.seats, table.rules.seats == 4
    against_dealer = place and not (partners and place == 2)
    if ORDER_ALONE in view.legal and ORDER not in view.legal and worth >= _TEMPTING:
        yield ("only-alone",)
    if table.round == 1 and against_dealer and power(table.up, table.up_suit) >= LEFT_BOWER:
        yield "gives-bower", table.up
    if table.round == 1 and _strength(view, other) >= max(_TEMPTING, worth + 1):
        yield "wait-first" if place == 1 else "better-suit", CALL + other
    if partners and view.needs(1) == 2 and worth >= _TEMPTING - 2:
        yield ("euchre-loses",)
    if table.round == 2:
        if against_dealer and table.rules.stick_the_dealer:
            yield ("stick-them",)
        if partners and place in (1, 2):
            yield ("partner-to-call",)
        yield ("throw-in",) if not place else ("no-help",) if partners else ("one-on-two",)
    elif not against_dealer:
        yield "partner-may-take" if place else "even-with", table.up
    else:
        if partners and place == 3 and worth >= _TEMPTING - 2:
            yield "third-seat", table.up
        yield ("lie-in-wait",) if worth >= _TEMPTING + 2 else ("gives-trump", table.up)


def defence_scene(view: "View", _answer: int) -> "Fact":
    return _described(view, view.table.trump)


def defence_facts(view: "View", answer: int, _rivals: list[int]) -> "Iterator[Fact]":
    yield ("lone-euchre",) if answer != PASS else ("two-will-do",) if view.needs() <= 2 else ("two-hands",)
