"""Measures one player against another. Each deal is played from every side, so luck mostly cancels."""

import random
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from tqdm import tqdm

from euchre.game import SEED_LIMIT, Game
from euchre.rules import Rules
from euchre.table import OVER

from .errors import UserError
from .outcomes import net
from .players import Player

_MOST_DEALS = 1000


class Result(NamedTuple):
    mean: float  # net points a hand, or the share of games won
    margin: float  # for 95 % confidence
    loners: float  # the share of hands in which the first player's side went alone


def play_hand(game: Game, sides: Sequence[Player]) -> None:
    hand = game.hand
    while hand.table.phase != OVER:
        hand.apply(sides[hand.table.turn % len(sides)](hand.view(game.score_before)))


def match(first: Player, second: Player, rules: Rules, count: int, seed: int, whole_games: bool) -> Result:
    seeds, results, hands, loners = random.Random(seed), [], 0, 0
    for _ in tqdm(range(count), unit="game" if whole_games else "deal", leave=False, disable=None):
        deal_seed, total = seeds.randint(0, SEED_LIMIT), 0.0
        for side in range(rules.sides):
            game, sides = Game(rules, deal_seed), [first if at == side else second for at in range(rules.sides)]
            while True:
                play_hand(game, sides)
                hands += 1
                loners += game.hand.table.alone and game.hand.table.maker % rules.sides == side
                if not whole_games or game.over():
                    break
                if game.number + game.redeals > _MOST_DEALS:
                    raise UserError(f"A game was not over after {_MOST_DEALS} deals: nobody makes trump.")
                game.next_hand()
            score = game.score()
            gained = net(score[side:] + score[:side])
            total += (score[side] == max(score)) / score.count(max(score)) if whole_games else gained
        results.append(total / rules.sides)
    return Result(statistics.fmean(results), 1.96 * statistics.stdev(results) / count**0.5, loners / hands)
