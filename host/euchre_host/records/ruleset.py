"""A record's rules. One that the engine lacks stands in the way only of a deal that it bears on."""

import json
from typing import Any

from euchre import gamecode
from euchre.rules import Rules
from euchre.table import Table

from ..errors import UserError
from .document import field, printable

_NO_TARGET = 10**6
_SWITCHES = {"std": True, "canadian": False, "defend_alone": False, "joker": False}
_SWITCHES |= {"go_under": False, "farmers": False, "partners_best": False}
# Rules that the engine has in some forms only, and those forms. The first two bear on every deal.
_FIXED = {"min_rank": 9, "num_players": 4}
_SCORING = {
    "loner_march_score": (4,),
    "loner_euchred_score": (2, 4),
    "fast_break": (False,),
    "four_trick_tokens": (False,),
}
_KNOWN = (*_SWITCHES, *_SCORING, "allow_no_trump", "loner_lead", "winning_score", "num_deals")


def _lacking(name: str, value: object) -> str:
    return f"a rule that we lack: {printable(name)} = {printable(json.dumps(value))}"


def _coded_rules(game_id: str) -> Rules:
    """The notation has no field for some house rules, but the game code that `export` writes has them."""
    try:
        return gamecode.decode(game_id)[0]
    except ValueError:
        return Rules()


def engine_rules(given: dict[str, Any], game_id: str = "") -> Rules:
    coded = _coded_rules(game_id)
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
        go_under=on["go_under"] or on["farmers"],  # the notation lets a farmer swap cards too
        partners_best=on["partners_best"],
        euchred_loner_scores_4=given.get("loner_euchred_score") == 4,
        must_hold_trump=coded.must_hold_trump,
        super_euchre=coded.super_euchre,
    )
    rules.target = field(given, "winning_score", int, where, 0 if given.get("num_deals") else 10) or _NO_TARGET
    return rules


class OtherScoring:
    """Watches one game for a deal that its rules would score otherwise than the engine."""

    def __init__(self, given: dict[str, Any]) -> None:
        self._on = {name: given[name] for name, ours in _SCORING.items() if given.get(name) not in (None, *ours)}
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
