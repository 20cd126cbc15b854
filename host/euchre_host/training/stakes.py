"""What each result is worth at each score, so that Expert plays for the game, not the hand."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np

from euchre.expert.features import FAR
from euchre.expert.network import WORTHS_PER_POINT
from euchre.expert.results import RESULTS, kinds
from euchre.rules import Rules

from ..outcomes import net_points, points_of
from .jit import Floats

SITUATIONS = 2 * FAR**2 + FAR**3
_FAR_STANDS_FOR = 9
_MOST_POINTS = 127 / WORTHS_PER_POINT

_Chance = Callable[[int, tuple[int, ...]], float]


def worths(rules: Rules, scores: Counter[tuple[int, ...]]) -> Floats:
    """In points, by situation and result. The situations of another number of seats are left at zero.

    `scores` counts the points of sample hands, the dealer's side first.
    """
    sides, chance = rules.sides, _chances(scores)
    table = np.zeros((SITUATIONS, RESULTS), np.float32)
    dealers = [[0], [1]] if sides == 2 else [[0, 1, 2]]  # to save room, Cutthroat takes the three deals together
    situations = product(dealers, product(range(1, FAR + 1), repeat=sides))
    for row, (dealing, needs) in enumerate(situations, 0 if sides == 2 else 2 * FAR**2):
        for result in range(sides * kinds(rules)):
            if min(needs) == FAR:
                table[row, result] = net_points(rules, result)
            else:
                exact = tuple(need if need < FAR else _FAR_STANDS_FOR for need in needs)
                table[row, result] = _worth(chance, dealing, exact, points_of(rules, result))
    table[:] = (table.clip(-_MOST_POINTS, _MOST_POINTS) * WORTHS_PER_POINT).round() / WORTHS_PER_POINT
    return table


def _chances(scores: Counter[tuple[int, ...]]) -> _Chance:
    """Gives side 0's chance of winning, by the dealing side and each side's needs."""
    scored = {points: times for points, times in scores.items() if any(points)}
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

    return chance


def _worth(chance: _Chance, dealers: list[int], needs: tuple[int, ...], points: list[int]) -> float:
    """What the points do to side 0's chance, scaled to about a point a point at any score."""
    sides = len(needs)

    def after(gains: list[int]) -> float:
        left = tuple(need - gain for need, gain in zip(needs, gains, strict=True))
        return sum(chance((dealer + 1) % sides, left) for dealer in dealers)

    swing = sum(after([size] + [0] * (sides - 1)) - after([0] + [size] * (sides - 1)) for size in (1, 2))
    return 6 * (after(points) - after([0] * sides)) / (swing + 1e-6)
