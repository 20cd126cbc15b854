"""How often Expert makes each play that a partner takes for a blunder, and what those plays gain.

Run it as `python -m euchre_host.lab.manners`. docs/expert.md has the current figures.
"""

import random
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
from tqdm import tqdm

from euchre.cards import NONE, cards_in
from euchre.game import SEED_LIMIT, deal
from euchre.hand import Hand
from euchre.players import manners, normal
from euchre.players.expert import Expert
from euchre.rules import GAME_TYPES, Rules
from euchre.table import PLAYING

from ..players import Player, load_expert
from ..training import endgame, fast_rules
from ..training.jit import reseed

_LAYOUTS = 2000
_KINDS = {
    manners.OPENS_TRUMP: "Opens trump on defence",
    manners.TRUMPS_ACE: "Trumps its partner's ace",
    manners.TURNS_DOWN_BOWERS: "Turns down the right bower, holding the left",
    manners.CALLS_WITHOUT_TRUMP: "Makes a trump of which it holds none",
}
_UNUSUAL_EQUAL, _NEVER_BETTER = "Leads the lower or follows with the higher of equals", "At trick four, the worse card"


def _turns(rules: Rules, hands: int, seed: int, seats: Sequence[Player]) -> Iterator[tuple[Hand, list[int]]]:
    """Every turn of undecided hands at random scores. The seat's own action is taken after each."""
    chance = random.Random(seed)
    for _ in tqdm(range(hands), unit="hand", leave=False, disable=None):
        hand = deal(rules, chance.randrange(SEED_LIMIT), 0)
        score = [chance.randrange(rules.target) for _ in range(rules.sides)]
        while not hand.table.decided():
            yield hand, score
            hand.apply(seats[hand.table.turn](hand.view(score)))


def never_better(hand: Hand, score: list[int]) -> int:
    """Of trick four's two cards, one that with open cards is sometimes worse and never better; else NONE."""
    state = fast_rules.state_of(hand, score)
    for action in hand.actions:
        fast_rules.apply(state, action)
    reseed(0)
    return endgame.dominated(state, np.zeros(endgame.ROOM, np.int64), _LAYOUTS)


def _faults(hand: Hand, score: list[int]) -> dict[str, list[int]]:
    """Each kind of play that the seat could make or avoid here, and the actions of that kind."""
    view = hand.view(score)
    actions, found = view.sensible(), defaultdict(list)
    usual = manners.usual_cards(view)
    for action in actions:
        if kind := manners.surprise(view, action):
            found[_KINDS[kind]].append(action)
        if usual.get(action, action) != action:
            found[_UNUSUAL_EQUAL].append(action)
    if view.table.phase == PLAYING and len(actions) == 2 == len(cards_in(view.cards)):
        found[_NEVER_BETTER] = [card for card in [never_better(hand, score)] if card != NONE]
    return {kind: some for kind, some in found.items() if 0 < len(some) < len(actions)}


def rates(choose: Player, rules: Rules, hands: int, seed: int) -> dict[str, tuple[int, int]]:
    """For each kind, the times that it was made and the chances to make it, with one player in every seat."""
    times: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for hand, score in _turns(rules, hands, seed, [choose] * rules.seats):
        for kind, actions in _faults(hand, score).items():
            chances[kind] += 1
            times[kind] += choose(hand.view(score)) in actions
    return {kind: (times[kind], chances[kind]) for kind in sorted(chances)}


def _net_points(hand: Hand, score: list[int], action: int, seats: Sequence[Player]) -> int:
    trial, side = hand.rewound(len(hand.actions)), hand.table.turn % 2
    trial.apply(action)
    while not trial.table.decided():
        trial.apply(seats[trial.table.turn](trial.view(score)))
    points = trial.table.points(early=True)
    return points[side] - points[1 - side]


def gains(expert: Expert, rules: Rules, hands: int, seed: int) -> dict[str, list[int]]:
    """Each time that Expert surprises its three Normal tablemates, what that gains on its best other action."""
    seats: list[Player] = [expert.choose, normal.choose, normal.choose, normal.choose]
    found = defaultdict(list)
    for hand, score in _turns(rules, hands, seed, [normal.choose] * 4):
        view = hand.view(score)
        actions = view.sensible()
        plain = [action for action in actions if not manners.surprise(view, action)]
        if plain in ([], actions) or not (kind := manners.surprise(view, chosen := expert.choose(view))):
            continue
        values = dict(zip(plain, expert.values(view, plain), strict=True))
        other = expert.choose(view, dict.fromkeys(actions, -SEED_LIMIT) | values)
        placed = seats[-view.seat :] + seats[: -view.seat]
        found[_KINDS[kind]].append(_net_points(hand, score, chosen, placed) - _net_points(hand, score, other, placed))
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=("rates", "gains"))
    parser.add_argument("-n", type=int, default=6000, help="hands")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=GAME_TYPES, default="standard")
    parser.add_argument("--weights", type=Path, metavar="FILE")
    options = parser.parse_args()
    expert, rules = load_expert(options.weights), Rules(options.game)
    if options.figure == "rates":
        for kind, (times, chances) in rates(expert.choose, rules, options.n, options.seed).items():
            print(f"{kind:55}{times:5} of {chances} chances")
    elif rules.seats == 3:
        parser.error("gains are measured beside a partner")
    else:
        for kind, some in sorted(gains(expert, rules, options.n, options.seed).items()):
            margin = 1.96 * stdev(some) / len(some) ** 0.5 if len(some) > 1 else float("inf")
            print(f"{kind:55}{fmean(some):+.2f} +- {margin:.2f} points, over {len(some)} times")


if __name__ == "__main__":
    main()
