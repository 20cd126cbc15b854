"""Plays hands, and at Expert's decisions plays the actions out on the true deal."""

from typing import NamedTuple

import numpy as np

from euchre.actions import DEFEND_ALONE
from euchre.cards import NONE
from euchre.expert.features import LAST_STAGE
from euchre.expert.manners import ALONE_COST
from euchre.points import POINT

from . import dealing, endgame, fast_manners, ordinary
from . import fast_rules as r
from .dealing import EXPERT, ORDINARY
from .decisions import Decisions, room_for
from .fast_inputs import NO_OUTPUT, encode, naming_of, outputs_of, stage_of
from .fast_net import WIDEST, Snapshot, evaluate
from .jit import Floats, Ints, is_alone, jit, lowest_bit, reseed, uniform
from .model import OUTPUTS_PER_POINT
from .stakes import worth

_STRANGER_TEMPERATURE = 0.05
_ORDINARY_TEMPERATURE = 1.5 * ordinary.TEMPERATURE  # a little more erratic than Normal, as people are
_CLEARLY_WORSE, _CLEARLY_WORSE_TRIED = 0.3, 0.35  # points, and the share of such actions that are played out
_LEVEL_KEPT = 0.2  # most actions end alike on a given deal. A share of those decisions stands for them all
_SOLVED, _LAYOUTS = 0.6, 32  # the share of trick four's decisions that are tried with open cards, and how often
_UNKNOWN = -1


class Study(NamedTuple):
    """What to learn from the hands."""

    shares: Floats  # of each stage's decisions
    temperature: float  # points: how freely Expert strays from its best action
    played_out: bool = True  # if not, an action's value is what Expert already thinks


class _Scratch(NamedTuple):
    rows: Ints
    levels: Floats
    sums: Floats
    values: Floats  # by action, in points
    outcomes: Ints  # by action
    state: Ints
    trial: Ints
    kinds: Ints  # by seat
    room: Ints


def play(nets: Snapshot, chances: Floats, seats: int, hands: int, study: Study, seed: list[int]) -> Decisions:
    """`nets` holds a player for each kind of seat."""
    chance = np.random.default_rng(seed)
    floats, ints = np.zeros((3, WIDEST + 8), np.float32), np.zeros((6, WIDEST + 8), np.int64)
    scratch, decisions = _Scratch(ints[0], *floats, *ints[1:]), room_for(int(hands * 5 * study.shares.sum()) + 30)
    states, kinds = dealing.settings(chance, seats, hands), dealing.seating(chance, seats, hands)
    reseed(int(chance.integers(1 << 32)))
    size = _play_all(nets, chances, states, dealing.decks(chance, hands), kinds, study, scratch, decisions)
    return decisions.only(slice(size))


@jit
def _options(state: Ints, scratch: _Scratch) -> int:
    return fast_manners.usual(state) if scratch.kinds[state[r.TURN]] == EXPERT else r.sensible(state)


@jit
def _think(nets: Snapshot, state: Ints, options: int, scratch: _Scratch) -> None:
    """Leaves the networks' opinion in scratch.values."""
    naming = naming_of(state)
    encode(state, naming, scratch.rows)
    evaluate(nets, scratch.kinds[state[r.TURN]], stage_of(state), scratch.rows, scratch.levels, scratch.sums)
    scratch.sums[NO_OUTPUT] = 0
    while options:
        action = lowest_bit(options)
        one, other = outputs_of(state, naming, action)
        scratch.values[action] = (scratch.sums[one] + scratch.sums[other]) / OUTPUTS_PER_POINT
        options &= options - 1


@jit
def _cost(state: Ints, action: int) -> float:
    """In points, less the part that the networks learn."""
    return (fast_manners.cost(state, action) - is_alone(action) * ALONE_COST) / POINT


@jit
def _pick(state: Ints, options: int, scratch: _Scratch, temperature: float) -> int:
    """The best action once each has Gumbel noise added, which makes a softmax draw."""
    best, most = 0, -1e9
    while options:
        action = lowest_bit(options)
        merit = scratch.values[action] - (_cost(state, action) if scratch.kinds[state[r.TURN]] == EXPERT else 0)
        if temperature:
            merit -= temperature * np.log(1e-12 - np.log(1 - uniform()))
        if merit > most:
            best, most = action, merit
        options &= options - 1
    return best


@jit
def _play_out(nets: Snapshot, state: Ints, action: int, scratch: _Scratch) -> int:
    trial, open_to_choice, checked = scratch.trial, True, False
    for field in range(r.STATE_SIZE):
        trial[field] = state[field]
    r.apply(trial, action)
    while not r.settled(trial):
        options = _options(trial, scratch) if open_to_choice else r.sensible(trial)
        if options & options - 1 and not checked and stage_of(trial) == LAST_STAGE:
            open_to_choice, checked = not endgame.foregone(trial, scratch.room), True
        if options & options - 1 and open_to_choice:
            _think(nets, trial, options, scratch)
            r.apply(trial, _pick(trial, options, scratch, 0.0))
        else:
            r.apply(trial, lowest_bit(options))
    return r.outcome(trial)


@jit
def _worth_trying(options: int, best: int, scratch: _Scratch) -> int:
    rest = options
    while rest:
        action = lowest_bit(rest)
        if scratch.values[action] < scratch.values[best] - _CLEARLY_WORSE and uniform() > _CLEARLY_WORSE_TRIED:
            options ^= 1 << action
        rest &= rest - 1
    return options


@jit
def _describe(state: Ints, options: int, scratch: _Scratch, out: Decisions, row: int) -> None:
    naming, place = naming_of(state), 0
    encode(state, naming, scratch.rows)
    out.stage[row] = stage_of(state)
    for at in range(scratch.rows[0] + 1):
        out.inputs[row, at] = scratch.rows[at]
    while options:
        action = lowest_bit(options)
        out.outputs[row, place, 0], out.outputs[row, place, 1] = outputs_of(state, naming, action)
        out.values[row, place], out.costs[row, place] = scratch.values[action], _cost(state, action)
        options &= options - 1
        place += 1


@jit
def _record(nets: Snapshot, chances: Floats, options: int, scratch: _Scratch, out: Decisions, row: int) -> bool:
    """Plays out each action whose outcome is unknown. Returns whether the decision was kept."""
    state, rest, level = scratch.state, options, True
    while rest:
        action = lowest_bit(rest)
        if scratch.outcomes[action] == _UNKNOWN:
            scratch.outcomes[action] = _play_out(nets, state, action, scratch)
        level &= scratch.outcomes[action] == scratch.outcomes[lowest_bit(options)]
        rest &= rest - 1
    if level and uniform() > _LEVEL_KEPT:
        return False
    out.weight[row] = 1 / _LEVEL_KEPT if level else 1
    rest = options
    while rest:
        action = lowest_bit(rest)
        value = worth(chances, state, state[r.TURN] % state[r.SIDES], scratch.outcomes[action])
        scratch.values[action] = value - is_alone(action) * ALONE_COST / POINT
        rest &= rest - 1
    _describe(state, options, scratch, out, row)
    return True


@jit
def _record_dominated(options: int, scratch: _Scratch, out: Decisions, row: int) -> bool:
    """Returns whether one of trick four's two cards is never better. That holds whoever sits there."""
    card = endgame.dominated(scratch.state, scratch.room, _LAYOUTS)
    if card != NONE:
        _describe(scratch.state, options, scratch, out, row)
        out.weight[row], out.dominated[row] = 0, card != lowest_bit(options)
    return card != NONE


@jit
def _play_all(
    nets: Snapshot,
    chances: Floats,
    states: Ints,
    decks: Ints,
    kinds: Ints,
    study: Study,
    scratch: _Scratch,
    out: Decisions,
) -> int:
    state, size = scratch.state, 0
    for hand in range(len(states)):
        for field in range(r.STATE_SIZE):
            state[field] = states[hand, field]
        for seat in range(4):
            scratch.kinds[seat] = kinds[hand, seat]
        dealing.deal(state, decks[hand])
        expected = _UNKNOWN  # the outcome if everyone takes their best action from here
        while not r.settled(state) and size + 1 < len(out.stage):
            options, kind = _options(state, scratch), scratch.kinds[state[r.TURN]]
            if not options & options - 1:
                r.apply(state, lowest_bit(options))
                continue
            _think(nets, state, options, scratch)
            erratic = _ORDINARY_TEMPERATURE if kind == ORDINARY else _STRANGER_TEMPERATURE
            best = _pick(state, options, scratch, 0.0)
            action = _pick(state, options, scratch, study.temperature if kind == EXPERT else erratic)
            for other in range(DEFEND_ALONE + 1):
                scratch.outcomes[other] = expected if other == best else _UNKNOWN
            if kind == EXPERT and uniform() < study.shares[stage_of(state)]:
                tried = _worth_trying(options, best, scratch)
                if not study.played_out:
                    _describe(state, options, scratch, out, size)
                    size += 1
                elif tried & tried - 1:
                    size += _record(nets, chances, tried, scratch, out, size)
            if study.played_out and stage_of(state) == LAST_STAGE and uniform() < _SOLVED:
                size += _record_dominated(options, scratch, out, size)
            expected = scratch.outcomes[action]
            r.apply(state, action)
    return size
