"""Plays a random game under every allowed pair of house rules, and prints it as a line of JSON."""

import json

from euchre.actions import OFFERS, PASS
from euchre.game import SEED_LIMIT, Game
from euchre.rules import GAME_TYPES, RULE_TABLE, Rules

from .chance import Chance


def pairs(game):
    settings = [(name, value) for name, values, allowed, _ in RULE_TABLE if game in allowed for value in values[1:]]
    for at, first in enumerate(settings):
        for second in settings[at + 1 :]:
            if first[0] != second[0] and (first[0], second[0]) != ("deals", "target"):
                yield [first, second]


def pick(legal, below):
    """Passes and the rare offers are favoured, or they would hardly be seen."""
    if legal[-1] in OFFERS and below(2):
        return legal[-1]
    return PASS if PASS in legal and below(4) else legal[below(len(legal))]


def played(game, below):
    hand, turns = game.hand, []
    while legal := hand.legal():
        turns.append([hand.table.turn, legal, pick(legal, below)])
        hand.apply(turns[-1][2])
    deal = [hand.table.dealer, hand.dealt, hand.table.up, hand.kitty]
    return [deal, turns, hand.table.outcome(), game.score(), game.over(), game.winner()]


def main(seed, _folder=""):
    below = Chance(seed).below
    for kind in GAME_TYPES:
        for pair in pairs(kind):
            game = Game(Rules(kind, **dict(pair)), below(SEED_LIMIT))
            hands = [played(game, below)]
            while not game.over():
                game.next_hand()
                hands.append(played(game, below))
            print(json.dumps([kind, pair, hands]))
