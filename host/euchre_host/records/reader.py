"""Reads an EGN file as far as its shape goes. replay.py then holds it to the rules."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from euchre.rules import Rules

from ..errors import UserError
from ..textfile import read_text

_MOST_BYTES, _DEEPEST = 5_000_000, 32
_NO_TARGET = 10**6
# Rules that we have in one form only, and that form.
_FIXED = {"min_rank": 9, "num_players": 4, "loner_march_score": 4, "loner_euchred_score": 2}
_SWITCHES = {"std": True, "canadian": False, "defend_alone": False, "farmers": False, "joker": False}
_KINDS = {dict: "an object", list: "a list", int: "a whole number", str: "text", bool: "true or false"}
_T = TypeVar("_T")


class RecordedDeal(NamedTuple):
    dealer: int
    up: str
    dealt: list[list[str]]  # as far as they are given
    calls: list[str]
    alone: bool
    lone_defender: int
    discard: str
    tricks: list[list[str]]


class Record(NamedTuple):
    title: str
    players: list[str]
    rules: Rules
    score: list[int]  # before the first deal
    deals: list[RecordedDeal]


def read_record(path: Path) -> Record:
    game = _parsed(path)
    if not isinstance(game, dict) or str(game.get("fileType")).lower() != "euchre game notation":
        raise UserError(f"{path} is not Euchre Game Notation: its 'fileType' does not say so.")
    if not str(game.get("version", "1")).startswith("1"):
        raise UserError(f"{path} is in version {game['version']!a} of the notation, and only version 1 is known.")
    metadata = _field(game, "metadata", dict, "The record")
    score = _items(metadata, "initialScore", int, "The metadata") or [0, 0]
    if len(score) != 2 or min(score) < 0:
        raise UserError("'initialScore' must be two scores, neither below 0.")
    rules = _rules(_field(metadata, "ruleset", dict, "The metadata", {}))
    deals = [_deal(deal, f"Deal {number}") for number, deal in enumerate(_field(game, "deals", list, "The record"), 1)]
    players = _field(metadata, "players", list, "The metadata", [])
    names = [_printable(player.get("name", "") if isinstance(player, dict) else player) for player in players]
    return Record(_printable(metadata.get("title") or path.name), (names + [""] * 4)[:4], rules, score, deals)


def _parsed(path: Path) -> object:
    too_deep = UserError(f"{path} is nested far more deeply than any game record.")
    text = read_text(path, _MOST_BYTES)
    if text.startswith("PK"):
        raise UserError(f"{path} is a zip file, such as a backup: `euchre export` writes the records to review.")
    try:
        parsed: object = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise UserError(f"{path} is not JSON, as Euchre Game Notation is: {error}.") from None
    level = [parsed]
    for _ in range(_DEEPEST):
        lists = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        level = [item for items in lists for item in items]
    if level:
        raise too_deep
    return parsed


def _printable(text: object) -> str:
    return "".join(character for character in " ".join(str(text)[:128].split()) if character.isprintable())


def _field(holder: dict[str, Any], name: str, kind: type[_T], where: str, default: _T | None = None) -> _T:
    value = default if holder.get(name) is None else holder[name]
    if value is None:
        raise UserError(f"{where} has no '{name}'.")
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise UserError(f"{where}: '{name}' must be {_KINDS[kind]}.")
    return value


def _items(holder: dict[str, Any], name: str, kind: type[_T], where: str) -> list[_T]:
    items = _field(holder, name, list, where, [])
    if any(type(item) is not kind for item in items):
        raise UserError(f"{where}: each item of '{name}' must be {_KINDS[kind]}.")
    return items


def _card_lists(holder: dict[str, Any], name: str, where: str) -> list[list[str]]:
    return [_items({name: cards}, name, str, where) for cards in _items(holder, name, list, where)]


def _rules(given: dict[str, Any]) -> Rules:
    where = "The rule set"
    for name, value in given.items():
        known = name in (*_SWITCHES, "loner_lead", "winning_score", "num_deals")
        if not known and value != _FIXED.get(name, False):
            raise UserError(
                f"The record uses a rule that we lack: {_printable(name)} = {_printable(json.dumps(value))}."
            )
    on = {name: _field(given, name, bool, where, default) for name, default in _SWITCHES.items()}
    lead = _field(given, "loner_lead", str, where, "LEFT_OF_DEALER").upper()
    if lead not in ("LEFT_OF_DEALER", "LEFT_OF_LONER"):
        raise UserError(f"The record uses a rule that we lack: loner_lead = {_printable(lead)}.")
    rules = Rules(
        "railroad" if on["joker"] else "standard",
        stick_the_dealer=on["std"],
        canadian_loner=on["canadian"],
        loners_left_leads=lead == "LEFT_OF_LONER",
        defend_alone=on["defend_alone"],
    )
    rules.target = _field(given, "winning_score", int, where, 0 if given.get("num_deals") else 10) or _NO_TARGET
    return rules


def _deal(deal: object, where: str) -> RecordedDeal:
    if isinstance(deal, str):
        raise UserError(f"{where} is a packed deal, which cannot be read here: unpack the record first.")
    if not isinstance(deal, dict):
        raise UserError(f"{where} must be an object.")
    state = _field(deal, "initialState", dict, where)
    dealer = _field(state, "dealer", int, where)
    if not 0 <= dealer < 4:
        raise UserError(f"{where}: the dealer must be a seat from 0 to 3, not {dealer}.")
    phases = {str(phase.get("type")).upper(): phase for phase in _items(deal, "phases", dict, where)}
    bidding, play = phases.pop("EUCHRE_BIDDING", {}), phases.pop("TRICK_PLAY", {})
    if phases:
        raise UserError(f"{where} has a phase of unknown type {_printable(next(iter(phases)))}.")
    if bidding.get("cardExchanges"):
        raise UserError(f"{where} uses a rule that we lack: cardExchanges.")
    return RecordedDeal(
        dealer,
        _field(state, "upCard", str, where),
        _card_lists(state, "playerCards" if "playerCards" in state else "player_cards", where),  # 1.0 had the latter
        _items(bidding, "calls", str, where),
        _field(bidding, "isAlone", bool, where, False) or _field(play, "isAlone", bool, where, False),
        _field(bidding, "aloneDefender", int, where, -1),
        _field(bidding, "discard", str, where, ""),
        _card_lists(play, "tricks", where),
    )
