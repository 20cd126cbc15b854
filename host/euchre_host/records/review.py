"""Goes over a recorded game or match with Expert. The result is what --json prints."""

from collections.abc import Iterable
from typing import Any, TypeVar

from tqdm import tqdm

from euchre.cards import NONE, cards_in, count
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.notation import SUITS, spell
from euchre.points import MISTAKE
from euchre.scoring import is_over
from euchre.table import DISCARDING, PLAYING, Table

from ..errors import UserError
from ..explaining import in_points, sentence
from .card_names import tidy
from .document import field
from .reader import Match, Record, RecordedDeal, read_deal, read_match_game
from .replay import Replay, Replayed, replay_deal
from .ruleset import OtherScoring, engine_rules

_T = TypeVar("_T")
_MOST_SENTENCES = 20


def review(record: Record | Match, expert: Expert | None) -> dict[str, Any]:
    """Scores are by side, seats 0 and 2 first. Games, deals and tricks count from 1.

    `errors` has a sentence for each game or deal that is left out, up to a limit.
    """
    if isinstance(record, Match):
        return _match(record, expert)
    return _game(record, expert, _with_bar(record.deals, "deal"), _Few())


def _with_bar(things: list[object], unit: str) -> Iterable[object]:
    return tqdm(things, desc="Reviewing", unit=unit, delay=1, mininterval=0.5, leave=False)


class _Few:
    """The first sentences of what may be millions, and a count."""

    def __init__(self) -> None:
        self.count, self._first = 0, list[str]()

    def add(self, sentence: str, count: int = 1) -> None:
        self.count += count
        if len(self._first) < _MOST_SENTENCES:
            self._first.append(sentence)

    def take_in(self, game: int, other: "_Few") -> None:
        for said in other._first:
            self.add(f"Game {game}. {said}", 0)
        self.count += other.count

    def sentences(self) -> list[str]:
        more = self.count - len(self._first)
        return self._first + [f"And {more:,} more."] * bool(more)


def _match(match: Match, expert: Expert | None) -> dict[str, Any]:
    games, errors, warnings = [], _Few(), _Few()
    for number, entry in enumerate(_with_bar(match.games, "game"), 1):
        try:
            record, left_out = read_match_game(entry, match), _Few()
            game = _game(record, expert, record.deals, left_out)
        except UserError as error:
            errors.add(f"Game {number}. {error}")
            continue
        games.append({"game": number} | game)
        errors.take_in(number, left_out)
        for warning in game["warnings"]:
            warnings.add(f"Game {number}. {warning}")
    only = games[0] if games and len(match.games) == 1 else {}  # so it can be used as any one game's review
    return only | {"title": match.title, "games": games, "errors": errors.sentences(), "warnings": warnings.sentences()}


def _game(record: Record, expert: Expert | None, listed: Iterable[object], errors: _Few) -> dict[str, Any]:
    rules, other_scoring = engine_rules(record.ruleset, record.code), OtherScoring(record.ruleset)
    score, deals, given_up = record.score, [], [0] * 4
    for number, deal in enumerate(listed, 1):
        where = f"Deal {number}"
        try:
            recorded = read_deal(deal, where)
            replayed = replay_deal(recorded, rules, where)
            replays, outcomes, points = replayed
            if points and any(points):
                other_scoring.check(replays[0].table, points, outcomes.winners, where)
        except UserError as error:
            errors.add(str(error))
            continue
        if points is None and number < len(record.deals):
            errors.add(f"{where} {'stops before its result is certain' if recorded.calls else 'was not recorded'}.")
        comments, costs = _graded(replays[0], expert, score) if expert and len(replays) == 1 else ([], [0] * 4)
        given_up = [before + cost for before, cost in zip(given_up, costs, strict=True)]
        score = [before + gain for before, gain in zip(score, points or [0, 0], strict=True)]
        result = {"points": points, "score": score, "comments": comments, "given_up": list(map(in_points, costs))}
        deals.append({"deal": number} | _course(recorded, replayed) | result | {"after_gap": errors.count > 0})
    final, warnings = _final_score(record, score, bool(deals) and not errors.count)
    totals = {
        "score": final or score,
        "recorded": bool(final),
        "finished": is_over(rules, final or score) or _round_is_over(record, deals),
        "given_up": list(map(in_points, given_up)) if expert else None,
    }
    faults = {"left_out": errors.count, "errors": errors.sentences(), "warnings": warnings}
    return {"title": record.title, "players": record.players} | totals | {"deals": deals} | faults


def _round_is_over(record: Record, deals: list[dict[str, Any]]) -> bool:
    length = field(record.ruleset, "num_deals", int, "The rule set", 0)
    return 0 < length <= len(record.deals) and not (deals and deals[-1]["points"] is None)


def _final_score(record: Record, summed: list[int], comparable: bool) -> tuple[list[int] | None, list[str]]:
    """The one that the record gives, if any, and a warning if something is wrong with it."""
    final = record.final_score
    if final is None:
        return None, []
    if not isinstance(final, list) or len(final) != 2 or any(type(each) is not int or each < 0 for each in final):
        return None, ["'finalScore' is not two scores, so it is passed over."]
    differs = "The record's final score is {}-{}, but its deals add up to {}-{}.".format(*final, *summed)
    return final, [differs] * (comparable and final != summed)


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
        "went_under": None if table.went_under == NONE else table.went_under,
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
        best, prices, _ = verdict = grading.verdict(expert, view)
        cost = prices[action]
        costs[view.seat] += max(0, cost)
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
                    "reason": sentence(expert, view, verdict, action).removesuffix("."),
                }
            )
    return comments, costs
