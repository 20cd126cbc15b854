"""The coach's opinions as the commands print them: in English, in ASCII, and in points."""

import json

import euchre_sim  # noqa: F401 (it provides framebuf, which the firmware's texts bring in)
from euchre.actions import CALL, is_card
from euchre.cards import NONE
from euchre.coach import reasons
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.notation import spell
from euchre.points import POINT, UNPRICED
from euchre.view import View
from euchre_handheld.coach.reasons import worded
from euchre_handheld.store.assets import ENGLISH

from .outcomes import by_net_points

_SUITS = ("clubs", "diamonds", "hearts", "spades")


def in_points(worth: int) -> float:
    return round(worth / POINT, 3)


def sentence(view: View, action: int, instead_of: int = NONE) -> str:
    key, values = reasons.reason(view, action, instead_of)
    text = worded(ENGLISH, key, values, lambda value: spell(value) if is_card(value) else _SUITS[value - CALL])
    return " ".join(line[0].upper() + line[1:] for line in text.splitlines())


def explained(expert: Expert, view: View, action: int) -> str:
    """A line of `euchre bot --explain`. The action may be any player's, but the values and odds are always Expert's."""
    _, costs, by_action = grading.verdict(expert, view)
    values = {spell(legal): None if costs[legal] == UNPRICED else in_points(-costs[legal]) for legal in view.legal}
    odds = {
        spell(legal): {f"{points:g}": chance for points, chance in by_net_points(view.table.rules, chances).items()}
        for legal, chances in by_action.items()
    }
    return json.dumps({"action": spell(action), "reason": sentence(view, action), "values": values, "odds": odds})
