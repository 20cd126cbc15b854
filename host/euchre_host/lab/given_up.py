"""Holds the points that Expert says a player gave up to what that player really loses.

Run as `python -m euchre_host.lab.given_up`. The method is in docs/coach.md.
"""

import os
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from euchre.dealing import deal
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.hand import Hand
from euchre.players import player
from euchre.points import POINT
from euchre.rules import Rules
from euchre.table import OVER

from ..options.common import number
from ..players import Player, load_expert

LEVELS = ("easy", "normal")
TOLERANCE = 0.02
_RULES, _SCORE, _BATCH = Rules(stick_the_dealer=True), [0, 0], 100


class _Table:
    """Experts in every seat of one deal. They have no memory, so each position is thought about once."""

    def __init__(self, expert: Expert, dealt: Hand) -> None:
        self._expert, self._dealt = expert, dealt
        self._thought: dict[tuple[int, ...], tuple[int, dict[int, int]]] = {}

    def play(self, seat: int, choose: Player | None = None) -> tuple[float, int]:
        """With that player in the seat: the points given up, and the net points of the seat's side."""
        hand, given_up = self._dealt.rewound(), 0
        while hand.table.phase != OVER and not hand.table.decided():
            position = tuple(hand.actions)
            if position not in self._thought:
                self._thought[position] = grading.verdict(self._expert, hand.view(_SCORE))[:2]
            action, costs = self._thought[position]
            if choose and hand.table.turn == seat:
                action = choose(hand.view(_SCORE))
                given_up += costs[action]
            hand.apply(action)
        points = hand.table.points(early=True)
        return given_up / POINT, points[seat % 2] - points[1 - seat % 2]


def measure(seeds: range, weights: Path | None = None) -> list[list[tuple[float, int]]]:
    """For each hand and each of LEVELS, the points given up and the points lost. Each seat of a deal is a hand."""
    expert, players, rows = load_expert(weights), [player(level) for level in LEVELS], []
    for seed in seeds:
        table = _Table(expert, deal(_RULES, seed, 0))
        for seat in range(_RULES.seats):
            _, experts = table.play(seat)
            results = [table.play(seat, choose) for choose in players]
            rows.append([(given_up, experts - net) for given_up, net in results])
    return rows


def _with_margin(by_deal: np.ndarray) -> str:
    return f"{by_deal.mean():.3f} +- {1.96 * by_deal.std(ddof=1) / len(by_deal) ** 0.5:.3f}"


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m euchre_host.lab.given_up", description="Points given up against points lost"
    )
    parser.add_argument("--hands", type=number(8), default=20_000, help="for each level")
    parser.add_argument("--jobs", type=number(1), default=os.cpu_count(), help="processes")
    parser.add_argument("--weights", type=Path, metavar="FILE", help="other weights for Expert")
    options = parser.parse_args(arguments)
    seeds = range(options.hands // _RULES.seats)
    with ProcessPoolExecutor(options.jobs) as pool:
        batches = pool.map(
            partial(measure, weights=options.weights), [seeds[at : at + _BATCH] for at in seeds[::_BATCH]]
        )
        rows = [row for batch in batches for row in batch]
    by_deal = np.array(rows).reshape(len(seeds), _RULES.seats, len(LEVELS), 2).mean(axis=1)
    print(f"Points a hand over {len(rows)} hands each, with margins for 95 % confidence:")
    gaps = by_deal[..., 0] - by_deal[..., 1]
    for at, level in enumerate(LEVELS):
        given_up, lost = (_with_margin(column) for column in by_deal[:, at].T)
        print(f"{level:7} given up {given_up}, measured {lost}, difference {_with_margin(gaps[:, at])}")
    within = bool((abs(gaps.mean(axis=0)) <= TOLERANCE).all())
    print(f"{'Both are' if within else 'Not both are'} within {TOLERANCE}.")
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
