"""Plays hands, and at Expert's decisions plays the actions out on the true deal."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from euchre.actions import GO_UNDER
from euchre.cards import NONE
from euchre.expert.features import FOURTH_TRICK_STAGE
from euchre.expert.manners import PROHIBITIVE_COST
from euchre.points import POINT
from euchre.table import BIDDING, DEFENDING, GIVING, GOING_UNDER, SHEDDING

from . import dealing, endgame, fast_manners, fast_odds, ordinary
from . import fast_rules as r
from .choosing import Scratch, is_expert, options_of, pick, play_out, scratch_for, think
from .dealing import CARELESS, EXPERT, ORDINARY
from .decisions import Decisions, room_for
from .fast_inputs import encode, naming_of, outputs_of, stage_of
from .fast_net import Snapshot
from .jit import Floats, Ints, jit, lowest_bit, reseed, uniform

# In points, by kind of seat. The ordinary player is a little more erratic than Normal, as people are.
_TEMPERATURES = np.array([0, 0.25, 0.05, 1.5 * ordinary.TEMPERATURE])
_CLEARLY_WORSE, _CLEARLY_WORSE_TRIED = 0.3, 0.3  # points, and the share of such actions that are played out
_LEVEL_KEPT = 0.25  # most actions end alike on a given deal. A share of those decisions stands for them all
_FORCED_KEPT, _FORCED_WEIGHT = 0.12, 2.0  # a forced move teaches only the odds
_LAYOUTS = 32  # on which a decision of trick four is tried with open cards
_LIKENESS_WITH_ORDINARY = 0.25

Dealing = Callable[[np.random.Generator, int, int], Ints]


class Study(NamedTuple):
    """What to learn from the hands."""

    shares: Floats  # of each stage's decisions
    temperature: float  # points: how freely Expert strays from its best action
    solved: float  # the share of trick four's decisions that are tried with open cards


def play(
    nets: Snapshot, worths: Floats, settings: Dealing, seats: int, hands: int, study: Study, seed: list[int]
) -> Decisions:
    """`nets` holds Expert and then the ordinary player."""
    chance = np.random.default_rng(seed)
    states, kinds = settings(chance, seats, hands), dealing.seating(chance, seats, hands)
    reseed(int(chance.integers(1 << 32)))
    out = room_for(int(hands * 1.5 * study.shares.sum()) + 30)
    size = _play_all(nets, states, dealing.decks(chance, hands), kinds, study, scratch_for(nets, worths), out)
    return out.only(slice(size))


@jit
def _worth_trying(options: int, best: int, scratch: Scratch) -> int:
    rest = options
    while rest:
        action = lowest_bit(rest)
        if scratch.values[action] < scratch.values[best] - _CLEARLY_WORSE and uniform() > _CLEARLY_WORSE_TRIED:
            options ^= 1 << action
        rest &= rest - 1
    return options


@jit
def _describe(options: int, scratch: Scratch, out: Decisions, row: int) -> None:
    state, place = scratch.state, 0
    naming, sensible = naming_of(state), r.sensible(state)
    encode(state, naming, scratch.rows)
    out.stage[row], out.situation[row] = stage_of(state), fast_odds.situation(state)
    for seat in range(state[r.SEATS]):
        if scratch.kinds[seat] == ORDINARY:
            out.likeness[row] = _LIKENESS_WITH_ORDINARY
    for at in range(scratch.rows[0] + 1):
        out.inputs[row, at] = scratch.rows[at]
    while options:
        action = lowest_bit(options)
        out.outputs[row, place, 0], out.outputs[row, place, 1] = outputs_of(state, naming, action)
        out.possible[row, place] = fast_odds.possible(state, action)
        if scratch.outcomes[action] != NONE:
            out.results[row, place] = fast_odds.result_of(state, scratch.outcomes[action])
        out.costs[row, place] = (
            fast_manners.cost(state, action) if sensible >> action & 1 else PROHIBITIVE_COST
        ) / POINT
        options &= options - 1
        place += 1


@jit
def _record(nets: Snapshot, options: int, scratch: Scratch, out: Decisions, row: int) -> bool:
    """Plays out each action whose outcome is unknown. Returns whether the decision was kept."""
    rest, level = options, True
    while rest:
        action = lowest_bit(rest)
        if scratch.outcomes[action] == NONE:
            scratch.outcomes[action] = play_out(nets, scratch.state, action, scratch)
        level &= scratch.outcomes[action] == scratch.outcomes[lowest_bit(options)]
        rest &= rest - 1
    if not options & options - 1:
        out.weight[row] = _FORCED_WEIGHT
    elif level and uniform() > _LEVEL_KEPT:
        return False
    else:
        out.weight[row] = 1 / _LEVEL_KEPT if level else 1
    _describe(options, scratch, out, row)
    return True


@jit
def _record_dominated(options: int, scratch: Scratch, out: Decisions, row: int) -> bool:
    """Returns whether one of trick four's two cards is never better. That holds whoever sits there."""
    card = endgame.dominated(scratch.state, scratch.room, _LAYOUTS)
    if card != NONE:
        _describe(options, scratch, out, row)
        out.weight[row], out.dominated[row] = 0, card != lowest_bit(options)
    return card != NONE


@jit
def _is_studied(state: Ints, study: Study) -> bool:
    """The decisions that only a house rule brings are rare, so none is passed over."""
    rare = state[r.PHASE] in (GOING_UNDER, DEFENDING, GIVING, SHEDDING)
    return rare or uniform() < study.shares[stage_of(state)]


@jit
def _play_all(
    nets: Snapshot, states: Ints, decks: Ints, kinds: Ints, study: Study, scratch: Scratch, out: Decisions
) -> int:
    state, size = scratch.state, 0
    for hand in range(len(states)):
        for field in range(r.STATE_SIZE):
            state[field] = states[hand, field]
        for seat in range(4):
            scratch.kinds[seat] = kinds[hand, seat]
        dealing.deal(state, decks[hand])
        expected = NONE  # the outcome if everyone takes their best action from here
        while fast_odds.outcome(state) == NONE and size + 1 < len(out.stage):
            options, kind = options_of(state, scratch), scratch.kinds[state[r.TURN]]
            studied = is_expert(state, scratch) and _is_studied(state, study)
            # The coach prices a needless loner too, though Expert never chooses one.
            every = r.legal(state) if kind <= CARELESS and state[r.PHASE] in (BIDDING, DEFENDING) else options
            best = action = lowest_bit(options)
            if every & every - 1:
                think(nets, state, every, scratch)
                best = pick(state, options, scratch, 0.0)
                temperature = study.temperature if kind == EXPERT else _TEMPERATURES[kind]
                action = pick(state, every if kind == CARELESS else options, scratch, temperature)
            for other in range(GO_UNDER + 1):
                scratch.outcomes[other] = expected if other == best else NONE
            if studied:
                tried = _worth_trying(every, best, scratch)
                if tried & tried - 1 or uniform() < _FORCED_KEPT:
                    size += _record(nets, tried, scratch, out, size)
            if options & options - 1 and stage_of(state) == FOURTH_TRICK_STAGE and uniform() < study.solved:
                size += _record_dominated(options, scratch, out, size)
            expected = scratch.outcomes[action]
            r.apply(state, action)
    return size
