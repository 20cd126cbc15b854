"""Reads a game (EGN) or a match (EMN) as far as its shape goes. replay.py then holds each deal to the rules.

Games and deals are read one at a time, so that a fault in one costs only that one.
"""

from pathlib import Path
from typing import Any, NamedTuple

from ..errors import UserError
from .document import field, items, parse, printable

EXPORTED_BY = "Euchre handheld"  # how the title of our own records begins


class Exchange(NamedTuple):
    sender: int  # -1 if none is named
    receiver: int
    cards: list[str]


class RecordedDeal(NamedTuple):
    dealer: int
    up: str
    dealt: list[list[str]]  # as far as they are given
    calls: list[str]
    alone: bool
    lone_defender: int
    discard: str
    tricks: list[list[str]]
    exchanges: list[Exchange]


class Record(NamedTuple):
    title: str
    players: list[str]
    ruleset: dict[str, Any]
    score: list[int]  # before the first deal
    deals: list[object]  # for read_deal
    final_score: object = None  # as it is written
    code: str = ""  # of a game that `export` wrote


class Match(NamedTuple):
    title: str
    names: dict[str, str]  # by the players' IDs
    games: list[object]  # for read_match_game


def read_record(path: Path) -> Record | Match:
    record = parse(path)
    kind = str(record.get("fileType")).lower() if isinstance(record, dict) else ""
    if not isinstance(record, dict) or kind not in ("euchre game notation", "euchre match notation"):
        raise UserError(f"{path} is not Euchre Game Notation: its 'fileType' does not say so.")
    _check_version(record, str(path))
    if kind == "euchre game notation":
        return _game(record, path.name)
    metadata = field(record, "metadata", dict, "The match")
    players = items(metadata, "players", dict, "The match")
    names = {printable(player.get("id")): _name(player) for player in players}
    games = field(record, "games", list, "The match")
    if not games:
        raise UserError(f"{path} is a match with no games in it.")
    return Match(printable(metadata.get("title")) or printable(path.name), names, games)


def read_match_game(entry: object, match: Match) -> Record:
    if not isinstance(entry, dict):
        raise UserError("Its entry must be an object.")
    game = field(entry, "gameData", dict, "Its entry")
    _check_version(game, "The record")
    record = _game(game, "")
    # Version 1.0 of the match notation had the latter name.
    seated = items(entry, "playersOverride" if "playersOverride" in entry else "players", str, "Its entry")
    names = _four([match.names.get(printable(player), "") for player in seated])
    return record._replace(players=[name or own for name, own in zip(names, record.players, strict=True)])


def _check_version(record: dict[str, Any], where: str) -> None:
    version = printable(record.get("version")) or "1"
    if version.split(".")[0] != "1":
        raise UserError(f"{where} is in version {version!a} of the notation, and only version 1 is known.")


def _game(game: dict[str, Any], untitled: str) -> Record:
    metadata = field(game, "metadata", dict, "The record")
    score = items(metadata, "initialScore", int, "The metadata") or [0, 0]
    if len(score) != 2 or min(score) < 0:
        raise UserError("'initialScore' must be two scores, neither below 0.")
    return Record(
        printable(metadata.get("title")) or printable(untitled),
        _four([_name(player) for player in field(metadata, "players", list, "The metadata", [])]),
        field(metadata, "ruleset", dict, "The metadata", {}),
        score,
        field(game, "deals", list, "The record"),
        metadata.get("finalScore"),
        printable(metadata.get("gameId")) * printable(metadata.get("title")).startswith(EXPORTED_BY),
    )


def _name(player: object) -> str:
    return printable(player.get("name") if isinstance(player, dict) else player)


def _four(names: list[str]) -> list[str]:
    return (names + [""] * 4)[:4]


def _card_lists(holder: dict[str, Any], name: str, where: str) -> list[list[str]]:
    return [items({name: cards}, name, str, where) for cards in items(holder, name, list, where)]


def _exchange(given: dict[str, Any], where: str) -> Exchange:
    sender, receiver = field(given, "sender", int, where, -1), field(given, "receiver", int, where)
    return Exchange(sender, receiver, items(given, "cards", str, where))


def read_deal(deal: object, where: str) -> RecordedDeal:
    if isinstance(deal, str):
        raise UserError(f"{where} is a packed deal, which cannot be read here: unpack the record first.")
    if not isinstance(deal, dict):
        raise UserError(f"{where} must be an object.")
    state = field(deal, "initialState", dict, where)
    dealer = field(state, "dealer", int, where)
    if not 0 <= dealer < 4:
        raise UserError(f"{where}: the dealer must be a seat from 0 to 3, not {dealer}.")
    listed = items(deal, "phases", dict, where)
    phases = {field(phase, "type", str, f"{where}: a phase").upper(): phase for phase in listed}
    bidding, play = phases.pop("EUCHRE_BIDDING", {}), phases.pop("TRICK_PLAY", {})
    if phases:
        raise UserError(f"{where} has a phase of unknown type {printable(next(iter(phases)))}.")
    return RecordedDeal(
        dealer,
        field(state, "upCard", str, where),
        _card_lists(state, "playerCards" if "playerCards" in state else "player_cards", where),  # 1.0 had the latter
        items(bidding, "calls", str, where),
        field(bidding, "isAlone", bool, where, False) or field(play, "isAlone", bool, where, False),
        field(bidding, "aloneDefender", int, where, -1),
        field(bidding, "discard", str, where, ""),
        _card_lists(play, "tricks", where),
        [_exchange(each, f"{where}: an exchange") for each in items(bidding, "cardExchanges", dict, where)],
    )
