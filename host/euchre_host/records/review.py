"""Goes over a recorded game with Expert."""

from typing import Any

import euchre_sim  # noqa: F401 (it provides framebuf, which the firmware's texts bring in)
from euchre import coach
from euchre.cards import NONE, cards_in, count
from euchre.notation import SUITS, spell
from euchre.players.expert import Expert
from euchre.table import DISCARDING, PLAYING, Table
from euchre_handheld.ui.texts import Words

from ..errors import UserError
from .reader import Record
from .replay import Replay

_SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


def review(record: Record, expert: Expert | None) -> dict[str, Any]:
    """What --json prints. Scores are by side, seats 0 and 2 first; deals and tricks count from 1."""
    replays = [Replay(deal, record.rules, number) for number, deal in enumerate(record.deals, 1)]
    score, deals = record.score, []
    for number, replay in enumerate(replays, 1):
        table, points = replay.table, replay.points()
        if points is None and number < len(replays):
            raise UserError(f"Deal {number} stops before its result is certain, so the score cannot be followed.")
        comments = _comments(replay, expert, score) if expert else []
        score = [before + gain for before, gain in zip(score, points or [0, 0], strict=True)]
        bids, plays = _bids_and_plays(table)
        deals.append(
            {
                "deal": number,
                "dealer": table.dealer,
                "up": spell(table.up),
                "hands": [
                    [spell(card) for card in cards_in(cards)] if count(cards) == 5 else None for cards in replay.dealt
                ],
                "bids": bids,
                "maker": None if table.maker == NONE else table.maker,
                "trump": None if table.trump == NONE else SUITS[table.trump],
                "alone": table.alone,
                "tricks": [plays[at : at + table.active] for at in range(0, len(plays), table.active)],
                "points": points,
                "score": score,
                "comments": comments,
            }
        )
    return {"title": record.title, "players": record.players, "score": score, "deals": deals}


def _bids_and_plays(table: Table) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    again, bids = Table(table.rules, table.dealer, table.up), []
    for bid in table.bids:
        bids.append({"seat": again.turn, "bid": spell(bid)})
        again.advance(bid)
    if again.phase == DISCARDING:
        again.advance(NONE)
    plays, winners = [], []
    for card in table.plays:
        plays.append((again.turn, card))
        again.advance(card)
        winners += [again.best] * (again.led == NONE)
    return bids, [{"seat": seat, "card": spell(card), "wins": card in winners} for seat, card in plays]


def _comments(replay: Replay, expert: Expert, score: list[int]) -> list[dict[str, Any]]:
    say, comments = Words(0, "coach"), []
    for view, action in replay.decisions(score):
        better = coach.better_choice(expert, view, action)
        if better != NONE:
            table = view.table
            when = f"trick {sum(table.tricks) + 1}" if table.phase == PLAYING else "bidding"
            comment = {"seat": view.seat, "when": "discard" if table.phase == DISCARDING else when}
            comments.append(
                comment | {"chose": spell(action), "expert": spell(better), "reason": say(*coach.reason(view, better))}
            )
    return comments


def as_text(reviewed: dict[str, Any]) -> str:
    names = [name or f"Seat {seat}" for seat, name in enumerate(reviewed["players"])]
    lines = [reviewed["title"]]
    for deal in reviewed["deals"]:
        lines += ["", f"Deal {deal['deal']}. Dealer: {names[deal['dealer']]}. Up card: {deal['up']}."]
        lines += [f"  {name}: {' '.join(cards)}" for name, cards in zip(names, deal["hands"], strict=True) if cards]
        lines.append("  Bidding: " + ", ".join(f"{names[bid['seat']]} {bid['bid']}" for bid in deal["bids"]))
        if deal["trump"]:
            lines.append(
                f"  Trump: {_SUIT_NAMES[deal['trump']]}, by {names[deal['maker']]}{', alone' * deal['alone']}."
            )
        for number, trick in enumerate(deal["tricks"], 1):
            plays = (f"{names[play['seat']]} {play['card']}{' (wins)' * play['wins']}" for play in trick)
            lines.append(f"  Trick {number}: {', '.join(plays)}")
        for note in deal["comments"]:
            lines.append("  * {}, {when}: {chose}. Expert: {expert}. {reason}.".format(names[note["seat"]], **note))
        points = deal["points"]
        lines.append(
            "  Not finished." if points is None else "  Points {}-{}, score {}-{}.".format(*points, *deal["score"])
        )
    lines += ["", "Final score: {0} and {2} {4}, {1} and {3} {5}.".format(*names, *reviewed["score"])]
    return "\n".join(lines)
