"""The twin of euchre.expert.results and euchre.expert.odds, for Numba. A test holds them equal."""

import numpy as np

from euchre.actions import DEFEND_ALONE, PASS, REDEAL
from euchre.cards import NONE
from euchre.expert.features import FAR, FOR_ANY_CARD
from euchre.expert.results import EUCHRED, LONE_MARCH, MADE, MARCH, ROUTED, THROWN_IN
from euchre.table import DEFENDING, OVER, PLAYING

from . import fast_rules as r
from .fast_inputs import needs
from .jit import Floats, Ints, is_alone, jit, lowest_bit, makes_trump

NO_MAKER = 32  # an outcome is the maker's seat times 8 plus a kind, or this


@jit
def kinds(state: Ints) -> int:
    return 5 if state[r.SEATS] == 4 else 3


@jit
def _endings(state: Ints, least: int, most: int, alone: bool, defended_alone: bool) -> int:
    found = (most == 5) << (LONE_MARCH if alone else MARCH) | (least < 5 and most >= 3) << MADE
    if least >= 3:
        return found
    if defended_alone or (alone and state[r.LONER_RISKS_4]):
        return found | 1 << ROUTED
    sweeps = bool(state[r.SUPER_EUCHRE])
    return found | (sweeps and not least) << ROUTED | (most > 0 or not sweeps) << EUCHRED


@jit
def _open_endings(state: Ints, defended_alone: bool) -> int:
    made, lost = r.made_and_lost(state)
    return _endings(state, made, 5 - lost, state[r.ALONE] != 0, defended_alone or state[r.LONE_DEFENDER] != NONE)


@jit
def outcome(state: Ints) -> int:
    """How the hand ends, or NONE while its points can still change."""
    if state[r.PHASE] < PLAYING:
        return NONE
    if state[r.PHASE] == OVER and state[r.MAKER] == NONE:
        return NO_MAKER
    found = _open_endings(state, False)
    return NONE if found & found - 1 else int(state[r.MAKER] * 8 + lowest_bit(found))


@jit
def _first_result(state: Ints, maker: int) -> int:
    return r.side_of(state, maker - state[r.TURN] + state[r.SEATS]) * kinds(state)


@jit
def result_of(state: Ints, ending: int) -> int:
    """An outcome as the seat to act sees it."""
    return THROWN_IN if ending == NO_MAKER else _first_result(state, ending >> 3) + (ending & 7)


@jit
def possible(state: Ints, action: int) -> int:
    if state[r.TRUMP] != NONE:
        found = _open_endings(state, action == DEFEND_ALONE)
        if state[r.PHASE] == DEFENDING and r.after(state, state[r.TURN]) != state[r.MAKER]:
            found |= _open_endings(state, True)
        return found << _first_result(state, state[r.MAKER])
    alone = _endings(state, 0, 5, True, False) | _endings(state, 0, 5, True, state[r.MAY_DEFEND] != 0)
    if makes_trump(action):
        return alone if is_alone(action) else _endings(state, 0, 5, False, False)
    if action == REDEAL:
        return 1 << THROWN_IN
    later = (state[r.DEALER] - state[r.TURN] + state[r.SEATS]) % state[r.SEATS]
    may_redeal = state[r.ROUND] == 1 and (later > 0 or action != PASS)
    may_redeal &= state[r.FARMERS_HAND] + state[r.ACE_NO_FACE] > 0
    found = int(not state[r.STICK] or may_redeal) << THROWN_IN
    either = _endings(state, 0, 5, False, False) | alone * (state[r.SEATS] == 4)
    for seat in range(1, 1 + (state[r.SEATS] if state[r.ROUND] == 1 else later)):
        found |= either << r.side_of(state, seat) * kinds(state)
    return found


@jit
def situation(state: Ints) -> int:
    index = 0
    for side in range(state[r.SIDES]):
        index = index * FAR + needs(state, side) - 1
    return int((2 if state[r.SIDES] == 3 else (state[r.DEALER] ^ state[r.TURN]) & 1) * FAR * FAR + index)


@jit
def parts(results: int, result: int, kind_count: int) -> tuple[bool, bool, bool]:
    """After the bidding, whether a result's log odds hold the sweep, the euchre, and the early rout."""
    kind = result % kind_count
    if kind != ROUTED:
        return kind in (MARCH, LONE_MARCH), kind == EUCHRED, False
    own = results >> result - ROUTED
    either, early = own >> EUCHRED & 1 != 0, own & (1 << MARCH | 1 << LONE_MARCH) != 0
    return either and not early, True, either and early


@jit
def find_odds(sums: Floats, one: int, other: int, results: int, kind_count: int, odds: Floats) -> None:
    """Leaves the chance of each of the results in `odds`."""
    sweep = euchre = total = 0.0
    if other != NONE:
        sweep = sums[one] + sums[other] + sums[FOR_ANY_CARD]
        euchre = sums[one + 1] + sums[other + 1] + sums[FOR_ANY_CARD + 1]
    rest = results
    while rest:
        result = lowest_bit(rest)
        if other == NONE:
            bits = sums[one + result]
        else:
            by_sweep, by_euchre, by_rout = parts(results, result, kind_count)
            bits = by_sweep * sweep + by_euchre * euchre + by_rout * sums[FOR_ANY_CARD + 2]
        odds[result] = np.exp2(np.float32(max(-60.0, min(60.0, bits)))) if bits else 1.0
        total += odds[result]
        rest &= rest - 1
    while results:
        odds[lowest_bit(results)] /= total
        results &= results - 1


@jit
def value_of(odds: Floats, results: int, worths: Floats) -> float:
    total = 0.0
    while results:
        total += odds[lowest_bit(results)] * worths[lowest_bit(results)]
        results &= results - 1
    return total
