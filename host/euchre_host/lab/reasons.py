"""Prints seeded reasons, each with its position, for someone to read and judge.

Run as `python -m euchre_host.lab.reasons`. The method is in docs/coach.md.
"""

import random
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice

from euchre.cards import NONE, cards_in
from euchre.coach.scores import by_outcome, percent
from euchre.dealing import deal
from euchre.expert import grading
from euchre.game import SEED_LIMIT
from euchre.notation import SUITS, spell
from euchre.players import player
from euchre.points import EVEN, POINT
from euchre.rules import Rules
from euchre.table import OVER
from euchre.view import View

from ..explaining import reason_for, sentence
from ..options.common import number
from ..players import load_expert

_SEATS = ("you", "left", "partner", "right")
_SHARE = 0.12  # of the choices, so that few come from one hand


def _position(view: View) -> str:
    table = view.table

    def who(seat: int) -> str:
        return _SEATS[(seat - view.seat) % 4]

    told = "{}-{}, ".format(*view.score) + f"{who(table.dealer)} deals {spell(table.up)}, round {table.round}"
    if table.trump != NONE:
        told += f", {who(table.maker)} made {SUITS[table.trump]}" + " alone" * table.alone
    for at in range(0, len(table.plays), table.active):
        told += f" | {who(table.players[at])}: " + " ".join(map(spell, table.plays[at : at + table.active]))
    return told + " | holding " + " ".join(map(spell, cards_in(view.cards)))


def samples(seed: int) -> Iterator[str]:
    """Hints and corrections in Standard, at random scores, wherever the coach finds one choice really worse."""
    expert, chance, players = load_expert(), random.Random(seed), [player("easy"), player("normal")]
    while True:
        rules = Rules(stick_the_dealer=chance.random() < 0.5)
        hand, score = deal(rules, chance.randrange(SEED_LIMIT), 0), [chance.randrange(10), chance.randrange(10)]
        while hand.table.phase != OVER:
            view = hand.view(score)
            if len(view.legal) > 1 and chance.random() < _SHARE:
                best, costs, odds = verdict = grading.verdict(expert, view)
                rival, *_ = reason_for(expert, view, verdict, chance.choice(players)(view))
                if costs[rival] >= EVEN:
                    bars = ["/".join(str(percent(each)) for each in by_outcome(rules, odds[a])) for a in (best, rival)]
                    choices = f"{spell(best)} {bars[0]}, not {spell(rival)} {bars[1]} (-{costs[rival] / POINT:.2f})"
                    yield f"{_position(view)}\n  {choices}: {sentence(expert, view, verdict, rival)}"
            hand.apply(players[1](view))


def main() -> None:
    parser = ArgumentParser(prog="python -m euchre_host.lab.reasons", description="Seeded reasons, to be read")
    parser.add_argument("-n", type=number(1), default=200, help="how many")
    parser.add_argument("--seed", type=number(0), default=1)
    options = parser.parse_args()
    print("Odds are percentages: we score 4, 2 or 1; nobody scores; they score 1, 2 or 4.")
    for at, sample in enumerate(islice(samples(options.seed), options.n), 1):
        print(at, sample)


if __name__ == "__main__":
    main()
