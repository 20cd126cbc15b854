"""A record's rules. One that the engine lacks stands in the way only of a deal that it bears on."""

import json
from typing import Any

from euchre.rules import Rules
from euchre.table import Table

from ..errors import UserError
from .document import field, printable

_NO_TARGET = 10**6
_SWITCHES = {"std": True, "canadian": False, "defend_alone": False, "joker": False}
# Rules that the engine has in one form only, and that form. The first two bear on every deal.
_FIXED = {"min_rank": 9, "num_players": 4}
_SCORING = {"loner_march_score": 4, "loner_euchred_score": 2, "fast_break": False, "four_trick_tokens": False}
_SEEN_IF_USED = ("farmers", "go_under", "partners_best", "allow_no_trump")  # as an exchange of cards, or a call
_KNOWN = (*_SWITCHES, *_SCORING, *_SEEN_IF_USED, "loner_lead", "winning_score", "num_deals")


def _lacking(name: str, value: object) -> str:
    return f"a rule that we lack: {printable(name)} = {printable(json.dumps(value))}"


def engine_rules(given: dict[str, Any]) -> Rules:
    where = "The rule set"
    for name, value in given.items():
        if name not in _KNOWN and value not in (None, _FIXED.get(name, False)):
            raise UserError(f"The record uses {_lacking(name, value)}.")
    on = {name: field(given, name, bool, where, default) for name, default in _SWITCHES.items()}
    lead = field(given, "loner_lead", str, where, "LEFT_OF_DEALER").upper()
    if lead not in ("LEFT_OF_DEALER", "LEFT_OF_LONER"):
        raise UserError(f"The record uses {_lacking('loner_lead', lead)}.")
    rules = Rules(
        "railroad" if on["joker"] else "standard",
        stick_the_dealer=on["std"],
        canadian_loner=on["canadian"],
        loners_left_leads=lead == "LEFT_OF_LONER",
        defend_alone=on["defend_alone"],
    )
    rules.target = field(given, "winning_score", int, where, 0 if given.get("num_deals") else 10) or _NO_TARGET
    return rules


class OtherScoring:
    """Watches one game for a deal that its rules would score otherwise than the engine."""

    def __init__(self, given: dict[str, Any]) -> None:
        self._on = {name: given[name] for name, ours in _SCORING.items() if given.get(name) not in (None, ours)}
        self._tokens = [0, 0]

    def check(self, table: Table, points: list[int], winners: list[set[int]], where: str) -> None:
        """`winners` has the seats that may have won each trick."""
        side = table.maker % 2
        made, may_be_lost = points[side], [any(seat % 2 != side for seat in seats) for seats in winners]
        lost = sum(all(seat % 2 != side for seat in seats) for seats in winners)
        token = made == 1 and not table.alone and lost < 2
        self._tokens[side] += token
        bears = {
            "loner_march_score": made == 4,
            "loner_euchred_score": table.alone and not made,
            "fast_break": made == 1 and all(may_be_lost[:2]),
            "four_trick_tokens": token and self._tokens[side] % 4 == 0,
        }
        for name, value in self._on.items():
            if bears[name]:
                raise UserError(f"{where} is scored by {_lacking(name, value)}.")
