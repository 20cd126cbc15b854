"""How each kind of seat chooses in the trainer, and how a hand is played out."""

from typing import NamedTuple

import numpy as np

from euchre.actions import REDEAL
from euchre.cards import NONE
from euchre.expert.features import FOURTH_TRICK_STAGE
from euchre.points import POINT
from euchre.table import GOING_UNDER

from . import endgame, fast_manners, fast_odds, ordinary
from . import fast_rules as r
from .dealing import CARELESS, ORDINARY, STRANGER
from .fast_inputs import MOST_INPUTS, encode, naming_of, outputs_of, stage_of
from .fast_net import LANES, Snapshot, evaluate
from .jit import Floats, Ints, Rows, is_alone, jit, lowest_bit, uniform


class Scratch(NamedTuple):
    rows: Rows
    levels: Floats
    sums: Floats
    odds: Floats  # by result
    values: Floats  # by action, in points
    worths: Floats  # by situation and result
    outcomes: Ints  # by action
    state: Ints
    trial: Ints
    kinds: Ints  # by seat
    room: Ints


def scratch_for(nets: Snapshot, worths: Floats) -> Scratch:
    size = max(nets.shapes[..., 2].max(), MOST_INPUTS, r.STATE_SIZE) + 2 * LANES
    levels, sums, odds, values = np.zeros((4, size), np.float32)
    return Scratch(np.zeros(size, np.int32), levels, sums, odds, values, worths, *np.zeros((5, size), np.int64))


@jit
def is_expert(state: Ints, scratch: Scratch) -> bool:
    return bool(scratch.kinds[state[r.TURN]] <= CARELESS)


@jit
def options_of(state: Ints, scratch: Scratch) -> int:
    if state[r.PHASE] == GOING_UNDER:  # near enough to the players' rule of thumb: keep the suit on offer
        low = r.legal(state)
        return 1 << lowest_bit(low & ~(63 << 6 * state[r.UP_SUIT]) or low)
    if is_expert(state, scratch):
        return fast_manners.usual(state)
    options = r.sensible(state)
    return options & 1 << REDEAL or options


@jit
def think(nets: Snapshot, state: Ints, options: int, scratch: Scratch) -> None:
    """Leaves the networks' opinion in scratch.values. The last of `nets` is the ordinary player."""
    naming, imitates = naming_of(state), scratch.kinds[state[r.TURN]] == ORDINARY
    encode(state, naming, scratch.rows)
    evaluate(nets, len(nets.shapes) - 1 if imitates else 0, stage_of(state), scratch.rows, scratch.levels, scratch.sums)
    worths, kinds = scratch.worths[fast_odds.situation(state)], fast_odds.kinds(state)
    while options:
        action = lowest_bit(options)
        one, other = outputs_of(state, naming, action)
        if imitates:
            scratch.values[action] = (scratch.sums[one] + scratch.sums[other] * (other != NONE)) * ordinary.SCALE
        else:
            results = fast_odds.possible(state, action)
            fast_odds.find_odds(scratch.sums, one, other, results, kinds, scratch.odds)
            scratch.values[action] = fast_odds.value_of(scratch.odds, results, worths)
        options &= options - 1


@jit
def pick(state: Ints, options: int, scratch: Scratch, temperature: float) -> int:
    """The best action once each has Gumbel noise added, which makes a softmax draw."""
    best, most, kind = 0, -1e9, scratch.kinds[state[r.TURN]]
    while options:
        action = lowest_bit(options)
        merit = scratch.values[action]
        if kind <= CARELESS or (kind == STRANGER and is_alone(action)):
            merit -= fast_manners.cost(state, action) / POINT
        if temperature:
            merit -= temperature * np.log(1e-12 - np.log(1 - uniform()))
        if merit > most:
            best, most = action, merit
        options &= options - 1
    return best


@jit
def play_out(nets: Snapshot, state: Ints, action: int, scratch: Scratch) -> int:
    """The outcome if the action is taken, and everyone then takes their best."""
    trial, open_to_choice, checked = scratch.trial, True, False
    for field in range(r.STATE_SIZE):
        trial[field] = state[field]
    r.apply(trial, action)
    while fast_odds.outcome(trial) == NONE:
        options = r.legal(trial)
        if open_to_choice:
            options = options_of(trial, scratch)
        if options & options - 1 and not checked and stage_of(trial) == FOURTH_TRICK_STAGE:
            open_to_choice, checked = not endgame.foregone(trial, scratch.room), True
        if options & options - 1 and open_to_choice:
            think(nets, trial, options, scratch)
            r.apply(trial, pick(trial, options, scratch, 0.0))
        else:
            r.apply(trial, lowest_bit(options))
    return fast_odds.outcome(trial)
