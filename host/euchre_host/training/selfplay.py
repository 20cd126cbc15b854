"""Plays hands, and at each of Expert's decisions plays every action out on the true deal."""

from typing import NamedTuple

import numpy as np

from euchre.actions import CALL_ALONE, ORDER_ALONE, PASS
from euchre.cards import JOKER
from euchre.table import BIDDING

from . import fast_rules as r
from . import ordinary
from .decisions import Decisions, room_for
from .fast_inputs import encode, lowest_bit, naming_of, output_of
from .fast_net import WIDEST, Snapshot, evaluate
from .jit import Floats, Ints, jit
from .model import OUTPUTS_PER_POINT
from .stakes import worth

ALONE_COST = 0.22  # points: nobody likes to sit out, so going alone must gain more than this
_ORDINARY_PARTNER, _ORDINARY_OPPONENTS = 0.3, 0.3
_ORDINARY_IN_CUTTHROAT = 0.7  # for each other seat: at the table, one of them is always a person
_ORDINARY_TEMPERATURE = 1.5 * ordinary.TEMPERATURE  # a little more erratic than Normal, as people are
_UNKNOWN = -1


class _Scratch(NamedTuple):
    rows: Ints
    levels: Floats
    sums: Floats
    state: Ints
    trial: Ints
    outcomes: Ints  # by action
    nets: Ints  # each seat's bidding network; its play network is the next


def play(nets: Snapshot, chances: Floats, seats: int, hands: int, temperature: float, seed: list[int]) -> Decisions:
    """`nets` holds Expert's two networks, then the ordinary player's."""
    chance = np.random.default_rng(seed)
    levels, sums = np.zeros((2, WIDEST + 8), np.float32)
    scratch = _Scratch(np.zeros(WIDEST + 8, np.int64), levels, sums, *np.zeros((4, r.STATE_SIZE), np.int64))
    decisions = room_for(hands * 26)
    noise = chance.gumbel(size=(hands, 128)).astype(np.float32)
    decks = chance.permuted(np.tile(np.arange(JOKER + 1), (hands, 1)), axis=1)
    states, seating = _settings(chance, seats, hands), _seating(chance, seats, hands)
    size = _play_all(nets, chances, states, decks, seating, noise, temperature, scratch, decisions)
    return Decisions._make(field[:size] for field in decisions)


def _settings(chance: np.random.Generator, seats: int, hands: int) -> Ints:
    """Rules and scores: all of them at times, and the common ones most."""

    def sometimes(share: float) -> Ints:
        return (chance.random(hands) < share).astype(np.int64)

    states = np.zeros((hands, r.STATE_SIZE), np.int64)
    states[:, r.SEATS], states[:, r.SIDES] = seats, 2 if seats == 4 else 3
    states[:, r.STICK] = sometimes(0.6)
    if seats == 4:
        states[:, r.HAS_JOKER] = sometimes(0.25)
        states[:, r.CANADIAN] = np.where(states[:, r.HAS_JOKER], sometimes(0.5), sometimes(0.08))
        states[:, r.LEFT_LEADS], states[:, r.MAY_DEFEND] = sometimes(0.1), sometimes(0.1)
    any_score, endgame = chance.integers(1, 11, (hands, 3)), chance.integers(1, 5, (hands, 3))
    later = np.where(sometimes(0.25)[:, None], endgame, any_score)
    states[:, r.NEEDS : r.NEEDS + 3] = np.where(sometimes(0.3)[:, None], 10, later)
    states[:, r.DEALER] = chance.integers(seats, size=hands)
    return states


def _seating(chance: np.random.Generator, seats: int, hands: int) -> Ints:
    """Seat 0 is always Expert. An ordinary seat uses the networks from number 2."""
    seating = np.zeros((hands, 4), np.int64)
    if seats == 3:
        seating[:, 1:3] = chance.random((hands, 2)) < _ORDINARY_IN_CUTTHROAT
    else:
        seating[:, 1] = seating[:, 3] = chance.random(hands) < _ORDINARY_OPPONENTS
        seating[:, 2] = chance.random(hands) < _ORDINARY_PARTNER
        seating[:, 3] &= chance.random(hands) < 0.8
    return seating * 2


@jit
def _think(nets: Snapshot, state: Ints, scratch: _Scratch) -> int:
    """Leaves the values in scratch.sums, and returns the naming of the suits."""
    naming = naming_of(state)
    encode(state, naming, scratch.rows)
    net = scratch.nets[state[r.TURN]] + (state[r.PHASE] != BIDDING)
    evaluate(nets, net, scratch.rows, scratch.levels, scratch.sums)
    return naming


@jit
def _pick(state: Ints, naming: int, sums: Floats, noise: Floats, spread: float) -> int:
    """The best action once each has `spread` times its Gumbel noise added: a softmax draw."""
    options, best, most, at = r.sensible(state), 0, -1e9, 0
    while options:
        action = lowest_bit(options)
        value = sums[output_of(state, naming, action)] + spread * noise[at]
        if value > most:
            best, most = action, value
        options &= options - 1
        at += 1
    return best


@jit
def _play_out(nets: Snapshot, state: Ints, action: int, scratch: _Scratch) -> int:
    trial = scratch.trial
    for field in range(r.STATE_SIZE):
        trial[field] = state[field]
    r.apply(trial, action)
    while not r.settled(trial):
        options = r.sensible(trial)
        if options & options - 1:
            r.apply(trial, _pick(trial, _think(nets, trial, scratch), scratch.sums, scratch.sums, 0.0))
        else:
            r.apply(trial, lowest_bit(options))
    return r.outcome(trial)


@jit
def _record(nets: Snapshot, chances: Floats, scratch: _Scratch, known: int, out: Decisions, row: int) -> None:
    """Values every action. scratch.outcomes already has the outcome of `known`."""
    state = scratch.state
    naming, options = naming_of(state), r.sensible(state)
    encode(state, naming, scratch.rows)
    out.net[row] = state[r.PHASE] != BIDDING
    for at in range(scratch.rows[0] + 1):
        out.inputs[row, at] = scratch.rows[at]
    while options:
        action = lowest_bit(options)
        if action != known:
            scratch.outcomes[action] = _play_out(nets, state, action, scratch)
        value = worth(chances, state, state[r.TURN] % state[r.SIDES], scratch.outcomes[action])
        if action == ORDER_ALONE or action >= CALL_ALONE:
            value -= ALONE_COST
        output = output_of(state, naming, action)
        out.allowed[row, output], out.values[row, output] = True, value
        options &= options - 1


@jit
def _deal(state: Ints, deck: Ints) -> None:
    dealt = 0
    for card in deck:
        if card == JOKER and not state[r.HAS_JOKER]:
            continue
        if dealt == 5 * state[r.SEATS]:
            r.begin(state, state[r.DEALER], card)
            return
        state[r.HELD + dealt // 5] |= 1 << card
        dealt += 1


@jit
def _play_all(
    nets: Snapshot,
    chances: Floats,
    states: Ints,
    decks: Ints,
    seating: Ints,
    noise: Floats,
    temperature: float,
    scratch: _Scratch,
    out: Decisions,
) -> int:
    state, size = scratch.state, 0
    for hand in range(len(states)):
        for field in range(r.STATE_SIZE):
            state[field] = states[hand, field]
        for seat in range(4):
            scratch.nets[seat] = seating[hand, seat]
        _deal(state, decks[hand])
        expected, draws = _UNKNOWN, 0  # the outcome if everyone takes their best action from here
        while not r.settled(state):
            options = r.sensible(state)
            if not options & options - 1:
                r.apply(state, lowest_bit(options))
                continue
            expert = scratch.nets[state[r.TURN]] == 0
            naming = _think(nets, state, scratch)
            spread = OUTPUTS_PER_POINT * (temperature if expert else _ORDINARY_TEMPERATURE)
            best = _pick(state, naming, scratch.sums, scratch.sums, 0.0)
            action = _pick(state, naming, scratch.sums, noise[hand, draws % 120 :], spread)
            draws += 5 if action < PASS else 7
            if expert:
                scratch.outcomes[best] = expected
                _record(nets, chances, scratch, _UNKNOWN if expected == _UNKNOWN else best, out, size)
                expected = scratch.outcomes[action]
                size += 1
            elif action != best:
                expected = _UNKNOWN
            r.apply(state, action)
    return size
