"""Turns the networks' outputs into odds, in integers. Any change needs the same change in the trainer's twin.

An output is a result's log odds, in bits. A bid has one for each result. After the bidding an action has just two,
which are each the sum of three outputs: the *sweep*, for all five tricks, and the *euchre*. Making the point is 0.
"""

from ..cards import NONE
from ..sums import FRACTION_BITS
from .features import FOR_ANY_CARD
from .results import EUCHRED, LONE_MARCH, MADE, MARCH, RESULTS, ROUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_UNLIKELIEST = -(1 << 28)


def weigh(sums: "array[int]", groups: tuple[int, int], results: int, kinds: int) -> list[int]:
    """A weight for each result, in proportion to its chance. It is at least 1 for those in the set, and else 0."""
    one, other = groups
    if other != NONE:
        sweep = sums[one] + sums[other] + sums[FOR_ANY_CARD]
        euchre = sums[one + 1] + sums[other + 1] + sums[FOR_ANY_CARD + 1]
    weights, top = [0] * RESULTS, _UNLIKELIEST
    for result in range(RESULTS):
        if not results >> result & 1:
            continue
        kind = result % kinds
        if other == NONE:
            bits = sums[one + result]
        elif kind != ROUTED:
            bits = 0 if kind == MADE else euchre if kind == EUCHRED else sweep
        elif (own := results >> result - ROUTED) & 1 << EUCHRED:
            # Once the makers cannot take all five, the sweep stands for the defenders' doing so.
            bits = euchre + (sums[FOR_ANY_CARD + 2] if own & (1 << MARCH | 1 << LONE_MARCH) else sweep)
        else:
            bits = euchre
        weights[result], top = bits, max(top, bits)
    for result in range(RESULTS):
        if results >> result & 1:
            fall = top - weights[result] >> FRACTION_BITS  # in 128ths of a bit
            part = fall & 127  # the parabola is within 0.3 % of 32768 * 2 ** -(part / 128)
            weights[result] = 32768 - (part * (11002 - 22 * part) >> 6) >> (fall >> 7) or 1
    return weights
