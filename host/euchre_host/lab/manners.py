"""How often Expert makes each play that a partner takes for a blunder, and what those plays gain.

Run it as `python -m euchre_host.lab.manners`. docs/expert.md has the current figures.
"""

import random
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
from tqdm import tqdm

from euchre.cards import JOKER, NONE, cards_in, mask_of
from euchre.dealing import deal
from euchre.expert import choice, manners
from euchre.expert.player import Expert
from euchre.expert.usual import usual_cards
from euchre.game import SEED_LIMIT
from euchre.hand import Hand
from euchre.maxims import sensible
from euchre.players import normal
from euchre.rules import GAME_TYPES, Rules
from euchre.table import DISCARDING, PLAYING
from euchre.view import View

from ..players import Player, load_expert
from ..training import endgame, fast_rules
from ..training.jit import reseed

_LAYOUTS = 2000  # of the last two tricks
_POSITIONS, _DEALS, _TRIES = 100, 30, 400  # the most of each kind; for each position; to find those deals
_NEVER = -(1 << 20)
_KINDS = {
    manners.OPENS_TRUMP: "Opens trump on defence",
    manners.TRUMPS_ACE: "Trumps its partner's ace",
    manners.TURNS_DOWN_BOWERS: "Turns down the right bower, holding the left",
    manners.CALLS_WITHOUT_TRUMP: "Makes a trump of which it holds none",
}
_UNUSUAL_EQUAL, _NEVER_BETTER = "Leads the lower or follows with the higher of equals", "At trick four, the worse card"


def _turns(rules: Rules, hands: int, seed: int, choose: Player) -> Iterator[tuple[Hand, list[int]]]:
    """Every turn of undecided hands at random scores, with one player in every seat."""
    chance = random.Random(seed)
    for _ in tqdm(range(hands), unit="hand", leave=False, disable=None):
        hand = deal(rules, chance.randrange(SEED_LIMIT), 0)
        score = [chance.randrange(rules.target) for _ in range(rules.sides)]
        while not hand.table.decided():
            yield hand, score
            hand.apply(choose(hand.view(score)))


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
    actions, found = sensible(view), defaultdict(list)
    usual = usual_cards(view)
    for action in actions:
        if kind := manners.surprise(view, action):
            found[_KINDS[kind]].append(action)
        if usual.get(action, action) != action:
            found[_UNUSUAL_EQUAL].append(action)
    if view.table.phase == PLAYING and len(actions) == 2 == len(cards_in(view.cards)):
        found[_NEVER_BETTER] = [card for card in [never_better(hand, score)] if card != NONE]
    return {kind: some for kind, some in found.items() if 0 < len(some) < len(actions)}


def rates(choose: Player, rules: Rules, hands: int, seed: int) -> dict[str, tuple[int, int]]:
    """For each kind, the times that it was made and the chances to make it."""
    times: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for hand, score in _turns(rules, hands, seed, choose):
        for kind, actions in _faults(hand, score).items():
            chances[kind] += 1
            times[kind] += choose(hand.view(score)) in actions
    return {kind: (times[kind], chances[kind]) for kind in sorted(chances)}


def lookalikes(hand: Hand, score: list[int], chance: random.Random) -> Iterator[Hand]:
    """This position on other deals, on which Normal would have acted as the other seats did. It tries _TRIES."""
    table, me = hand.table, hand.table.turn
    shown = [dealt if seat == me else dealt & table.played for seat, dealt in enumerate(hand.dealt)]
    hidden = cards_in((1 << JOKER + table.rules.joker) - 1 - sum(shown) - (1 << table.up))
    for _ in range(_TRIES):
        rest = chance.sample(hidden, len(hidden))
        dealt = [seen | mask_of([rest.pop() for _ in range(5 - seen.bit_count())]) for seen in shown]
        trial = Hand(table.rules, table.dealer, dealt, table.up)
        for taken in hand.actions:
            action = taken if trial.table.turn == me else normal.choose(trial.view(score))
            if action != taken and trial.table.phase != DISCARDING:
                break
            trial.apply(action)
        else:
            yield trial


def _net_points(hand: Hand, score: list[int], action: int, choose: Player) -> int:
    """The seat to act goes on with `choose`, among Normals. Points past the end of the game do not count."""
    trial, me = hand.rewound(len(hand.actions)), hand.table.turn
    trial.apply(action)
    while not trial.table.decided():
        trial.apply((choose if trial.table.turn == me else normal.choose)(trial.view(score)))
    points = [
        min(won, hand.table.rules.target - score[side]) for side, won in enumerate(trial.table.points(early=True))
    ]
    return points[me % 2] - points[1 - me % 2]


def _without_surprises(expert: Expert, view: View, actions: list[int]) -> list[int]:
    values = zip(actions, expert.values(view, actions), strict=True)
    return [_NEVER if manners.surprise(view, action) else value for action, value in values]


def gains(expert: Expert, rules: Rules, hands: int, seed: int) -> dict[str, list[float]]:
    """For positions in which Expert would surprise a table of Normals, what that gains on its next choice."""
    found: dict[str, list[float]] = {kind: [] for kind in _KINDS.values()}
    chance = random.Random(seed)
    for hand, score in _turns(rules, hands, seed, normal.choose):
        view = hand.view(score)
        actions = sensible(view)
        kinds = {action: manners.surprise(view, action) for action in actions}
        if all(kinds.values()) or not any(kind and len(found[_KINDS[kind]]) < _POSITIONS for kind in kinds.values()):
            continue
        if kind := kinds[chosen := expert.choose(view)]:
            other = choice.choose(view, partial(_without_surprises, expert))
            differences = [
                _net_points(trial, score, chosen, expert.choose) - _net_points(trial, score, other, expert.choose)
                for trial in (hand, *islice(lookalikes(hand, score, chance), _DEALS - 1))
            ]
            found[_KINDS[kind]].append(fmean(differences))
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
            gain = f"{fmean(some):+.2f} +- {1.96 * stdev(some) / len(some) ** 0.5:.2f}" if len(some) > 1 else "unknown"
            print(f"{kind:55}{gain}, over {len(some)} positions")


if __name__ == "__main__":
    main()
