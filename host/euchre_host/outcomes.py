"""Expert's results as points."""

from collections import Counter

from euchre.expert.results import EUCHRED, LONE_MARCH, MADE, MARCH, ROUTED, THROWN_IN, kinds
from euchre.points import CERTAIN
from euchre.rules import Rules
from euchre.scoring import result as score

_TRICKS = {MADE: 3, MARCH: 5, LONE_MARCH: 5, EUCHRED: 2, ROUTED: 2}


def points_of(rules: Rules, result: int) -> list[int]:
    """What each side scores, clockwise from the side of the seat to act."""
    if result == THROWN_IN:
        return [0] * rules.sides
    makers, kind = divmod(result, kinds(rules))
    _, points = score(rules, _TRICKS[kind], alone=kind == LONE_MARCH, defended_alone=kind == ROUTED)
    return [max(0, points if side == makers else -points) for side in range(rules.sides)]


def net(points: list[int]) -> float:
    """The first side's points, less the other's or the average of the other two."""
    return points[0] - sum(points[1:]) / len(points[1:])


def net_points(rules: Rules, result: int) -> float:
    return net(points_of(rules, result))


def by_net_points(rules: Rules, chances: list[int]) -> dict[float, float]:
    """The chance of each number of net points that is possible, the most first."""
    found: Counter[float] = Counter()
    for result, chance in enumerate(chances):
        if chance:
            found[net_points(rules, result)] += chance
    return {points: found[points] / CERTAIN for points in sorted(found, reverse=True)}
