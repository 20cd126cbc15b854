"""The twin of euchre.expert.features, for Numba. A test holds the two equal."""

import numpy as np

from euchre.actions import ORDER, ORDER_ALONE, PASS
from euchre.cards import ACE, NONE
from euchre.expert import features as f
from euchre.table import BIDDING, DEFENDING, PLAYING

from . import fast_rules as r
from .jit import Ints, count, is_alone, is_call, is_card, jit, lowest_bit

MOST_INPUTS = 80
NO_OUTPUT = f.PLAY_OUTPUTS  # its value is always 0

# A naming of the suits is trump * 2, plus 1 where the two suits of the other colour are swapped.
_ORDERS = [[trump, 3 - trump, trump ^ 1 + swap, trump ^ 2 - swap] for trump in range(4) for swap in range(2)]
_ORDER = np.array(_ORDERS)
_RENAMED = np.argsort(_ORDER)
_SLOT = np.array([[*b"".join(f.SLOTS_BY_SUIT[name] for name in renamed), 7] for renamed in _RENAMED])
_STANDING = np.array(list(f.STANDINGS_BY_SUIT))[_RENAMED]


@jit
def _prominence(state: Ints, suit: int) -> int:
    held = state[r.HELD + state[r.TURN]] >> suit * 6 & 63
    return int((state[r.UP_SUIT] == suit) << 12 | held << 6 | state[r.PLAYED] >> suit * 6 & 63)


@jit
def naming_of(state: Ints) -> int:
    trump = state[r.UP_SUIT] if state[r.PHASE] == BIDDING else state[r.TRUMP]
    return int(trump * 2 + (_prominence(state, trump ^ 1) < _prominence(state, trump ^ 2)))


@jit
def stage_of(state: Ints) -> int:
    if state[r.PHASE] == PLAYING:
        return min(f.FIRST_TRICK_STAGE + r.tricks_done(state), f.LAST_STAGE)
    return f.BID_STAGE if state[r.PHASE] == BIDDING else f.EXCHANGE_STAGE


@jit
def _higher(state: Ints, card: int) -> int:
    return count(r.ABOVE[state[r.TRUMP], card] & r.outstanding(state))


@jit
def _standing(state: Ints, naming: int, card: int) -> int:
    return int(_STANDING[naming, r.SUIT_OF[state[r.TRUMP], card]] + _higher(state, card))


@jit
def outputs_of(state: Ints, naming: int, action: int) -> tuple[int, int]:
    if is_card(action):
        return _SLOT[naming, action], f.BY_STANDING + _standing(state, naming, action)
    if state[r.PHASE] != BIDDING:
        return f.TO_KEEP_PARTNER if action == PASS else f.TO_DEFEND_ALONE, NO_OUTPUT
    if not is_call(action):
        return f.TO_CALL if action == ORDER else f.TO_CALL_ALONE if action == ORDER_ALONE else f.TO_PASS, NO_OUTPUT
    return (f.TO_CALL_ALONE if is_alone(action) else f.TO_CALL) + _RENAMED[naming, action & 3], NO_OUTPUT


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
    _add(on, f.ALWAYS)
    _add_cards(on, f.HELD, state[r.HELD + state[r.TURN]], naming)
    for rule in range(3):
        if state[r.HAS_JOKER + rule]:
            _add(on, f.HAS_JOKER + rule)
    for side in range(state[r.SIDES]):
        _add(on, f.NEEDS + side * 10 + min(_needs(state, side), 10) - 1)
    if state[r.PHASE] == BIDDING:
        _add_bidding(state, naming, on)
    else:
        _add_contract(state, naming, on)
        _add_play(state, naming, on)


@jit
def _add_bidding(state: Ints, naming: int, on: Ints) -> None:
    held, aces = state[r.HELD + state[r.TURN]], 0
    place = state[r.SEATS] - 1 - _from_me(state, state[r.DEALER])
    _add(on, f.TURN + (state[r.ROUND] - 1) * 4 + place)
    _add(on, f.OFFER + (place if state[r.ROUND] == 1 else 4) * 8 + _SLOT[naming, state[r.UP]])
    for name in range(4):
        suit = _ORDER[naming, name]
        _add(on, f.LENGTH_AS_TRUMP + name * 6 + count(held & r.SUIT_CARDS[suit, suit]))
        _add(on, f.LENGTH_BESIDE_UP + name * 4 + min(3, count(held & r.SUIT_CARDS[naming >> 1, suit])))
        aces += held >> suit * 6 + ACE & 1
    _add(on, f.ACES + aces)
    for rule in range(2):
        if state[r.LEFT_LEADS + rule]:
            _add(on, f.LEFT_LEADS + rule)
    if _needs(state, 0) <= 4 and _needs(state, 1) <= 4:
        _add(on, f.ENDGAME + (_needs(state, 0) - 1) * 4 + _needs(state, 1) - 1)


@jit
def _add_contract(state: Ints, naming: int, on: Ints) -> None:
    maker, dealer = _from_me(state, state[r.MAKER]), _from_me(state, state[r.DEALER])
    _add(on, f.CONTRACT + (state[r.ROUND] - 1) * 16 + maker * 4 + dealer)
    _add(on, f.UP + _SLOT[naming, state[r.UP]])
    if state[r.PICKED_UP] and not state[r.PLAYED] >> state[r.UP] & 1:
        _add(on, f.UP_HELD + dealer)
        _add(on, f.UP_STANDING + _higher(state, state[r.UP]))
    if state[r.ALONE]:
        _add(on, f.LONER + maker)
    if state[r.LONE_DEFENDER] != NONE:
        _add(on, f.LONE_DEFENDER + _from_me(state, state[r.LONE_DEFENDER]))
    if dealer == 0 and state[r.DISCARD] != NONE:
        _add(on, f.DISCARD + _SLOT[naming, state[r.DISCARD]])
    if state[r.PHASE] != PLAYING:
        _add(on, f.BEFORE_PLAY + (state[r.PHASE] != DEFENDING))
    made, lost = r.made_and_lost(state)
    _add(on, f.TRICKS + r.allies(state, state[r.TURN], state[r.MAKER]) * 20 + made * 4 + min(lost, 3))


@jit
def _add_play(state: Ints, naming: int, on: Ints) -> None:
    trump, active, held = state[r.TRUMP], state[r.ACTIVE], state[r.HELD + state[r.TURN]]
    taken = r.tricks_done(state) * active
    on_table = state[r.PLAY_COUNT] - taken
    leads, outstanding = 0, r.outstanding(state)
    for index in range(state[r.PLAY_COUNT]):
        seat = _from_me(state, state[r.PLAYERS + index])
        first = f.PLAYED + seat * 25 if index < taken else f.ON_TABLE + (seat - 1) * 25
        _add(on, first + _SLOT[naming, state[r.PLAYS + index]])
    for index in range(0, taken, active):
        suit = _RENAMED[naming, r.SUIT_OF[trump, state[r.PLAYS + index]]]
        lead = _from_me(state, state[r.PLAYERS + index]) * 4 + suit
        if not leads >> lead & 1:
            _add(on, f.LEADS + lead)
        leads |= 1 << lead
    for name in range(4):
        members = r.SUIT_CARDS[trump, _ORDER[naming, name]]
        _add(on, f.LENGTH + name * 7 + count(held & members))
        _add(on, f.UNSEEN + name * 9 + count(outstanding & members))
        for other in range(state[r.SEATS]):
            if other != state[r.TURN] and state[r.VOIDS + other] & members:
                _add(on, f.VOID + (_from_me(state, other) - 1) * 4 + name)
    winners = r.sensible(state) & r.BEATING[trump, state[r.BEST]] if on_table else 0
    while held:
        card = lowest_bit(held)
        _add(on, f.HELD_STANDING + (winners >> card & 1) * f.STANDINGS + _standing(state, naming, card))
        if not r.ABOVE[trump, card] & outstanding:
            _add(on, f.MASTER + _SLOT[naming, card])
        held &= held - 1
    if not on_table:
        _add(on, f.LEADING)
        return
    _add(on, f.WINNER + (active - on_table - 1) * 4 + _from_me(state, state[r.WINNER]))
    _add(on, f.LED + _RENAMED[naming, state[r.LED]])
    _add(on, f.BEST + _SLOT[naming, state[r.BEST]])
    _add(on, f.BEST_STANDING + (r.SUIT_OF[trump, state[r.BEST]] != trump) * 8 + _higher(state, state[r.BEST]))
    _add_cards(on, f.WINS, winners, naming)
