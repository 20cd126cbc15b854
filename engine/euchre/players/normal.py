"""Normal: a sound club player, who works from rules of thumb and counts the cards."""

from ..actions import CALL, CALL_ALONE, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS, REDEAL
from ..cards import (
    ACE,
    KING,
    LEFT_BOWER,
    LOW_TRUMP,
    NONE,
    above,
    beating,
    cards_in,
    count,
    left_bower,
    mask_of,
    power,
    suit_cards,
    suit_of,
)
from ..table import BIDDING, DEFENDING, DISCARDING
from ..view import View
from .maxims import highest, lowest

# Hands are valued in twentieths of a trick. This is each card's share, by its power.
_WORTH = bytes((0, 0, 0, 0, 1, 8, 0, 0, 10, 10, 0, 11, 12, 13, 16, 20, 23))
_TO_CALL, _TO_CALL_UNAIDED, _TO_GO_ALONE, _TO_DEFEND_ALONE = 41, 48, 58, 60


def choose(view: View) -> int:
    table = view.table
    if len(view.legal) == 1:
        return view.legal[0]
    if table.phase == BIDDING:
        return _bid(view)
    if table.phase == DEFENDING:
        strong = _worth(view.cards, table.trump) >= _TO_DEFEND_ALONE
        return DEFEND_ALONE if strong and DEFEND_ALONE in view.sensible() else PASS
    options = mask_of(view.legal)
    if table.phase == DISCARDING:
        return _discard(view.cards, options, table.trump)
    return _lead(view) if table.led == NONE else _follow(view, options)


def _worth(cards: int, trump: int) -> int:
    worth = sum(_WORTH[power(card, trump)] for card in cards_in(cards))
    if count(cards & suit_cards(trump, trump)) > 1:  # then a void is a chance to ruff
        worth += sum(3 for suit in range(4) if not cards & suit_cards(suit, trump))
    return worth


def _bid(view: View) -> int:
    table, legal = view.table, view.sensible()
    if REDEAL in legal:
        return REDEAL
    rules, up, up_suit = table.rules, table.up, table.up_suit
    with_dealer = view.seat % rules.sides == table.dealer % rules.sides
    if table.round == 2:
        # The dealer's side turned down that colour, so its bowers are likely to lie elsewhere.
        worth, suit = max(
            (_worth(view.cards, suit) + (4 if (suit == 3 - up_suit) != with_dealer else 0), suit)
            for suit in range(4)
            if suit != up_suit
        )
        call, alone = CALL + suit, CALL_ALONE + suit
    else:
        cards, call, alone = view.cards, ORDER, ORDER_ALONE
        if view.seat == table.dealer:
            cards ^= 1 << up | 1 << _discard(cards | 1 << up, cards, up_suit)
        worth = _worth(cards, up_suit) - (0 if with_dealer else _WORTH[power(up, up_suit)] * 2 // 3)
    if rules.joker:
        worth -= 3  # every other trump ranks one lower
    if alone in legal and worth >= _TO_GO_ALONE - (4 if view.needs(1) <= 2 < view.needs() else 0):
        return alone
    if table.round == 1 and view.seat ^ 2 == table.dealer and rules.seats == 4:
        worth += 4  # partner takes the up card
    bar = _TO_CALL if rules.seats == 4 else _TO_CALL_UNAIDED
    rivals_need = min(view.needs(side) for side in range(1, rules.sides))
    if rivals_need <= 2:
        bar += 3 if rivals_need == 2 else -3  # a euchre would lose the game; at one, so might a pass
    if call not in legal:
        return alone if worth >= _TO_CALL_UNAIDED + 4 else PASS
    return call if worth >= bar or PASS not in legal else PASS


def _discard(cards: int, options: int, trump: int) -> int:
    """The card missed least: low, from a short suit with no ace."""
    costs = []
    for card in cards_in(options):
        strength = power(card, trump)
        suit = cards & suit_cards(suit_of(card, trump), trump)
        cost = strength + 20 if strength >= ACE else strength + (0 if count(suit) == 1 else 5)
        costs.append(cost << 5 | card)
    return min(costs) & 31


def _throw(view: View, options: int) -> int:
    """A card for a trick that this seat is not trying to win."""
    trump = view.table.trump
    plain = options & ~suit_cards(trump, trump)
    losers = plain & ~view.masters()
    if losers and view.cards & suit_cards(trump, trump):
        return _discard(view.cards, losers, trump)
    return lowest(losers or plain or options, trump)


def _lead(view: View) -> int:
    table, cards = view.table, view.cards
    trump = table.trump
    trumps = cards & suit_cards(trump, trump)
    plain, masters, against = cards & ~trumps, view.masters(), view.enemy_trumps()
    if not plain:
        return highest(trumps, trump)
    if trumps and table.allies(view.seat, table.maker):
        unaided = table.alone or table.rules.seats == 3
        if unaided and count(plain) == 1 and (masters & trumps or not against):
            return highest(trumps, trump)  # the defenders must guess what to keep for the last trick
        if against and masters & trumps:
            return highest(trumps, trump)
        if against and not table.played & suit_cards(trump, trump):
            if view.seat != table.maker:
                return highest(trumps, trump)
            if count(trumps) > 2:
                return highest(trumps, trump) if unaided else lowest(trumps, trump)
    if masters & plain:
        return max(
            (count(view.outstanding & suit_cards(card // 6, trump)), card) for card in cards_in(masters & plain)
        )[1]
    return _discard(cards, plain, trump) if trumps else lowest(plain, trump)


def _follow(view: View, options: int) -> int:
    table = view.table
    trump, best = table.trump, table.best
    winners = options & beating(best, trump)
    threats, seat = 0, view.seat  # what enemies who have yet to play could follow with
    for _ in range(table.active - 1 - len(table.plays) % table.active):
        seat = table.after(seat)
        if not table.allies(seat, view.seat):
            threats |= view.may_hold(seat) & suit_cards(table.led, trump)
    if not winners:
        return _throw(view, options)
    safe = mask_of([card for card in cards_in(winners) if not threats & beating(card, trump)])
    if table.allies(view.seat, table.winner):
        strength = power(best, trump)
        if not safe or not threats & beating(best, trump) or strength == KING or strength >= LEFT_BOWER:
            return _throw(view, options & ~winners or options)
    card = lowest(safe or winners, trump)
    left = left_bower(trump)
    guarded = view.cards & suit_cards(trump, trump) == 1 << left | 1 << card and card != left
    if guarded and table.led != trump and power(card, trump) >= LOW_TRUMP and view.enemy_trumps() & above(left, trump):
        # Ruffing would leave the left bower bare, to fall to the right; an ally may take this trick.
        ally_to_play = table.rules.seats == 4 and table.active - len(table.plays) % table.active > 2
        if options & ~winners and (
            table.allies(view.seat, table.winner) or (ally_to_play and power(best, trump) < ACE)
        ):
            return _throw(view, options & ~winners)
    return card
