"""Prints the odds, the costs, a hint and a correction for every turn of a seeded hand or two of each game type."""

from euchre.coach.reasons import reason, rival_of
from euchre.expert import grading
from euchre.expert.player import Expert
from euchre.game import Game
from euchre.rules import Rules
from euchre.table import OVER
from euchre_handheld.coach.reasons import worded
from euchre_handheld.graphics.loops import add_packed_row, add_rows


def main(hands, _folder=""):
    expert = Expert(adders=(add_packed_row, add_rows))  # in machine code, on MicroPython
    for _ in expert.checking():
        pass
    for seed in range(hands):
        rules = Rules.numbered(seed % 5, seed * 7 % 32 + 32 * 21 * (seed * 11 % 64) * (seed % 2))
        hand, score = Game(rules, seed).hand, [seed * 3 % 10, seed * 7 % 10, 0][: rules.sides]
        while hand.table.phase != OVER:
            view = hand.view(score)
            best, costs, odds = verdict = grading.verdict(expert, view)
            print(sorted(costs.items()), sorted(odds.items()))
            for language, rival in (("en", rival_of(best, costs, view.legal)), ("pt", view.legal[-1])):
                print(worded(language, *reason(view, verdict, rival)))
            hand.apply(best)
