"""Holds Expert's odds to what really happens.

Run as `python -m euchre_host.lab.odds`. The method is in docs/expert.md.
"""

import os
import random
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from euchre.dealing import deal
from euchre.expert import grading
from euchre.game import SEED_LIMIT
from euchre.hand import Hand
from euchre.players import normal
from euchre.rules import GAME_TYPES, HOUSE_RULES, Rules

from ..options.common import number
from ..outcomes import by_net_points, net
from ..players import Player, load_expert

OWN, OTHER, NORMALS = range(3)
LIMITS = {OWN: 0.03, OTHER: 0.05}
_TITLES = ("Expert's own choices", "Other actions", "A table of Normals")
_POSITIONS = 3  # of each hand
_BATCH = 250
# What is summed for each tenth of the scale, and then for the results that were called impossible
CASES, FORETOLD, CAME = range(3)
IMPOSSIBLE = 10


def _finished(hand: Hand, score: list[int], choose: Player) -> Hand:
    while not hand.table.decided():
        hand.apply(choose(hand.view(score)))
    return hand


def _note(tally: np.ndarray, chances: list[int], ended: Hand, seat: int) -> None:
    rules, points = ended.table.rules, ended.table.points(early=True)
    side = seat % rules.sides
    came, foretold = net(points[side:] + points[:side]), by_net_points(rules, chances)
    for result, chance in foretold.items():
        if chance < 1:
            tally[int(chance * 10)] += 1, chance, result == came
    tally[IMPOSSIBLE] += 1, 0, came not in foretold


def measure(rules: Rules, seeds: range, weights: Path | None = None) -> np.ndarray:
    """The sums for OWN, OTHER and NORMALS. Each seed is a hand at a random score."""
    expert, tallies = load_expert(weights), np.zeros((3, IMPOSSIBLE + 1, 3))
    for seed in seeds:
        chance = random.Random(f"{rules.game} {seed}")
        dealt = deal(rules, chance.randrange(SEED_LIMIT), 0)
        score = [chance.randrange(rules.target or 10) for _ in range(rules.sides)]
        for kind, choose in (OWN, expert.choose), (NORMALS, normal.choose):
            ended = _finished(dealt.rewound(), score, choose)
            places = range(len(ended.actions))
            for at in chance.sample(places, min(len(places), _POSITIONS if kind == OWN else 1)):
                hand = ended.rewound(at)
                view = hand.view(score)
                seat, odds = view.seat, grading.odds(view, expert.foretell(view))
                _note(tallies[kind], odds.pop(ended.actions[at]), ended, seat)
                if kind == OWN and odds and chance.random() < 0.5:
                    hand.apply(other := chance.choice(list(odds)))
                    _note(tallies[OTHER], odds[other], _finished(hand, score, choose), seat)
    return tallies


def gaps(tally: np.ndarray) -> np.ndarray:
    """For each tenth, the true share less the foretold one."""
    tenths = tally[:IMPOSSIBLE]
    return np.asarray((tenths[:, CAME] - tenths[:, FORETOLD]) / np.maximum(1, tenths[:, CASES]))


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m euchre_host.lab.odds", description="Odds against what happens")
    parser.add_argument("--hands", type=number(1), default=20_000, help="for each game type")
    parser.add_argument("--game", choices=GAME_TYPES, action="append", help="default: each of them")
    parser.add_argument("--rule", choices=HOUSE_RULES, action="append", help="default: stick_the_dealer")
    parser.add_argument("--jobs", type=number(1), default=os.cpu_count(), help="processes")
    parser.add_argument("--weights", type=Path, metavar="FILE", help="other weights for Expert")
    options = parser.parse_args(arguments)
    seeds, within = range(options.hands), True
    print("The true share less the foretold one, in each tenth of the scale:")
    for game in options.game or GAME_TYPES:
        rules = Rules(game, **dict.fromkeys(options.rule or ["stick_the_dealer"], True))
        batches = [seeds[at : at + _BATCH] for at in seeds[::_BATCH]]
        with ProcessPoolExecutor(options.jobs) as pool:
            tallies = np.sum(list(pool.map(partial(measure, rules, weights=options.weights), batches)), axis=0)
        for kind, tally in enumerate(tallies):
            worst, (cases, _, wrong) = abs(gaps(tally)).max(), tally[IMPOSSIBLE]
            print(f"{game:11}{_TITLES[kind]:21}", *(f"{gap:+.3f}" for gap in gaps(tally)), end="  ")
            print(f"worst {worst:.3f}; {wrong:.0f} of {cases:.0f} ended in a way called impossible", flush=True)
            within &= kind == NORMALS or (worst <= LIMITS[kind] and not wrong)
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
