"""What going under and partner's best gain over declining them, on paired deals. See docs/expert.md."""

import os
import statistics
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from euchre.actions import GO_UNDER
from euchre.dealing import deal
from euchre.hand import Hand
from euchre.players import LEVELS
from euchre.rules import Rules
from euchre.table import SHEDDING

from ..options.common import number
from ..players import Player, level_player

RULES = ("go_under", "partners_best")


def _net(hand: Hand, choose: Player, side: int) -> int:
    while hand.legal():
        hand.apply(choose(hand.view([0, 0])))
    points = hand.table.points()
    return points[side] - points[1 - side]


def _declined(hand: Hand, choose: Player) -> Hand:
    """A copy in which the seat bids with the cards that it has, or the loner throws away the card that came."""
    twin, view = hand.rewound(len(hand.actions)), hand.view([0, 0])
    view.legal = [action for action in view.legal if action != GO_UNDER]
    twin.apply(hand.actions[-1] if hand.table.phase == SHEDDING else choose(view))
    return twin


def measure(level: str, rule: str, seeds: range) -> tuple[float, float, int]:
    """The net points that an exchange gains, their margin for 95 % confidence, and how many of the deals had one."""
    choose, rules, gains = level_player(level), Rules("standard", stick_the_dealer=True, **{rule: True}), []
    for seed in seeds:
        hand = deal(rules, seed, 0)
        while not hand.table.plays:
            action, side = choose(hand.view([0, 0])), hand.table.turn % 2
            if action == GO_UNDER or hand.table.phase == SHEDDING:
                declined = _declined(hand, choose)
                gains.append(_net(hand, choose, side) - _net(declined, choose, side))
            else:
                hand.apply(action)
    return statistics.fmean(gains), 1.96 * statistics.stdev(gains) / len(gains) ** 0.5, len(gains)


def main() -> None:
    parser = ArgumentParser(prog="python -m euchre_host.lab.exchanges", description=__doc__)
    parser.add_argument("--deals", type=number(100), default=4000, help="for each level and rule")
    seeds, rows = range(parser.parse_args().deals), list(product(LEVELS, RULES))
    print("Net points gained by each exchange, with a margin for 95 % confidence:")
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(measure, *zip(*rows, strict=True), [seeds] * len(rows))
        for (level, rule), (gain, margin, made) in zip(rows, results, strict=True):
            print(f"{level:7} {rule:14} {gain:+.2f} +- {margin:.2f}, in {made} of {len(seeds)} deals")


if __name__ == "__main__":
    main()
