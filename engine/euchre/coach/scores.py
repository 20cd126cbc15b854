"""An action's odds, by what they do to the score."""

from ..points import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Rules

# From the best for the seat to act to the worst. The most is 4 points, or 3 in Cutthroat.
WE_MOST, WE_TWO, WE_ONE, NOBODY, THEY_ONE, THEY_TWO, THEY_MOST, OUTCOMES = range(8)
# The outcome of each of Expert's results, with three seats and with four.
_OF_RESULT = (b"\2\0\5\4\6\1\4\6\1\3\3", b"\2\1\5\0\6\4\5\1\6\0\3")


def by_outcome(rules: "Rules", chances: list[int]) -> list[int]:
    found = [0] * OUTCOMES
    for result, chance in enumerate(chances):
        found[_OF_RESULT[rules.seats - 3][result]] += chance
    return found


def percent(chance: int) -> int:
    """Only what is certain is 0 or 100."""
    return min(max(min(chance, 1), (100 * chance + CERTAIN // 2) // CERTAIN), 100 - (chance < CERTAIN))


def at_least(rules: "Rules", chances: list[int], outcome: int) -> int:
    """The percentage of that outcome or a better one."""
    return percent(sum(by_outcome(rules, chances)[: outcome + 1]))
