"""The slope of the loss at each output. It is worked out by hand, since each action has its own few outputs.

The loss has four terms. The first is how unlikely the odds made the result that came. The second is the soft
policy's expected value, which spends the network on close decisions. The third keeps the differences between
actions true, for the coach. The fourth tips a near tie away from a card that is never better.
"""

import numpy as np

from euchre.cards import NONE
from euchre.expert.features import FOR_ANY_CARD
from euchre.expert.results import RESULTS

from . import fast_odds
from .decisions import MOST_ACTIONS, Decisions
from .jit import Floats, jit, lowest_bit

_LIKELIHOOD, _REGRESSION = 0.2, 0.1
_DOMINANCE_SCALE = 0.015  # points
_PER_BIT = float(np.log(2))


def slopes(outputs: Floats, batch: Decisions, worths: Floats, kinds: int, tuning: tuple[float, float]) -> Floats:
    """`tuning` is the soft policy's temperature, and the weight of the fourth term."""
    found = np.zeros_like(outputs)
    odds, by_action = np.zeros((MOST_ACTIONS, RESULTS), np.float32), np.zeros((4, MOST_ACTIONS), np.float32)
    _find(outputs, batch, worths, kinds, tuning, odds, by_action, found)
    return found


@jit
def _by_value(by_action: Floats, actions: int, temperature: float) -> None:
    """From each action's foretold and true merit, the slope of the second and third terms at the foretold one."""
    guess, truth, policy, slope = by_action[0], by_action[1], by_action[2], by_action[3]
    top, total, error, expected = -1e9, 0.0, 0.0, 0.0
    for place in range(actions):
        top = max(top, guess[place])
        error += (guess[place] - truth[place]) / actions
    for place in range(actions):
        policy[place] = np.exp(max(-30.0, (guess[place] - top) / temperature))
        total += policy[place]
    for place in range(actions):
        policy[place] /= total
        expected += policy[place] * (truth[place] - guess[place])
    for place in range(actions):
        gain = truth[place] - guess[place]
        slope[place] = policy[place] * (expected - gain) / temperature - 2 * _REGRESSION * (gain + error)


@jit
def _spread(found: Floats, one: int, other: int, results: int, result: int, kinds: int, slope: float) -> None:
    """Passes the slope at a result's log odds on to the outputs that make them up."""
    if other == NONE:
        found[one + result] += slope
        return
    by_sweep, by_euchre, by_rout = fast_odds.parts(results, result, kinds)
    for group in (np.int64(one), np.int64(other), FOR_ANY_CARD):
        found[group] += slope * by_sweep
        found[group + 1] += slope * by_euchre
    found[FOR_ANY_CARD + 2] += slope * by_rout


@jit
def _find(
    outputs: Floats,
    batch: Decisions,
    table: Floats,
    kinds: int,
    tuning: tuple[float, float],
    odds: Floats,
    by_action: Floats,
    found: Floats,
) -> None:
    guess, truth, slope = by_action[0], by_action[1], by_action[3]
    temperature, dominance = tuning
    for row in range(len(outputs)):
        worths, actions, weight = table[batch.situation[row]], 0, batch.weight[row]
        while actions < MOST_ACTIONS and batch.outputs[row, actions, 0] != NONE:
            one, other = batch.outputs[row, actions]
            results, cost = int(batch.possible[row, actions]), batch.costs[row, actions]
            fast_odds.find_odds(outputs[row], one, other, results, kinds, odds[actions])
            guess[actions] = fast_odds.value_of(odds[actions], results, worths) - cost
            truth[actions] = worths[batch.results[row, actions]] - cost
            actions += 1
        _by_value(by_action, actions, temperature)
        for place in range(actions):
            slope[place] *= weight
        worse = batch.dominated[row]
        if worse != NONE:
            lag = min(30.0, (guess[1 - worse] - guess[worse]) / _DOMINANCE_SCALE)
            slope[worse] = dominance / _DOMINANCE_SCALE / (1 + np.exp(lag))
            slope[1 - worse] = -slope[worse]
        for place in range(actions):
            one, other = batch.outputs[row, place]
            results = rest = int(batch.possible[row, place])
            value = guess[place] + batch.costs[row, place]
            while rest:
                result = lowest_bit(rest)
                chance = odds[place, result]
                surprise = _LIKELIHOOD * weight * batch.likeness[row] * (chance - (result == batch.results[row, place]))
                total = surprise + slope[place] * chance * (worths[result] - value)
                _spread(found[row], one, other, results, result, kinds, total * _PER_BIT / len(outputs))
                rest &= rest - 1
