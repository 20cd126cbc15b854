"""The ways in which a hand can end, as the seat to act sees them.

A *result* is the makers' side, counted clockwise from that seat's, times the number of kinds, plus a kind.
A set of results is a bit mask. Any change here needs the same change in the trainer's twin of this file.
"""

from ..actions import DEFEND_ALONE, PASS, REDEAL, is_alone, makes_trump
from ..cards import NONE
from ..table import DEFENDING
from .features import FAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from ..rules import Rules
    from ..view import View

    # The weights of each legal action in turn, and the worths. Arrays take less room than lists.
    Forecast = tuple[array[int], array[int]]

# The kinds. LONE_MARCH is all five tricks alone, and ROUTED is a euchre that scores 4. Cutthroat has neither.
MADE, MARCH, EUCHRED, LONE_MARCH, ROUTED = range(5)
THROWN_IN, RESULTS = 10, 11  # a redeal counts as a throw-in


def kinds(rules: "Rules") -> int:
    return 5 if rules.seats == 4 else 3


def endings(rules: "Rules", least: int, most: int, alone: bool, defended_alone: bool = False) -> int:
    """The kinds that are open to makers who will take from `least` to `most` tricks."""
    found = (most == 5) << (LONE_MARCH if alone else MARCH) | (least < 5 and most >= 3) << MADE
    if least >= 3:
        return found
    if defended_alone or (alone and rules.euchred_loner_scores_4):
        return found | 1 << ROUTED
    return found | (rules.super_euchre and not least) << ROUTED | (most > 0 or not rules.super_euchre) << EUCHRED


def possible(view: "View", action: int, least: int = 0, most: int = 5) -> int:
    """The results that the rules leave open after an action. More may be known of the makers' tricks."""
    table = view.table
    rules = table.rules
    if table.trump != NONE:
        made = table.makers_tricks()
        least, most = max(least, made), min(most, 5 - sum(table.tricks) + made)
        defended = table.lone_defender != NONE or action == DEFEND_ALONE
        found = endings(rules, least, most, table.alone, defended)
        if table.phase == DEFENDING and table.after(view.seat) != table.maker:  # partner has yet to answer
            found |= endings(rules, least, most, True, True)
        return found << (table.maker - view.seat) % rules.sides * kinds(rules)
    alone = endings(rules, least, most, True) | endings(rules, least, most, True, rules.defend_alone)
    if makes_trump(action):
        return alone if is_alone(action) else endings(rules, least, most, False)
    if action == REDEAL:
        return 1 << THROWN_IN
    later = (table.dealer - view.seat) % rules.seats  # the seats yet to speak in this round
    may_redeal = table.round == 1 and (later or action != PASS) and (rules.farmers_hand or rules.ace_no_face)
    found = (not rules.stick_the_dealer or bool(may_redeal)) << THROWN_IN
    either = endings(rules, least, most, False) | alone * (rules.seats == 4)
    for seat in range(1, 1 + (rules.seats if table.round == 1 else later)):
        found |= either << seat % rules.sides * kinds(rules)
    return found


def situation(view: "View") -> int:
    """A number for the score, and for whose deal it is where there are two sides. It settles each result's worth."""
    table = view.table
    number = 2 if table.rules.sides == 3 else (table.dealer - view.seat) % 2
    index = 0
    for side in range(table.rules.sides):
        index = index * FAR + min(view.needs(side), FAR) - 1
    return number * FAR * FAR + index


def weights_at(forecast: "Forecast", at: int) -> list[int]:
    """Of the legal action in that place."""
    return list(forecast[0][at * RESULTS : (at + 1) * RESULTS])


def value_of(weights: list[int], worths: "Sequence[int]") -> int:
    """The mean of the results' worths, given a weight for each in proportion to its chance."""
    total = 0
    for result in range(RESULTS):
        if weights[result]:
            total += weights[result] * worths[result] >> 4  # so that the sum stays a small integer
    return (total << 1) // (sum(weights) >> 3)
