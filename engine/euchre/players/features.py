"""A view as Expert's networks see it: the numbers of the inputs that are on.

Suits are renamed (trump, the other of its colour, then the two others) and seats count from the
one to act, so that positions which differ only by name are one position. A card's place in that
order is its *slot*. Before trump is made, the up card's suit stands in for it.

Any change here needs new weights, and the same change in the trainer's twin of this file.
"""

from ..actions import CALL, CALL_ALONE, ORDER, ORDER_ALONE, PASS
from ..cards import ACE, NONE, beating, cards_in, count, suit_cards, suit_of
from ..table import BIDDING, PLAYING
from ..view import View

BID_INPUTS, BID_OUTPUTS = 170, 9
PLAY_INPUTS, PLAY_OUTPUTS = 554, 27

# Slots of 9, 10, J, Q, K, A in each renamed suit. Trump is 0 to 7, from its nine up to the joker.
SLOTS_BY_SUIT = (b"\0\1\6\2\3\4", b"\x08\x09\5\x0a\x0b\x0c", b"\x0d\x0e\x0f\x10\x11\x12", b"\x13\x14\x15\x16\x17\x18")


def encode(view: View, actions: list[int]) -> tuple[list[int], list[int]]:
    """The inputs that are on, and the output that values each of the actions."""
    table = view.table
    bidding = table.phase == BIDDING
    trump = table.up_suit if bidding else table.trump
    third, fourth = trump ^ 1, trump ^ 2
    if _prominence(view, third) < _prominence(view, fourth):
        third, fourth = fourth, third
    order = [trump, 3 - trump, third, fourth]
    renamed = [order.index(suit) for suit in range(4)]
    slots = b"".join(SLOTS_BY_SUIT[name] for name in renamed) + b"\7"

    rules = table.rules
    on = [0] + [1 + slots[card] for card in cards_in(view.cards)]
    if rules.joker:
        on.append(26)
    if rules.stick_the_dealer:
        on.append(27)
    if rules.canadian_loner:
        on.append(28)
    for side in range(rules.sides):
        on.append(28 + side * 10 + min(view.needs(side), 10))
    if bidding:
        _add_bidding(on, view, slots, order)
        return on, [_bid_output(action, renamed) for action in actions]
    _add_contract(on, view, slots)
    _add_play(on, view, slots, order)
    return on, [slots[action] if action < PASS else 25 + (action != PASS) for action in actions]


def _prominence(view: View, suit: int) -> int:
    table = view.table
    return (table.up_suit == suit) << 12 | (view.cards >> suit * 6 & 63) << 6 | table.played >> suit * 6 & 63


def _bid_output(action: int, renamed: list[int]) -> int:
    if action < CALL:
        return 1 if action == ORDER else 5 if action == ORDER_ALONE else 0
    return (1 if action < CALL_ALONE else 5) + renamed[action & 3]


def _add_bidding(on: list[int], view: View, slots: bytes, order: list[int]) -> None:
    table, cards = view.table, view.cards
    rules = table.rules
    place = (view.seat - table.dealer - 1) % rules.seats
    on.append(59 + (table.round - 1) * 4 + place)
    on.append(67 + (place if table.round == 1 else 4) * 8 + slots[table.up])
    aces = 0
    for name, suit in enumerate(order):
        on.append(107 + name * 6 + count(cards & suit_cards(suit, suit)))
        on.append(131 + name * 4 + min(3, count(cards & suit_cards(suit, order[0]))))
        aces += cards >> suit * 6 + ACE & 1
    on.append(147 + aces)
    if rules.loners_left_leads:
        on.append(152)
    if rules.defend_alone:
        on.append(153)
    if view.needs() <= 4 and view.needs(1) <= 4:
        on.append(149 + view.needs() * 4 + view.needs(1))


def _add_contract(on: list[int], view: View, slots: bytes) -> None:
    table, me = view.table, view.seat
    seats = table.rules.seats
    maker, dealer = (table.maker - me) % seats, (table.dealer - me) % seats
    on.append(59 + (table.round - 1) * 16 + maker * 4 + dealer)
    on.append(91 + slots[table.up])
    if table.picked_up and not table.played >> table.up & 1:
        on.append(116 + dealer)
    if table.alone:
        on.append(120 + maker)
    if table.lone_defender != NONE:
        on.append(124 + (table.lone_defender - me) % seats)
    if view.discard != NONE:
        on.append(128 + slots[view.discard])
    if table.phase != PLAYING:
        on.append(152 + table.phase)
    made = table.makers_tricks()
    lost = sum(table.tricks) - made
    on.append(155 + table.allies(me, table.maker) * 20 + made * 4 + min(lost, 3))


def _add_play(on: list[int], view: View, slots: bytes, order: list[int]) -> None:
    table, me = view.table, view.seat
    seats, trump, active = table.rules.seats, table.trump, table.active
    on_table = len(table.plays) % active
    taken = len(table.plays) - on_table
    for index, card in enumerate(table.plays):
        seat = (table.players[index] - me) % seats
        on.append((195 if index < taken else 270) + seat * 25 + slots[card])
        if index < taken and not index % active:
            lead = 370 + seat * 4 + order.index(suit_of(card, trump))
            if lead not in on:
                on.append(lead)
    for name, suit in enumerate(order):
        members = suit_cards(suit, trump)
        on.append(386 + name * 7 + count(view.cards & members))
        on.append(414 + name * 9 + count(view.outstanding & members))
        for seat in range(1, seats):
            if table.voids[(me + seat) % seats] & members:
                on.append(446 + seat * 4 + name)
    for card in cards_in(view.masters()):
        on.append(462 + slots[card])
    if not on_table:
        on.append(487)
        return
    on.append(484 + (active - on_table) * 4 + (table.winner - me) % seats)
    on.append(500 + order.index(table.led))
    on.append(504 + slots[table.best])
    winners = beating(table.best, trump)
    for card in view.legal:
        if winners >> card & 1:
            on.append(529 + slots[card])
