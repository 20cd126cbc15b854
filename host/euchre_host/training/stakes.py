"""The chance of winning a game from each score, so that Expert can play for the game, not the hand."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from . import fast_rules as r
from .jit import Floats, Ints, jit

_MOST_NEEDED = 15
_OVERSHOOT = 3  # a side that needs one point can pass the target by three
_SIZE = _MOST_NEEDED + _OVERSHOOT + 1


def chances(results: Counter[tuple[int, ...]]) -> Floats:
    """Side 0's chance by the dealing side and each side's needs, offset by _OVERSHOOT.

    `results` counts the points of sample hands, the dealer's side first.
    """
    scored = {points: times for points, times in results.items() if any(points)}
    sides, total = len(next(iter(scored))), sum(scored.values())

    @cache
    def chance(dealer: int, needs: tuple[int, ...]) -> float:
        least = min(needs)
        if least <= 0:
            return (needs[0] == least) / needs.count(least)  # level leaders play on, with about even chances
        return sum(
            times
            / total
            * chance((dealer + 1) % sides, tuple(need - points[side - dealer] for side, need in enumerate(needs)))
            for points, times in scored.items()
        )

    table = np.zeros((sides, _SIZE, _SIZE, _SIZE if sides == 3 else 1), np.float32)
    for dealer, *places in product(range(sides), *[range(_SIZE)] * sides):
        table[(dealer, *places)] = chance(dealer, tuple(place - _OVERSHOOT for place in places))
    return table


@jit
def _chance_after(table: Floats, state: Ints, side: int, outcome: int) -> float:
    sides = state[r.SIDES]
    second, third = (side + 1) % sides, (side + 2) % sides
    return float(
        table[
            (state[r.DEALER] + 1 + sides - side) % sides,
            state[r.NEEDS + side] - (outcome >> 4 * side & 15) + _OVERSHOOT,
            state[r.NEEDS + second] - (outcome >> 4 * second & 15) + _OVERSHOOT,
            state[r.NEEDS + third] - (outcome >> 4 * third & 15) + _OVERSHOOT if sides == 3 else 0,
        ]
    )


@jit
def worth(table: Floats, state: Ints, side: int, outcome: int) -> float:
    """What an outcome does to a side's chance, scaled to about a point a point at any score."""
    ours = 1 << 4 * side
    theirs = (0x111 if state[r.SIDES] == 3 else 0x11) - ours
    swing = 1e-6
    for points in (1, 2):
        swing += _chance_after(table, state, side, ours * points) - _chance_after(table, state, side, theirs * points)
    gain = _chance_after(table, state, side, outcome) - _chance_after(table, state, side, 0)
    return max(-8.0, min(8.0, 6 * gain / swing))
