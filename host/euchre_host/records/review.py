"""Goes over a recorded game or match with Expert. The result is what --json prints."""

from collections.abc import Iterable
from typing import Any, TypeVar

from euchre.cards import NONE, cards_in, count
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.notation import SUITS, spell
from euchre.points import MISTAKE
from euchre.table import DISCARDING, PLAYING, Table

from ..errors import UserError
from ..explaining import in_points, sentence
from .card_names import tidy
from .reader import Match, Record, RecordedDeal, read_deal, read_match_game
from .replay import Replay, Replayed, replay_deal
from .ruleset import OtherScoring, engine_rules

_T = TypeVar("_T")


def review(record: Record | Match, expert: Expert | None) -> dict[str, Any]:
    """Scores are by side, seats 0 and 2 first. Games, deals and tricks count from 1.

    `errors` has a sentence for each game or deal that is left out of the score.
    """
    return _match(record, expert) if isinstance(record, Match) else _game(record, expert)


def _match(match: Match, expert: Expert | None) -> dict[str, Any]:
    games, errors = [], []
    for number, entry in enumerate(match.games, 1):
        try:
            game = _game(read_match_game(entry, match), expert)
            games.append({"game": number} | game)
            errors += [f"Game {number}. {error}" for error in game["errors"]]
        except UserError as error:
            errors.append(f"Game {number}. {error}")
    only = games[0] if games and len(match.games) == 1 else {}  # so it can be used as any one game's review
    return only | {"title": match.title, "games": games, "errors": errors}


def _game(record: Record, expert: Expert | None) -> dict[str, Any]:
    rules, other_scoring = engine_rules(record.ruleset), OtherScoring(record.ruleset)
    score, deals, errors, given_up = record.score, [], [], [0] * 4
    for number, deal in enumerate(record.deals, 1):
        where = f"Deal {number}"
        try:
            recorded = read_deal(deal, where)
            replayed = replay_deal(recorded, rules, where)
            replays, outcomes, points = replayed
            if points and any(points):
                other_scoring.check(replays[0].table, points, outcomes.winners, where)
        except UserError as error:
            errors.append(str(error))
            continue
        if points is None and number < len(record.deals):
            errors.append(f"{where} stops before its result is certain.")
        comments, costs = _graded(replays[0], expert, score) if expert and len(replays) == 1 else ([], [0] * 4)
        given_up = [before + cost for before, cost in zip(given_up, costs, strict=True)]
        score = [before + gain for before, gain in zip(score, points or [0, 0], strict=True)]
        result = {"points": points, "score": score, "comments": comments, "given_up": list(map(in_points, costs))}
        deals.append({"deal": number} | _course(recorded, replayed) | result)
    totals = {"score": score, "given_up": list(map(in_points, given_up)) if expert else None}
    return {"title": record.title, "players": record.players} | totals | {"deals": deals, "errors": errors}


def _certain(values: Iterable[_T]) -> _T | None:
    first, *others = values
    return first if all(other == first for other in others) else None


def _course(recorded: RecordedDeal, replayed: Replayed) -> dict[str, Any]:
    """How the deal went. An uncertain card stays as it was written, and anything else uncertain is null."""
    replays, outcomes, _ = replayed
    tables = [replay.table for replay in replays]
    table, names = tables[0], [name for trick in recorded.tricks for name in trick]
    plays = [
        {
            "seat": _certain(outcomes.seats[at]),
            "card": _certain(map(spell, outcomes.cards[at])) or tidy(name),
            "wins": {at} in outcomes.winning_plays,
        }
        for at, name in enumerate(names)
    ]
    hands = [_certain(replay.dealt[seat] for replay in replays) or 0 for seat in range(4)]
    return {
        "dealer": table.dealer,
        "up": _certain(spell(table.up) for table in tables) or tidy(recorded.up),
        "hands": [[spell(card) for card in cards_in(cards)] if count(cards) == 5 else None for cards in hands],
        "bids": _bids(tables),
        "maker": None if table.maker == NONE else table.maker,
        "trump": None if table.trump == NONE else _certain(SUITS[table.trump] for table in tables),
        "alone": table.alone,
        "tricks": [plays[at : at + table.active] for at in range(0, len(plays), table.active)],
    }


def _bids(tables: list[Table]) -> list[dict[str, Any]]:
    table = tables[0]
    again, bids = Table(table.rules, table.dealer, table.up), []
    for at, bid in enumerate(table.bids):
        said = _certain(spell(other.bids[at]) for other in tables) or "call X" + " alone" * table.alone
        bids.append({"seat": again.turn, "bid": said})
        again.advance(bid)
    return bids


def _graded(replay: Replay, expert: Expert, score: list[int]) -> tuple[list[dict[str, Any]], list[int]]:
    """A comment on each mistake, and the cost of all of each seat's choices."""
    comments, costs = [], [0] * 4
    for view, action in replay.decisions(score):
        best, cost = grading.grade(expert, view, action)
        costs[view.seat] += cost
        if cost >= MISTAKE:
            table = view.table
            when = f"trick {sum(table.tricks) + 1}" if table.phase == PLAYING else "bidding"
            comments.append(
                {
                    "seat": view.seat,
                    "when": "discard" if table.phase == DISCARDING else when,
                    "chose": spell(action),
                    "expert": spell(best),
                    "cost": in_points(cost),
                    "reason": sentence(view, best, action).removesuffix("."),
                }
            )
    return comments, costs
