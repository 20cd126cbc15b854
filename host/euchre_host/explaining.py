"""The coach's opinions as the commands print them: in English, in ASCII, and in points."""

import json
from typing import TYPE_CHECKING

import euchre_sim  # noqa: F401 (it provides framebuf, which the firmware's texts bring in)
from euchre.actions import PASS
from euchre.cards import NONE
from euchre.coach import reasons
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.notation import spell
from euchre.points import POINT, UNPRICED
from euchre.table import BIDDING
from euchre.view import View
from euchre_handheld.coach.reasons import worded
from euchre_handheld.store.assets import ENGLISH

from .outcomes import by_net_points

if TYPE_CHECKING:
    from euchre.coach import Fact
    from euchre.expert.grading import Verdict


def in_points(worth: int) -> float:
    return round(worth / POINT, 3)


def reason_for(expert: Expert, view: View, verdict: "Verdict", taken: int = NONE) -> "tuple[int, str, list[Fact]]":
    """The choice that Expert's is set against, which is `taken` if that is another, and the reason."""
    best, costs, _ = verdict
    rival = reasons.rival_of(best, costs, view.legal) if taken in (NONE, best) else taken
    waits = best == PASS and view.table.phase == BIDDING and view.table.round == 1
    return rival, *reasons.reason(view, verdict, rival, expert.choose(reasons.second_round(view)) if waits else NONE)


def sentence(expert: Expert, view: View, verdict: "Verdict", taken: int = NONE) -> str:
    return worded(ENGLISH, *reason_for(expert, view, verdict, taken)[1:], spell)


def explained(expert: Expert, view: View, action: int) -> str:
    """A line of `euchre bot --explain`. The action may be any player's, but the values and odds are always Expert's."""
    best, costs, by_action = verdict = grading.verdict(expert, view)
    values = {spell(legal): None if costs[legal] == UNPRICED else in_points(-costs[legal]) for legal in view.legal}
    odds = {
        spell(legal): {f"{points:g}": chance for points, chance in by_net_points(view.table.rules, chances).items()}
        for legal, chances in by_action.items()
    }
    reason = f"Expert would choose {spell(best)}. " * (action != best) + sentence(expert, view, verdict, action)
    return json.dumps({"action": spell(action), "reason": reason, "values": values, "odds": odds})
