"""An ordinary player for Expert to train with and against: a network that imitates Normal.

Normal itself is too slow for billions of moves, and this needs no second copy of its rules.
"""

import random
from collections import Counter

import numpy as np
import torch

from euchre.expert import features
from euchre.game import SEED_LIMIT, deal
from euchre.players import normal
from euchre.rules import GAME_TYPES, Rules
from euchre.table import OVER

from .decisions import Decisions, joined, room_for
from .fast_inputs import NO_OUTPUT
from .model import Player, new_player

_HIDDEN = ((64, 32, 32), (64, 32, 32))
_BATCH, _EPOCHS = 1024, 5
TEMPERATURE = 0.1  # points per unit of log odds


def watch_normal(seats: int, hands: int, chance: random.Random) -> tuple[Decisions, Counter[tuple[int, ...]]]:
    """Normal's choices in self-play, and a count of the hands' points, the dealer's side first."""
    decisions, size = room_for(hands * 25), 0
    results: Counter[tuple[int, ...]] = Counter()
    games = [game for game in GAME_TYPES if Rules(game).seats == seats]
    for _ in range(hands):
        rules = Rules(
            chance.choice(games),
            stick_the_dealer=chance.random() < 0.5,
            defend_alone=chance.random() < 0.3,
        )
        hand = deal(rules, chance.randrange(SEED_LIMIT), 0)
        score = [chance.randrange(rules.target) for _ in range(rules.sides)]
        while hand.table.phase != OVER:
            view = hand.view(score)
            action, options = normal.choose(view), view.sensible()
            if len(options) > 1 and not hand.table.decided():
                on, outputs = features.encode(view, options)
                decisions.stage[size] = features.stage(view)
                decisions.inputs[size, : len(on) + 1] = [len(on), *on]
                decisions.outputs[size, : len(outputs), : len(outputs[0])] = outputs
                decisions.values[size, options.index(action)] = 1
                size += 1
            hand.apply(action)
        points, first = hand.table.points(), hand.table.dealer % rules.sides
        results[tuple(points[first:] + points[:first])] += 1
    return decisions.only(slice(size)), results


def imitate(decisions: Decisions, shuffler: np.random.Generator) -> Player:
    player = new_player(_HIDDEN)
    order = np.concatenate([shuffler.permutation(len(decisions.stage)) for _ in range(_EPOCHS)])
    optimizer = torch.optim.Adam(player.parameters(), fused=True)
    for start in range(0, len(order), _BATCH):
        optimizer.param_groups[0]["lr"] = 0.008 * (1 - start / len(order))
        batch = joined([decisions.only(order[start : start + _BATCH])])
        odds = (player(batch) / TEMPERATURE).masked_fill(torch.from_numpy(batch.outputs[:, :, 0] == NO_OUTPUT), -1e4)
        optimizer.zero_grad()
        torch.autograd.backward(torch.nn.functional.cross_entropy(odds, torch.from_numpy(batch.values)))
        optimizer.step()
    return player
