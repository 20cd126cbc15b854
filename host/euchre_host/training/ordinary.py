"""An ordinary player for Expert to train with and against: a network that imitates Normal.

Normal itself is too slow for billions of moves, and this needs no second copy of its rules.
"""

import random
from collections import Counter

import numpy as np
import torch

from euchre.actions import GO_UNDER
from euchre.cards import NONE
from euchre.dealing import deal
from euchre.expert import encoding, features
from euchre.game import SEED_LIMIT
from euchre.maxims import sensible
from euchre.players import normal
from euchre.rules import GAME_TYPES, Rules
from euchre.table import GOING_UNDER, OVER

from .decisions import Decisions, joined, room_for
from .model import Player, new_player

_LAYOUT = [(64, 32, 32)] * features.STAGES
_BATCH, _EPOCHS = 1024, 5
_RULE_SHARES = {"stick_the_dealer": 0.5, "defend_alone": 0.3, "go_under": 0.08, "partners_best": 0.06}
SCALE = 0.25  # its liking for an action is the first output of each of the action's groups, times this
TEMPERATURE = 0.1  # liking per unit of log odds


def watch_normal(seats: int, hands: int, chance: random.Random) -> tuple[Decisions, Counter[tuple[int, ...]]]:
    """Normal's choices in self-play, and a count of the hands' points, the dealer's side first.

    In place of the first action's result, a decision has the place of the action that was taken.
    """
    decisions, size = room_for(hands * 25), 0
    scores: Counter[tuple[int, ...]] = Counter()
    games = [game for game in GAME_TYPES if Rules(game).seats == seats]
    for _ in range(hands):
        rules = Rules(chance.choice(games), **{rule: chance.random() < share for rule, share in _RULE_SHARES.items()})
        hand = deal(rules, chance.randrange(SEED_LIMIT), 0)
        score = [chance.randrange(rules.target) for _ in range(rules.sides)]
        while hand.table.phase != OVER:
            view = hand.view(score)
            action, options = normal.choose(view), sensible(view) + [GO_UNDER] * (GO_UNDER in view.legal)
            if len(options) > 1 and not hand.table.decided() and hand.table.phase != GOING_UNDER:
                on, outputs = encoding.encode(view, options)
                decisions.stage[size] = encoding.stage(view)
                decisions.inputs[size, : len(on) + 1] = [len(on), *on]
                decisions.outputs[size, : len(outputs)] = outputs
                decisions.results[size, 0] = options.index(action)
                size += 1
            hand.apply(action)
        points, first = hand.table.points(), hand.table.dealer % rules.sides
        if not rules.partners_best:
            scores[tuple(points[first:] + points[:first])] += 1
    return decisions.only(slice(size)), scores


def imitate(decisions: Decisions, shuffler: np.random.Generator) -> Player:
    player = new_player(_LAYOUT)
    order = np.concatenate([shuffler.permutation(len(decisions.stage)) for _ in range(_EPOCHS)])
    optimizer = torch.optim.Adam(player.parameters(), fused=True)
    for start in range(0, len(order), _BATCH):
        optimizer.param_groups[0]["lr"] = 0.008 * (1 - start / len(order))
        batch = joined([decisions.only(order[start : start + _BATCH])])
        groups = torch.from_numpy(batch.outputs).long()
        likings = (player(batch).gather(1, groups.clamp(min=0).flatten(1)).view(groups.shape) * (groups != NONE)).sum(2)
        odds = (likings * SCALE / TEMPERATURE).masked_fill(groups[:, :, 0] == NONE, -1e4)
        optimizer.zero_grad()
        torch.autograd.backward(torch.nn.functional.cross_entropy(odds, torch.from_numpy(batch.results[:, 0]).long()))
        optimizer.step()
    return player
