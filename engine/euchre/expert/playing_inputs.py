"""The inputs and outputs of the networks for all that follows the bidding."""

from ..actions import PASS
from ..cards import NONE, above, beating, cards_in, count, suit_cards
from ..table import DEFENDING, PLAYING
from ..view import View
from . import features as f

_SUIT_OF_SLOT = b"\0\0\0\0\0\0\0\0\1\1\1\1\1\2\2\2\2\2\2\3\3\3\3\3\3"
STANDINGS_BY_SUIT = b"\0\x08\x0e\x14"  # where each renamed suit's start


def add(on: list[int], view: View, slots: bytes, order: list[int], actions: list[int]) -> list[tuple[int, int]]:
    """Returns each action's groups of outputs."""
    table, trump = view.table, view.table.trump
    _add_contract(on, view, slots)
    _add_history(on, view, slots)
    _add_play(on, view, slots, order)
    outputs, held = [], cards_in(view.cards)
    winners = 0 if table.led == NONE else beating(table.best, trump)
    for card in held:
        slot, higher = slots[card], count(above(card, trump) & view.outstanding)
        standing = STANDINGS_BY_SUIT[_SUIT_OF_SLOT[slot]] + higher
        wins = winners >> card & 1 and card in view.legal
        on.append(f.HELD_STANDING + wins * f.STANDINGS + standing)
        if wins:
            on.append(f.WINS + slot)
        if not higher:
            on.append(f.MASTER + slot)
        outputs.append((2 * slot, f.BY_STANDING + 2 * standing))
    if table.phase == DEFENDING:
        answers = [f.TO_KEEP_PARTNER if action == PASS else f.TO_DEFEND_ALONE for action in actions]
        return list(zip(answers, answers))
    return [outputs[held.index(action)] for action in actions]


def _add_contract(on: list[int], view: View, slots: bytes) -> None:
    table, me = view.table, view.seat
    seats = table.rules.seats
    maker, dealer = (table.maker - me) % seats, (table.dealer - me) % seats
    on.append(f.CONTRACT + (table.round - 1) * 16 + maker * 4 + dealer)
    on.append(f.UP + slots[table.up])
    if table.picked_up and not table.played >> table.up & 1:
        on.append(f.UP_HELD + dealer)
        on.append(f.UP_STANDING + count(above(table.up, table.trump) & view.outstanding))
    if table.alone:
        on.append(f.LONER + maker)
    if table.lone_defender != NONE:
        on.append(f.LONE_DEFENDER + (table.lone_defender - me) % seats)
    for card in cards_in(view.buried | (0 if view.discard == NONE else 1 << view.discard)):
        on.append(f.PUT_AWAY + slots[card])
    if table.phase != PLAYING:
        on.append(f.BEFORE_PLAY + table.phase - DEFENDING)
    made = table.makers_tricks()
    on.append(f.TRICKS + table.allies(me, table.maker) * 25 + made * 5 + sum(table.tricks) - made)


def _add_history(on: list[int], view: View, slots: bytes) -> None:
    table = view.table
    seats, active, played = table.rules.seats, table.active, len(table.plays)
    taken = played - played % active
    for index in range(played):
        player, slot = table.players[index], slots[table.plays[index]]
        seat, suit, number = (player - view.seat) % seats, _SUIT_OF_SLOT[slot], f.ALWAYS
        on.append((f.PLAYED + seat * 25 if index < taken else f.ON_TABLE + (seat - 1) * 25) + slot)
        if not index % active:
            led, best, winner = suit, slot, player
            if index < taken:
                number = f.LEADS + seat * 4 + suit
        elif slot > best if suit == _SUIT_OF_SLOT[best] else not suit:
            best, winner = slot, player
        elif seat and _SUIT_OF_SLOT[best] == led and not table.allies(player, winner):
            number = f.YIELDED + (seat - 1) * 5 + (suit if suit == led else 4)
        if number not in on:
            on.append(number)


def _add_play(on: list[int], view: View, slots: bytes, order: list[int]) -> None:
    table, me = view.table, view.seat
    seats, trump, active = table.rules.seats, table.trump, table.active
    on_table = len(table.plays) % active
    for name, suit in enumerate(order):
        members = suit_cards(suit, trump)
        on.append(f.LENGTH + name * 7 + count(view.cards & members))
        on.append(f.UNSEEN + name * 9 + count(view.outstanding & members))
        for seat in range(1, seats):
            if table.voids[(me + seat) % seats] & members:
                on.append(f.VOID + (seat - 1) * 4 + name)
    if not on_table:
        on.append(f.LEADING)
        return
    best = table.best
    on.append(f.WINNER + (active - on_table - 1) * 4 + (table.winner - me) % seats)
    on.append(f.LED + order.index(table.led))
    on.append(f.BEST + slots[best])
    on.append(f.BEST_STANDING + (slots[best] >= 8) * 8 + count(above(best, trump) & view.outstanding))
