"""The twin of euchre.expert.encoding and its two sets of inputs, for Numba. A test holds the two equal."""

import numpy as np

from euchre.actions import GO_UNDER, PASS
from euchre.cards import ACE, NONE
from euchre.expert import features as f
from euchre.expert.encoding import SLOTS_BY_SUIT
from euchre.expert.features import FAR
from euchre.expert.playing_inputs import STANDINGS_BY_SUIT
from euchre.table import DEFENDING, PLAYING

from . import fast_rules as r
from .jit import Ints, Rows, count, is_alone, is_card, jit, lowest_bit, makes_trump, suit_made

MOST_INPUTS = 96

# A naming of the suits is trump * 2, plus 1 where the two suits of the other colour are swapped.
_ORDERS = [[trump, 3 - trump, trump ^ 1 + swap, trump ^ 2 - swap] for trump in range(4) for swap in range(2)]
_ORDER = np.array(_ORDERS)
_RENAMED = np.argsort(_ORDER)
_SLOT = np.array([[*b"".join(SLOTS_BY_SUIT[name] for name in renamed), 7] for renamed in _RENAMED])
_STANDING = np.array(list(STANDINGS_BY_SUIT))[_RENAMED]


@jit
def _prominence(state: Ints, suit: int) -> int:
    held = state[r.HELD + state[r.TURN]] >> suit * 6 & 63
    return int((state[r.UP_SUIT] == suit) << 12 | held << 6 | state[r.PLAYED] >> suit * 6 & 63)


@jit
def naming_of(state: Ints) -> int:
    trump = state[r.UP_SUIT] if state[r.TRUMP] == NONE else state[r.TRUMP]
    return int(trump * 2 + (_prominence(state, trump ^ 1) < _prominence(state, trump ^ 2)))


@jit
def stage_of(state: Ints) -> int:
    if state[r.PHASE] == PLAYING:
        return f.FIRST_TRICK_STAGE + r.tricks_done(state)
    return f.BID_STAGE if state[r.TRUMP] == NONE else f.EXCHANGE_STAGE


@jit
def _higher(state: Ints, card: int) -> int:
    return count(r.ABOVE[state[r.TRUMP], card] & r.outstanding(state))


@jit
def _standing(state: Ints, naming: int, card: int) -> int:
    return int(_STANDING[naming, r.SUIT_OF[state[r.TRUMP], card]] + _higher(state, card))


@jit
def outputs_of(state: Ints, naming: int, action: int) -> tuple[int, int]:
    if state[r.TRUMP] != NONE:
        if is_card(action):
            return 2 * _SLOT[naming, action], f.BY_STANDING + 2 * _standing(state, naming, action)
        answer = f.TO_KEEP_PARTNER if action == PASS else f.TO_DEFEND_ALONE
        return answer, answer
    if not makes_trump(action):
        return f.TO_GO_UNDER if action == GO_UNDER or is_card(action) else f.TO_PASS, NONE
    suit = _RENAMED[naming, suit_made(action, state[r.UP_SUIT])]
    return (f.TO_CALL_ALONE if is_alone(action) else f.TO_CALL) + 5 * suit, NONE


@jit
def _add(on: Rows, number: int) -> None:
    on[0] += 1
    on[on[0]] = number


@jit
def _add_cards(on: Rows, first: int, cards: int, naming: int) -> None:
    while cards:
        _add(on, first + _SLOT[naming, lowest_bit(cards)])
        cards &= cards - 1


@jit
def _from_me(state: Ints, seat: int) -> int:
    seat -= state[r.TURN]
    return int(seat + state[r.SEATS] if seat < 0 else seat)


@jit
def needs(state: Ints, side: int) -> int:
    """View.needs(), up to FAR."""
    return int(min(FAR, state[r.NEEDS + r.side_of(state, state[r.TURN] + side)]))


@jit
def encode(state: Ints, naming: int, on: Rows) -> None:
    on[0] = 0
    _add(on, f.ALWAYS)
    _add_cards(on, f.HELD, state[r.HELD + state[r.TURN]], naming)
    for rule in range(r.DEALER - r.HAS_JOKER):
        if state[r.HAS_JOKER + rule]:
            _add(on, f.HAS_JOKER + rule)
    for side in range(state[r.SIDES]):
        _add(on, f.NEEDS + side * FAR + needs(state, side) - 1)
    if state[r.WENT_UNDER] != NONE:
        _add(on, f.WENT_UNDER + _from_me(state, state[r.WENT_UNDER]))
    if state[r.TRUMP] == NONE:
        _add_bidding(state, naming, on)
    else:
        _add_contract(state, naming, on)
        _add_play(state, naming, on)


@jit
def _add_bidding(state: Ints, naming: int, on: Rows) -> None:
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
    if needs(state, 0) <= 4 and needs(state, 1) <= 4:
        _add(on, f.ENDGAME + (needs(state, 0) - 1) * 4 + needs(state, 1) - 1)


@jit
def _add_contract(state: Ints, naming: int, on: Rows) -> None:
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
    _add_cards(on, f.PUT_AWAY, state[r.PUT_AWAY + state[r.TURN]], naming)
    if state[r.PHASE] != PLAYING:
        _add(on, f.BEFORE_PLAY + state[r.PHASE] - DEFENDING)
    made, lost = r.made_and_lost(state)
    _add(on, f.TRICKS + r.allies(state, state[r.TURN], state[r.MAKER]) * 25 + made * 5 + lost)


@jit
def _add_signs(state: Ints, naming: int, other: int, on: Rows) -> None:
    """What another seat has shown. Each input is written, and counted only if it is on, which saves a branch."""
    seat, voids, yielded = _from_me(state, other) - 1, state[r.VOIDS + other], state[r.YIELDED + other]
    for name in range(4):
        suit = _ORDER[naming, name]
        on[on[0] + 1] = f.VOID + seat * 4 + name
        on[0] += voids & r.SUIT_CARDS[state[r.TRUMP], suit] != 0
        on[on[0] + 1] = f.YIELDED + seat * 5 + name
        on[0] += yielded >> suit & 1
    on[on[0] + 1] = f.YIELDED + seat * 5 + 4
    on[0] += yielded >> 4


@jit
def _add_play(state: Ints, naming: int, on: Rows) -> None:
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
        if other != state[r.TURN]:
            _add_signs(state, naming, other, on)
    winners = r.legal(state) & r.BEATING[trump, state[r.BEST]] if on_table else 0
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
