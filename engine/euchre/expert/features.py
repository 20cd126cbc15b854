"""A view as Expert's networks see it: the numbers of the inputs that are on.

Suits are renamed (trump, the other of its colour, then the two others) and seats count from the
one to act, so that positions which differ only by name are one position. A card's place in that
order is its *slot*. Before trump is made, the up card's suit stands in for it. A card's *standing*
is its suit and how many outstanding cards are above it, which late in a hand says more than its rank.

Any change here needs new weights, and the same change in the trainer's twin of this file.
"""

from ..actions import ORDER, ORDER_ALONE, PASS, is_alone, is_call
from ..cards import ACE, NONE, above, beating, cards_in, count, suit_cards, suit_of
from ..table import BIDDING, DEFENDING, PLAYING
from ..view import View

# Where each group of inputs starts, and what is added to that. These are for both networks.
ALWAYS = 0
HELD = 1  # slot
HAS_JOKER, STICK, CANADIAN = 26, 27, 28
NEEDS = 29  # side * 10 + the points that it needs, from 1 to 10, less one

# For bidding. A place counts from the dealer's left.
TURN = 59  # (round - 1) * 4 + place
OFFER = 67  # (place, or 4 in round two) * 8 + the up card's slot
LENGTH_AS_TRUMP = 107  # suit * 6 + cards held
LENGTH_BESIDE_UP = 131  # suit * 4 + cards held, up to 3
ACES = 147  # aces held
LEFT_LEADS, MAY_DEFEND = 152, 153
ENDGAME = 154  # (our needs - 1) * 4 + theirs - 1, when neither is over 4
BID_INPUTS = 170

# For everything after it
CONTRACT = 59  # (round - 1) * 16 + maker * 4 + dealer
UP = 91  # slot
UP_HELD = 116  # dealer
LONER = 120  # seat
LONE_DEFENDER = 124  # seat
DISCARD = 128  # slot
BEFORE_PLAY = 153  # 0 to answer a loner, 1 to discard
TRICKS = 155  # 20 for the makers + their tricks * 4 + the defenders', up to 3
PLAYED = 195  # seat * 25 + slot, in tricks that are over
ON_TABLE = 295  # (seat - 1) * 25 + slot
LEADS = 370  # seat * 4 + suit, in tricks that are over
LENGTH = 386  # suit * 7 + cards held
UNSEEN = 414  # suit * 9 + cards outstanding
VOID = 450  # (seat - 1) * 4 + suit
MASTER = 462  # slot
LEADING = 487
WINNER = 488  # seats still to play after this one * 4 + the seat that is winning
LED = 500  # suit
BEST = 504  # slot
WINS = 529  # slot, of each legal card that would take the lead in the trick
HELD_STANDING = 554  # STANDINGS for a card that would take the lead + standing
BEST_STANDING = 606  # 8 for a plain card + the outstanding cards above it
UP_STANDING = 622  # the outstanding cards above it, while the dealer holds it
PLAY_INPUTS = 630

STANDINGS = 26

# Outputs. A card is worth the sum of two: one for its slot and one for its standing.
TO_PASS, TO_CALL, TO_CALL_ALONE, BID_OUTPUTS = 0, 1, 5, 9  # suit
TO_KEEP_PARTNER, TO_DEFEND_ALONE, BY_STANDING, PLAY_OUTPUTS = 25, 26, 27, 53

# Each stage of a hand has later layers of its own. Tricks two to four follow the first.
BID_STAGE, EXCHANGE_STAGE, FIRST_TRICK_STAGE, LAST_STAGE, STAGES = 0, 1, 2, 5, 6

# Slots of 9, 10, J, Q, K, A in each renamed suit. Trump is 0 to 7, from its nine up to the joker.
SLOTS_BY_SUIT = (b"\0\1\6\2\3\4", b"\x08\x09\5\x0a\x0b\x0c", b"\x0d\x0e\x0f\x10\x11\x12", b"\x13\x14\x15\x16\x17\x18")
STANDINGS_BY_SUIT = b"\0\x08\x0e\x14"  # where each renamed suit's start


def stage(view: View) -> int:
    table = view.table
    if table.phase == PLAYING:
        return min(FIRST_TRICK_STAGE + len(table.plays) // table.active, LAST_STAGE)
    return BID_STAGE if table.phase == BIDDING else EXCHANGE_STAGE


def encode(view: View, actions: list[int]) -> tuple[list[int], list[list[int]]]:
    """The inputs that are on, and for each of the actions the outputs whose sum is its value."""
    table = view.table
    bidding = table.phase == BIDDING
    trump = table.up_suit if bidding else table.trump
    third, fourth = trump ^ 1, trump ^ 2
    if _prominence(view, third) < _prominence(view, fourth):
        third, fourth = fourth, third
    order = [trump, 3 - trump, third, fourth]
    renamed = [order.index(suit) for suit in range(4)]
    slots = b"".join(SLOTS_BY_SUIT[name] for name in renamed) + b"\7"

    rules, held = table.rules, cards_in(view.cards)
    on = [ALWAYS] + [HELD + slots[card] for card in held]
    if rules.joker:
        on.append(HAS_JOKER)
    if rules.stick_the_dealer:
        on.append(STICK)
    if rules.canadian_loner:
        on.append(CANADIAN)
    for side in range(rules.sides):
        on.append(NEEDS + side * 10 + min(_needs(view, side), 10) - 1)
    if bidding:
        _add_bidding(on, view, slots, order)
        return on, [[_bid_output(action, renamed)] for action in actions]
    _add_contract(on, view, slots)
    _add_play(on, view, slots, order)
    outputs = {PASS: [TO_KEEP_PARTNER]}
    winners = 0 if table.led == NONE else beating(table.best, trump)
    for card in held:
        higher = count(above(card, trump) & view.outstanding)
        standing = STANDINGS_BY_SUIT[renamed[suit_of(card, trump)]] + higher
        wins = winners >> card & 1 and card in view.legal
        on.append(HELD_STANDING + wins * STANDINGS + standing)
        if wins:
            on.append(WINS + slots[card])
        if not higher:
            on.append(MASTER + slots[card])
        outputs[card] = [slots[card], BY_STANDING + standing]
    return on, [outputs.get(action) or [TO_DEFEND_ALONE] for action in actions]


def _needs(view: View, side: int) -> int:
    """With a lead, the networks would donate. Where that may give up 4 and not 2, they bid as at the start."""
    risks_4 = view.table.rules.super_euchre and view.table.phase == BIDDING and view.needs(1) > 2
    return 10 if risks_4 else view.needs(side)


def _prominence(view: View, suit: int) -> int:
    table = view.table
    return (table.up_suit == suit) << 12 | (view.cards >> suit * 6 & 63) << 6 | table.played >> suit * 6 & 63


def _bid_output(action: int, renamed: list[int]) -> int:
    if not is_call(action):
        return TO_CALL if action == ORDER else TO_CALL_ALONE if action == ORDER_ALONE else TO_PASS
    return (TO_CALL_ALONE if is_alone(action) else TO_CALL) + renamed[action & 3]


def _add_bidding(on: list[int], view: View, slots: bytes, order: list[int]) -> None:
    table, cards = view.table, view.cards
    rules = table.rules
    place = (view.seat - table.dealer - 1) % rules.seats
    on.append(TURN + (table.round - 1) * 4 + place)
    on.append(OFFER + (place if table.round == 1 else 4) * 8 + slots[table.up])
    aces = 0
    for name, suit in enumerate(order):
        on.append(LENGTH_AS_TRUMP + name * 6 + count(cards & suit_cards(suit, suit)))
        on.append(LENGTH_BESIDE_UP + name * 4 + min(3, count(cards & suit_cards(suit, order[0]))))
        aces += cards >> suit * 6 + ACE & 1
    on.append(ACES + aces)
    if rules.loners_left_leads:
        on.append(LEFT_LEADS)
    if rules.defend_alone:
        on.append(MAY_DEFEND)
    if _needs(view, 0) <= 4 and _needs(view, 1) <= 4:
        on.append(ENDGAME + (view.needs() - 1) * 4 + _needs(view, 1) - 1)


def _add_contract(on: list[int], view: View, slots: bytes) -> None:
    table, me = view.table, view.seat
    seats = table.rules.seats
    maker, dealer = (table.maker - me) % seats, (table.dealer - me) % seats
    on.append(CONTRACT + (table.round - 1) * 16 + maker * 4 + dealer)
    on.append(UP + slots[table.up])
    if table.picked_up and not table.played >> table.up & 1:
        on.append(UP_HELD + dealer)
        on.append(UP_STANDING + count(above(table.up, table.trump) & view.outstanding))
    if table.alone:
        on.append(LONER + maker)
    if table.lone_defender != NONE:
        on.append(LONE_DEFENDER + (table.lone_defender - me) % seats)
    if view.discard != NONE:
        on.append(DISCARD + slots[view.discard])
    if table.phase != PLAYING:
        on.append(BEFORE_PLAY + (table.phase != DEFENDING))
    made = table.makers_tricks()
    lost = sum(table.tricks) - made
    if lost == 3 and not table.decided():  # against a super euchre the makers need one trick of two, as at 2 to 1
        made, lost = 2, 1
    on.append(TRICKS + table.allies(me, table.maker) * 20 + made * 4 + min(lost, 3))


def _add_play(on: list[int], view: View, slots: bytes, order: list[int]) -> None:
    table, me = view.table, view.seat
    seats, trump, active = table.rules.seats, table.trump, table.active
    on_table = len(table.plays) % active
    taken = len(table.plays) - on_table
    for index, card in enumerate(table.plays):
        seat = (table.players[index] - me) % seats
        on.append((PLAYED + seat * 25 if index < taken else ON_TABLE + (seat - 1) * 25) + slots[card])
        if index < taken and not index % active:
            lead = LEADS + seat * 4 + order.index(suit_of(card, trump))
            if lead not in on:
                on.append(lead)
    for name, suit in enumerate(order):
        members = suit_cards(suit, trump)
        on.append(LENGTH + name * 7 + count(view.cards & members))
        on.append(UNSEEN + name * 9 + count(view.outstanding & members))
        for seat in range(1, seats):
            if table.voids[(me + seat) % seats] & members:
                on.append(VOID + (seat - 1) * 4 + name)
    if not on_table:
        on.append(LEADING)
        return
    best = table.best
    on.append(WINNER + (active - on_table - 1) * 4 + (table.winner - me) % seats)
    on.append(LED + order.index(table.led))
    on.append(BEST + slots[best])
    on.append(BEST_STANDING + (suit_of(best, trump) != trump) * 8 + count(above(best, trump) & view.outstanding))
