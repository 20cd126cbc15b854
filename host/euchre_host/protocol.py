"""The bot protocol: a position as one line of JSON, answered by an action."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from itertools import combinations
from threading import Lock, Timer
from typing import Any, BinaryIO, TextIO

from euchre.actions import REDEAL, is_card
from euchre.cards import JOKER, NONE, cards_in, count, mask_of
from euchre.game import winner
from euchre.notation import parse, spell
from euchre.rules import GAME_TYPES, HOUSE_RULES, Rules
from euchre.table import BIDDING, DEFENDING, DISCARDING, OVER, PLAYING, Table
from euchre.view import View

LONGEST_LINE = 4096
_BLANK_WAIT_S = 1
_REQUIRED = ("rules", "score", "dealer", "seat", "hand", "up", "bids", "plays")
_USUAL_CASE = {spell(action).lower(): spell(action) for action in range(REDEAL + 1)}

Writer = Callable[[View, int], str]  # gives the line that answers a position with an action


class PositionError(ValueError):
    """A position that is malformed or could not arise."""


def write_position(view: View) -> dict[str, Any]:
    table = view.table
    chosen = {name: True for name in HOUSE_RULES if getattr(table.rules, name)}
    return {
        "rules": {"game": table.rules.game, "stick_the_dealer": False} | chosen,
        "score": view.score,
        "dealer": table.dealer,
        "seat": view.seat,
        "hand": [spell(card) for card in cards_in(view.cards)],
        "up": spell(table.up),
        "bids": [spell(bid) for bid in table.bids],
        "discard": None if view.discard == NONE else spell(view.discard),
        "plays": [spell(card) for card in table.plays],
    }


def read_position(position: object) -> View:
    if not isinstance(position, dict):
        raise PositionError("a position is a JSON object")
    for field in _REQUIRED:
        if field not in position:
            raise PositionError(f"'{field}' is missing")
    rules = _read_rules(position["rules"])
    dealer, seat = (_read_seat(position, field, rules) for field in ("dealer", "seat"))
    held, plays = (_read_cards(position[field], field, rules) for field in ("hand", "plays"))
    [up] = _read_cards([position["up"]], "up", rules)
    discards = [] if position.get("discard") is None else _read_cards([position["discard"]], "discard", rules)
    seen = held + plays + discards
    for card in seen:
        if seen.count(card) > 1:
            raise PositionError(f"{spell(card)} appears twice")

    table = Table(rules, dealer, up)
    _replay_bids(table, _read_actions(position["bids"], "bids"))
    if table.phase == DISCARDING and (plays or discards or seat != dealer):
        table.advance(NONE)
    _replay_plays(table, plays)
    if table.phase == OVER:
        raise PositionError("the hand is over")
    if table.turn != seat:
        raise PositionError(f"it is seat {table.turn}'s turn, not seat {seat}'s")
    view = View(table, mask_of(held), discards[0] if discards else NONE, _read_score(position["score"], rules))
    _check_own_cards(view)
    _check_other_hands(view)
    return view


def plainly(_view: View, action: int) -> str:
    return spell(action)


def answer(line: bytes, choose: Callable[[View], int], write: Writer = plainly) -> str:
    if len(line) > LONGEST_LINE:
        return f"error: the line is over {LONGEST_LINE} bytes"
    try:
        position = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        return f"error: the line is not JSON ({error})"
    try:
        view = read_position(position)
    except PositionError as error:
        return f"error: {error}"
    return write(view, choose(view))


def serve(choose: Callable[[View], int], source: BinaryIO, sink: TextIO, write: Writer = plainly) -> None:
    """Blank lines at the end are no positions. Any others get their errors, so answers stay in step with lines."""
    unanswered, turn = deque[bytes](), Lock()

    def reply() -> None:
        with turn:
            while unanswered:
                print(answer(unanswered.popleft(), choose, write), file=sink, flush=True)

    patience = Timer(_BLANK_WAIT_S, reply)
    try:
        for line in _lines(source):
            with turn:
                unanswered.append(line)
                is_first = len(unanswered) == 1
            if line.strip() or len(line) > LONGEST_LINE:
                patience.cancel()
                reply()
            elif is_first:  # the input may end here, or its writer may be waiting for the answer
                patience = Timer(_BLANK_WAIT_S, reply)
                patience.start()
    finally:
        patience.cancel()


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line, cut short just past the limit so that an endless one cannot fill memory."""
    while line := source.readline(LONGEST_LINE + 3):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _read_rules(given: object) -> Rules:
    if not isinstance(given, dict) or str(given.get("game")).lower() not in GAME_TYPES:
        raise PositionError(f"'rules' needs a 'game' out of {', '.join(GAME_TYPES)}")
    house = {name: value for name, value in given.items() if name != "game"}
    for name, value in house.items():
        if name not in HOUSE_RULES:
            raise PositionError(f"unknown house rule {name!a}")
        if not isinstance(value, bool):
            raise PositionError(f"'{name}' must be true or false")
    return Rules(given["game"].lower(), **house)


def _read_seat(position: dict[str, object], field: str, rules: Rules) -> int:
    seat = position[field]
    if type(seat) is not int or not 0 <= seat < rules.seats:
        raise PositionError(f"'{field}' must be a seat from 0 to {rules.seats - 1}")
    return seat


def _read_score(score: object, rules: Rules) -> list[int]:
    if not isinstance(score, list) or len(score) != rules.sides or any(type(n) is not int or n < 0 for n in score):
        raise PositionError(f"'score' must be {rules.sides} whole numbers, none below 0")
    if winner(rules, score) != NONE or (rules.sides == 2 and max(score) >= rules.target):
        raise PositionError("at that score the game is over")
    return score


def _read_actions(names: object, field: str) -> list[int]:
    if not isinstance(names, list):
        raise PositionError(f"'{field}' must be a list")
    actions = []
    for name in names:
        try:
            actions.append(parse(_USUAL_CASE.get(str(name).lower(), "")))
        except ValueError:
            raise PositionError(f"{name!a} in '{field}' is not a card or an action") from None
    return actions


def _read_cards(names: object, field: str, rules: Rules) -> list[int]:
    cards = _read_actions(names, field)
    for card in cards:
        if not is_card(card) or (card == JOKER and not rules.joker):
            raise PositionError(f"'{spell(card)}' in '{field}' is not a card of this game")
    return cards


def _replay_bids(table: Table, bids: list[int]) -> None:
    for number, bid in enumerate(bids, 1):
        if table.phase not in (BIDDING, DEFENDING) or bid not in table.legal(0):
            raise PositionError(f"bid {number}, '{spell(bid)}', is not allowed there")
        table.advance(bid)


def _replay_plays(table: Table, plays: list[int]) -> None:
    for card in plays:
        if table.phase != PLAYING:
            raise PositionError(f"{spell(card)} is played when no trick is open")
        if table.voids[table.turn] >> card & 1:
            raise PositionError(f"seat {table.turn} plays {spell(card)} after failing to follow that suit")
        if card == table.up and not (table.picked_up and table.turn == table.dealer):
            raise PositionError(f"seat {table.turn} cannot hold the up card")
        table.advance(card)


def _check_own_cards(view: View) -> None:
    table, seat = view.table, view.seat
    due = 5 + (table.phase == DISCARDING) - table.players.count(seat)
    if count(view.cards) != due:
        raise PositionError(f"'hand' should have {due} cards, not {count(view.cards)}")
    if view.cards & table.voids[seat]:
        raise PositionError("'hand' has a card of a suit that this seat failed to follow")
    took_up = table.picked_up and seat == table.dealer
    if bool(view.cards >> table.up & 1) != (took_up and table.up not in table.plays):
        raise PositionError("the up card belongs in 'hand' when the dealer has picked it up, and only then")
    if (view.discard != NONE) != (took_up and table.phase == PLAYING):
        raise PositionError("'discard' is given when the dealer is asking and has made it, and only then")


def _check_other_hands(view: View) -> None:
    """Hall's condition: every group of seats must have enough cards left that it could hold."""
    table = view.table
    if table.picked_up and table.up not in table.plays and table.voids[table.dealer] >> table.up & 1:
        raise PositionError("the dealer failed to follow trump while holding the up card")
    others = [seat for seat in range(table.rules.seats) if seat != view.seat and not table.out >> seat & 1]
    for size in range(1, len(others) + 1):
        for group in combinations(others, size):
            possible = 0
            for seat in group:
                possible |= view.may_hold(seat)
            if count(possible) < sum(5 - table.players.count(seat) for seat in group):
                raise PositionError("no deal fits the suits that the other seats failed to follow")
