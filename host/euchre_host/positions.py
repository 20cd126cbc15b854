"""A seat's view as the bot protocol writes it, and the checks that one which is read could arise."""

from itertools import combinations
from typing import Any

from euchre.actions import GO_UNDER, is_card
from euchre.cards import EVERY_CARD, JOKER, NINES_AND_TENS, NONE, cards_in, count, mask_of
from euchre.notation import parse, spell
from euchre.rules import GAME_TYPES, HOUSE_RULES, Rules
from euchre.scoring import is_over
from euchre.table import BIDDING, DEFENDING, DISCARDING, GIVING, GOING_UNDER, OVER, PLAYING, SHEDDING, Table
from euchre.view import View

from .house_rules import LENGTHS, in_force

_REQUIRED = ("rules", "score", "dealer", "seat", "hand", "up", "bids", "plays")
_USUAL_CASE = {spell(action).lower(): spell(action) for action in range(GO_UNDER + 1)}


class PositionError(ValueError):
    """A position that is malformed or could not arise."""


def write_position(view: View) -> dict[str, Any]:
    table, rules = view.table, view.table.rules
    bids = [spell(bid) for bid in table.bids]
    if table.went_under != NONE:
        bids.insert((table.went_under - table.dealer - 1) % rules.seats, spell(GO_UNDER))
    buried = (
        {"buried": [spell(card) for card in cards_in(view.buried)]} if rules.go_under or rules.partners_best else {}
    )
    return {
        "rules": {"game": rules.game, "stick_the_dealer": False} | in_force(rules),
        "score": view.score,
        "dealer": table.dealer,
        "seat": view.seat,
        "hand": [spell(card) for card in cards_in(view.cards)],
        "up": spell(table.up),
        "bids": bids,
        "discard": None if view.discard == NONE else spell(view.discard),
        "plays": [spell(card) for card in table.plays],
    } | buried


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
    buried = [] if position.get("buried") is None else _read_cards(position["buried"], "buried", rules)
    seen = held + plays + discards + buried
    for card in seen:
        if seen.count(card) > 1:
            raise PositionError(f"{spell(card)} appears twice")

    table = Table(rules, dealer, up)
    _replay_bids(table, _read_actions(position["bids"], "bids"), len(buried))
    if table.phase == DISCARDING and (plays or discards or seat != dealer):
        table.advance(NONE)
    if table.phase == GIVING and (plays or seat != table.turn):
        table.advance(NONE)
    if table.phase == SHEDDING and (plays or seat != table.turn or len(buried) > 3 * (seat == table.went_under)):
        table.advance(NONE)
    _replay_plays(table, plays)
    if table.phase == OVER:
        raise PositionError("the hand is over")
    if table.turn != seat:
        raise PositionError(f"it is seat {table.turn}'s turn, not seat {seat}'s")
    score = _read_score(position["score"], rules)
    view = View(table, mask_of(held), discards[0] if discards else NONE, score, mask_of(buried))
    _check_buried(view)
    _check_own_cards(view)
    _check_maker_held_trump(view)
    _check_other_hands(view)
    return view


def _read_rules(given: object) -> Rules:
    if not isinstance(given, dict) or str(given.get("game")).lower() not in GAME_TYPES:
        raise PositionError(f"'rules' needs a 'game' out of {', '.join(GAME_TYPES)}")
    house = {name: value for name, value in given.items() if name != "game"}
    for name, value in house.items():
        if name in LENGTHS:
            if value is not None and (type(value) is not int or value not in (0, *LENGTHS[name])):
                raise PositionError(f"'{name}' must be one of {', '.join(map(str, LENGTHS[name]))}")
        elif name not in HOUSE_RULES:
            raise PositionError(f"unknown house rule {name!a}")
        elif not isinstance(value, bool):
            raise PositionError(f"'{name}' must be true or false")
    if house.get("deals") and house.get("target"):
        raise PositionError("'deals' and 'target' cannot go together")
    return Rules(given["game"].lower(), **house)


def _read_seat(position: dict[str, object], field: str, rules: Rules) -> int:
    seat = position[field]
    if type(seat) is not int or not 0 <= seat < rules.seats:
        raise PositionError(f"'{field}' must be a seat from 0 to {rules.seats - 1}")
    return seat


def _read_score(score: object, rules: Rules) -> list[int]:
    if not isinstance(score, list) or len(score) != rules.sides or any(type(n) is not int or n < 0 for n in score):
        raise PositionError(f"'score' must be {rules.sides} whole numbers, none below 0")
    if is_over(rules, score) or (rules.sides == 2 and max(score) >= rules.target > 0):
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


def _replay_bids(table: Table, bids: list[int], buried: int) -> None:
    """`buried` counts the cards that the seat to act has put down."""
    for number, bid in enumerate(bids, 1):
        if table.phase not in (BIDDING, DEFENDING) or bid not in table.legal(EVERY_CARD):
            raise PositionError(f"bid {number}, '{spell(bid)}', is not allowed there")
        table.advance(bid)
        for _ in range(min(table.to_swap, buried if number == len(bids) else 3)):
            table.advance(NONE)


def _replay_plays(table: Table, plays: list[int]) -> None:
    for card in plays:
        if table.phase != PLAYING:
            raise PositionError(f"{spell(card)} is played when no trick is open")
        if table.voids[table.turn] >> card & 1:
            raise PositionError(f"seat {table.turn} plays {spell(card)} after failing to follow that suit")
        if card == table.up and not (table.picked_up and table.turn == table.dealer):
            raise PositionError(f"seat {table.turn} cannot hold the up card")
        table.advance(card)


def _has_shed(table: Table, seat: int) -> bool:
    return table.rules.partners_best and table.alone and seat == table.maker and table.phase == PLAYING


def _check_buried(view: View) -> None:
    table, seat = view.table, view.seat
    swapped = (3 - table.to_swap) * (seat == table.went_under)
    if count(view.buried) != (due := swapped + _has_shed(table, seat)):
        raise PositionError(f"'buried' should have {due} cards, not {count(view.buried)}")
    if (
        count(view.buried & NINES_AND_TENS & ~(1 << table.up)) < swapped
        or count(view.cards & NINES_AND_TENS) < table.to_swap
    ):
        raise PositionError("going under takes three nines or tens")
    if view.buried >> table.up & 1 and not (table.picked_up and seat == table.dealer and _has_shed(table, seat)):
        raise PositionError("this seat cannot have buried the up card")


def _check_own_cards(view: View) -> None:
    table, seat = view.table, view.seat
    due = 2 + table.to_swap if table.phase == GOING_UNDER else 5 + (table.phase in (DISCARDING, SHEDDING))
    due -= table.players.count(seat)
    if count(view.cards) != due:
        raise PositionError(f"'hand' should have {due} cards, not {count(view.cards)}")
    if view.cards & table.voids[seat]:
        raise PositionError("'hand' has a card of a suit that this seat failed to follow")
    took_up = table.picked_up and seat == table.dealer
    if bool((view.cards | view.buried) >> table.up & 1) != (took_up and table.up not in table.plays):
        raise PositionError("the up card belongs in 'hand' when the dealer has picked it up, and only then")
    if (view.discard != NONE) != (took_up and table.phase != DISCARDING):
        raise PositionError("'discard' is given when the dealer is asking and has made it, and only then")


def _check_maker_held_trump(view: View) -> None:
    table = view.table
    stuck = table.rules.stick_the_dealer and table.round == 2 and table.maker == table.dealer
    if not table.rules.must_hold_trump or table.maker == NONE or stuck:
        return
    played = mask_of([card for card, seat in zip(table.plays, table.players, strict=True) if seat == table.maker])
    own = view.cards | view.buried | (0 if view.discard == NONE else 1 << view.discard)
    possible = played | (own if view.seat == table.maker else view.outstanding)
    if not possible & 63 << 6 * table.trump & ~(1 << table.up):
        raise PositionError("the maker cannot have held a trump, as must_hold_trump asks")


def _check_other_hands(view: View) -> None:
    """Hall's condition: every group of seats must have enough cards left that it could hold."""
    table = view.table
    holds_up = table.picked_up and table.up not in table.plays and not _has_shed(table, table.dealer)
    if holds_up and table.voids[table.dealer] >> table.up & 1:
        raise PositionError("the dealer failed to follow trump while holding the up card")
    others = [seat for seat in range(table.rules.seats) if seat != view.seat and not table.out >> seat & 1]
    for size in range(1, len(others) + 1):
        for group in combinations(others, size):
            possible = 0
            for seat in group:
                possible |= view.may_hold(seat)
            if count(possible) < sum(5 - table.players.count(seat) for seat in group):
                raise PositionError("no deal fits the suits that the other seats failed to follow")
