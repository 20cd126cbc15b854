"""Prints every action of a seeded game of each type, with Expert against Normal and Easy."""

from euchre.game import SEED_LIMIT, Game
from euchre.players import player
from euchre.rules import Rules
from euchre.table import OVER


def main(hands, _folder=""):
    seats = [player(level) for level in ("expert", "normal", "expert", "easy")]
    for kind in range(5):
        game = Game(Rules.numbered(kind, kind * 7 + 3), SEED_LIMIT - kind)
        for _ in range(hands):
            hand = game.hand
            while hand.table.phase != OVER:
                hand.apply(seats[hand.table.turn](hand.view(game.score_before)))
            print(hand.actions, game.score())
            if game.winner() < 0:
                game.next_hand()
