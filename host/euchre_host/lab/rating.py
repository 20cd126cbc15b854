"""Finds how many hands the rating needs, and what the computer's levels score in challenges.

Run as `python -m euchre_host.lab.rating`. The method is in docs/coach.md.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from itertools import chain, islice
from statistics import fmean, quantiles

import euchre_sim  # noqa: F401 (it provides framebuf, which the firmware brings in)
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.players import player
from euchre.table import OVER
from euchre.view import View
from euchre_handheld.challenge.attempt import DEALS, FULL_MARKS, Attempt
from euchre_handheld.challenge.deal_result import marks_for
from euchre_handheld.challenge.deals import session_of
from euchre_handheld.coach.standing import EASY_MARK, EXPERT_MARK, NORMAL_MARK, rating_for

from ..options.common import number
from ..players import load_expert
from .habits import graded_games

_MARKS = {"easy": EASY_MARK, "normal": NORMAL_MARK, "expert": EXPERT_MARK}
_LENGTHS = (20, 40, 60, 80, 110)  # in hands


def challenge_score(expert: Expert, choose: Callable[[View], int], number: int) -> int:
    attempt = Attempt(number, 1, True)
    for _ in range(DEALS):
        hand, lost = session_of(attempt).hand, 0
        while hand.table.phase != OVER:
            view = hand.view([0, 0])
            action = expert.choose(view) if view.seat else choose(view)
            lost += marks_for(grading.verdict(expert, view)[1][action]) if not view.seat else 0
            hand.apply(action)
        attempt.points += [0, 0]
        attempt.lost.append(lost)
    return attempt.result()


def _nearest(rating: int) -> str:
    return min(_MARKS, key=lambda level: abs(_MARKS[level] - rating))


def main() -> None:
    parser = ArgumentParser(prog="python -m euchre_host.lab.rating", description="The rating's noise, and challenges")
    parser.add_argument("--hands", type=number(1000), default=12_000, help="for each level")
    parser.add_argument("--challenges", type=number(1), default=200)
    options, expert = parser.parse_args(), load_expert()
    for level in ("easy", "normal"):
        hands = islice(chain.from_iterable(graded_games(0, player(level))), options.hands)
        costs = [sum(max(0, cost) for _, _, cost, _ in grades) for grades in hands]
        print(f"{level}: rated {rating_for(sum(costs), len(costs))} over {len(costs):,} hands")
        for length in _LENGTHS:
            ratings = [rating_for(sum(costs[at : at + length]), length) for at in range(0, len(costs) - length, length)]
            low, *_, high = quantiles(ratings, n=20)
            right = fmean(_nearest(rating) == level for rating in ratings)
            print(f"  {length:3} hands: nine in ten from {low:.0f} to {high:.0f}; nearest its own mark in {right:.0%}")
        scores = [challenge_score(expert, player(level), each + 1) for each in range(options.challenges)]
        matched = [score == FULL_MARKS for score in scores]
        perfect = f"{sum(matched)} of {len(scores)}, {sum(matched[:40])} of the first 40"
        print(f"  challenges: mean {fmean(scores):.0f}; 100 in {perfect}")


if __name__ == "__main__":
    main()
