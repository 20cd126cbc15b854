"""The twin of euchre.players.features, for Numba. A test holds the two equal."""

import numpy as np

from euchre.actions import CALL, CALL_ALONE, ORDER, ORDER_ALONE, PASS
from euchre.cards import ACE, JOKER, NONE
from euchre.players.features import SLOTS_BY_SUIT
from euchre.table import BIDDING, PLAYING

from . import fast_rules as r
from .jit import Ints, jit

MOST_INPUTS = 80

# A naming of the suits is trump * 2, plus 1 where the two suits of the other colour are swapped.
_ORDERS = [[trump, 3 - trump, trump ^ 1 + swap, trump ^ 2 - swap] for trump in range(4) for swap in range(2)]
_ORDER = np.array(_ORDERS)
_RENAMED = np.argsort(_ORDER)
_SLOT = np.array([[*b"".join(SLOTS_BY_SUIT[name] for name in renamed), 7] for renamed in _RENAMED])


@jit
def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


@jit
def lowest_bit(mask: int) -> int:
    return count((mask & -mask) - 1)


@jit
def _prominence(state: Ints, suit: int) -> int:
    held = state[r.HELD + state[r.TURN]] >> suit * 6 & 63
    return int((state[r.UP_SUIT] == suit) << 12 | held << 6 | state[r.PLAYED] >> suit * 6 & 63)


@jit
def naming_of(state: Ints) -> int:
    trump = state[r.UP_SUIT] if state[r.PHASE] == BIDDING else state[r.TRUMP]
    return int(trump * 2 + (_prominence(state, trump ^ 1) < _prominence(state, trump ^ 2)))


@jit
def output_of(state: Ints, naming: int, action: int) -> int:
    if state[r.PHASE] != BIDDING:
        return int(_SLOT[naming, action] if action < PASS else 25 + (action != PASS))
    if action < CALL:
        return 1 if action == ORDER else 5 if action == ORDER_ALONE else 0
    return int((1 if action < CALL_ALONE else 5) + _RENAMED[naming, action & 3])


@jit
def _add(on: Ints, number: int) -> None:
    """on[0] counts the inputs, which follow it."""
    on[0] += 1
    on[on[0]] = number


@jit
def _add_cards(on: Ints, first: int, cards: int, naming: int) -> None:
    while cards:
        _add(on, first + _SLOT[naming, lowest_bit(cards)])
        cards &= cards - 1


@jit
def _from_me(state: Ints, seat: int) -> int:
    seat -= state[r.TURN]
    return int(seat + state[r.SEATS] if seat < 0 else seat)


@jit
def _needs(state: Ints, side: int) -> int:
    return int(state[r.NEEDS + (state[r.TURN] + side) % state[r.SIDES]])


@jit
def encode(state: Ints, naming: int, on: Ints) -> None:
    on[0] = 0
    _add(on, 0)
    _add_cards(on, 1, state[r.HELD + state[r.TURN]], naming)
    for rule in range(3):
        if state[r.HAS_JOKER + rule]:
            _add(on, 26 + rule)
    for side in range(state[r.SIDES]):
        _add(on, 28 + side * 10 + min(_needs(state, side), 10))
    if state[r.PHASE] == BIDDING:
        _add_bidding(state, naming, on)
    else:
        _add_contract(state, naming, on)
        _add_play(state, naming, on)


@jit
def _add_bidding(state: Ints, naming: int, on: Ints) -> None:
    held, aces = state[r.HELD + state[r.TURN]], 0
    place = state[r.SEATS] - 1 - _from_me(state, state[r.DEALER])
    _add(on, 59 + (state[r.ROUND] - 1) * 4 + place)
    _add(on, 67 + (place if state[r.ROUND] == 1 else 4) * 8 + _SLOT[naming, state[r.UP]])
    for name in range(4):
        suit = _ORDER[naming, name]
        _add(on, 107 + name * 6 + count(held & r.SUIT_CARDS[suit, suit]))
        _add(on, 131 + name * 4 + min(3, count(held & r.SUIT_CARDS[naming >> 1, suit])))
        aces += held >> suit * 6 + ACE & 1
    _add(on, 147 + aces)
    for rule in range(2):
        if state[r.LEFT_LEADS + rule]:
            _add(on, 152 + rule)
    if _needs(state, 0) <= 4 and _needs(state, 1) <= 4:
        _add(on, 149 + _needs(state, 0) * 4 + _needs(state, 1))


@jit
def _add_contract(state: Ints, naming: int, on: Ints) -> None:
    maker, dealer = _from_me(state, state[r.MAKER]), _from_me(state, state[r.DEALER])
    _add(on, 59 + (state[r.ROUND] - 1) * 16 + maker * 4 + dealer)
    _add(on, 91 + _SLOT[naming, state[r.UP]])
    if state[r.PICKED_UP] and not state[r.PLAYED] >> state[r.UP] & 1:
        _add(on, 116 + dealer)
    if state[r.ALONE]:
        _add(on, 120 + maker)
    if state[r.LONE_DEFENDER] != NONE:
        _add(on, 124 + _from_me(state, state[r.LONE_DEFENDER]))
    if dealer == 0 and state[r.DISCARD] != NONE:
        _add(on, 128 + _SLOT[naming, state[r.DISCARD]])
    if state[r.PHASE] != PLAYING:
        _add(on, 152 + state[r.PHASE])
    made, lost = r.made_and_lost(state)
    making = maker == 0 or (maker == 2 and state[r.SEATS] == 4)
    _add(on, 155 + making * 20 + made * 4 + min(lost, 3))


@jit
def _outstanding(state: Ints) -> int:
    known = state[r.HELD + state[r.TURN]] | state[r.PLAYED]
    if state[r.TURN] == state[r.DEALER] and state[r.DISCARD] != NONE:
        known |= 1 << state[r.DISCARD]
    if not state[r.PICKED_UP]:
        known |= 1 << state[r.UP]
    return int((1 << JOKER + state[r.HAS_JOKER]) - 1 & ~known)


@jit
def _add_play(state: Ints, naming: int, on: Ints) -> None:
    trump, active, held = state[r.TRUMP], state[r.ACTIVE], state[r.HELD + state[r.TURN]]
    on_table = state[r.PLAY_COUNT] % active
    taken = state[r.PLAY_COUNT] - on_table
    leads, outstanding = 0, _outstanding(state)
    for index in range(state[r.PLAY_COUNT]):
        seat = _from_me(state, state[r.PLAYERS + index])
        _add(on, (195 if index < taken else 270) + seat * 25 + _SLOT[naming, state[r.PLAYS + index]])
    for index in range(0, taken, active):
        suit = _RENAMED[naming, r.SUIT_OF[trump, state[r.PLAYS + index]]]
        lead = _from_me(state, state[r.PLAYERS + index]) * 4 + suit
        if not leads >> lead & 1:
            _add(on, 370 + lead)
        leads |= 1 << lead
    for name in range(4):
        members = r.SUIT_CARDS[trump, _ORDER[naming, name]]
        _add(on, 386 + name * 7 + count(held & members))
        _add(on, 414 + name * 9 + count(outstanding & members))
        for other in range(state[r.SEATS]):
            if other != state[r.TURN] and state[r.VOIDS + other] & members:
                _add(on, 446 + _from_me(state, other) * 4 + name)
    while held:
        card = lowest_bit(held)
        if not r.ABOVE[trump, card] & outstanding:
            _add(on, 462 + _SLOT[naming, card])
        held &= held - 1
    if not on_table:
        _add(on, 487)
        return
    _add(on, 484 + (active - on_table) * 4 + _from_me(state, state[r.WINNER]))
    _add(on, 500 + _RENAMED[naming, state[r.LED]])
    _add(on, 504 + _SLOT[naming, state[r.BEST]])
    _add_cards(on, 529, r.sensible(state) & r.BEATING[trump, state[r.BEST]], naming)
