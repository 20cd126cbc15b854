"""Gives computer players one bad habit each, and counts how often My Game names it first.

Run as `python -m euchre_host.lab.habits`. The method is in docs/coach.md.
"""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import islice

import euchre_sim  # noqa: F401 (it provides framebuf, which the firmware brings in)
from euchre.actions import CALL, ORDER, PASS, is_alone, is_card, makes_trump, suit_made
from euchre.cards import NONE, beating, count, mask_of, suit_cards
from euchre.coach import habit_numbers as h
from euchre.coach.habits import habit_of
from euchre.expert import grading
from euchre.game import Game
from euchre.maxims import highest, lowest
from euchre.players import normal
from euchre.points import EVEN
from euchre.rules import Rules
from euchre.table import DISCARDING, OVER, PLAYING
from euchre.view import View
from euchre_handheld.coach.marking import habits_in
from euchre_handheld.coach.standing import costliest

from ..options.common import number
from ..players import load_expert

Grades = list[tuple[int, int, int, int]]
Habit = Callable[[View, int], int]  # changes the choice that the player would otherwise make
GAMES = 5
_expert = cache(load_expert)


def _trumps(view: View, call: int) -> int:
    suit = suit_made(call, view.table.up_suit)
    return count(view.cards & suit_cards(suit, suit))


def _plain_calls(view: View) -> list[int]:
    """The one with the most trump is last."""
    return sorted((call for call in view.legal if makes_trump(call) and not is_alone(call)), key=partial(_trumps, view))


def _needs_four_trump(view: View, choice: int) -> int:
    return PASS if makes_trump(choice) and PASS in view.legal and _trumps(view, choice) < 4 else choice


def _calls_on_two(view: View, choice: int) -> int:
    calls = _plain_calls(view)
    return calls[-1] if choice == PASS and calls and _trumps(view, calls[-1]) >= 2 else choice


def _never_alone(view: View, choice: int) -> int:
    return (ORDER if view.table.round == 1 else CALL + (choice & 3)) if is_alone(choice) else choice


def _always_alone(view: View, choice: int) -> int:
    return choice + (1 if choice == ORDER else 4) if choice in _plain_calls(view) else choice


def _never_next(view: View, choice: int) -> int:
    table = view.table
    is_next = makes_trump(choice) and suit_made(choice, table.up_suit) == 3 - table.up_suit
    return PASS if is_next and not table.allies(view.seat, table.dealer) else choice


def _another_suit(view: View, choice: int) -> int:
    others = [call for call in _plain_calls(view) if call & 3 != choice & 3]
    return others[-1] if view.table.round == 2 and makes_trump(choice) else choice


def _discards_high(view: View, choice: int) -> int:
    if view.table.phase != DISCARDING:
        return choice
    trump = view.table.trump
    return highest(mask_of(view.legal) & ~suit_cards(trump, trump) or 1 << choice, trump)


def _leads_low(first: bool, view: View, choice: int) -> int:
    table = view.table
    leading = table.phase == PLAYING and table.led == NONE and first == (not table.plays)
    return lowest(view.cards, table.trump) if leading else choice


def _winners(view: View) -> int:
    """The legal cards that would be winning a trick that is under way."""
    return 0 if view.table.led == NONE else mask_of(view.legal) & beating(view.table.best, view.table.trump)


def _wins_high(view: View, choice: int) -> int:
    return highest(_winners(view), view.table.trump) if _winners(view) else choice


def _follows_low(view: View, choice: int) -> int:
    return lowest(mask_of(view.legal), view.table.trump) if _winners(view) else choice


def _throws_high(view: View, choice: int) -> int:
    losing = is_card(choice) and view.table.led != NONE and not _winners(view)
    return highest(mask_of(view.legal), view.table.trump) if losing else choice


BAD_HABITS: dict[int, tuple[str, Habit]] = {
    h.PASSING: ("Passes without four trump", _needs_four_trump),
    h.THIN_CALLS: ("Calls on any two trump", _calls_on_two),
    h.MISSED_LONERS: ("Never goes alone", _never_alone),
    h.RASH_LONERS: ("Always goes alone", _always_alone),
    h.MISSED_NEXT: ("Never calls Next", _never_next),
    h.WRONG_SUITS: ("Calls its second suit", _another_suit),
    h.DISCARDS: ("Discards its highest side card", _discards_high),
    h.OPENING_LEADS: ("Opens with its lowest card", partial(_leads_low, True)),
    h.LATER_LEADS: ("Leads its lowest card later", partial(_leads_low, False)),
    h.OVERPLAYING: ("Wins with its highest card", _wins_high),
    h.UNDERPLAYING: ("Follows with its lowest card", _follows_low),
    h.WRONG_KEEPS: ("Throws its highest card", _throws_high),
}


def graded_games(seed: int, level: Callable[[View], int] | None, habit: Habit | None = None) -> Iterator[list[Grades]]:
    """Seat 0's grades, by hand, in game after game among Normals. With no level, that seat is Expert."""
    while True:
        game, hands, seed = Game(Rules(stick_the_dealer=True), seed), [], seed + 1
        while True:
            grades = []
            while game.hand.table.phase != OVER:
                view = game.hand.view(game.score_before)
                action = normal.choose(view)
                if not view.seat and len(view.legal) > 1:
                    best, costs, _ = grading.verdict(_expert(), view)
                    action = level(view) if level else best
                    action = habit(view, action) if habit else action
                    grades.append(
                        (0, best, costs[action], habit_of(view, best, action) if costs[action] >= EVEN else NONE)
                    )
                game.hand.apply(action)
            hands.append(grades)
            if game.over():
                break
            game.next_hand()
        yield hands


def named_first(habit: int, normal_otherwise: bool, trial: int) -> int:
    """The habit that heads the list after five games, or NONE if no choice cost anything."""
    games = graded_games(1000 * trial, normal.choose if normal_otherwise else None, BAD_HABITS[habit][1])
    totals = [[sum(column) for column in zip(*map(habits_in, hands), strict=True)] for hands in islice(games, GAMES)]
    return [*costliest(totals), (NONE,)][0][0]


def main() -> None:
    parser = ArgumentParser(prog="python -m euchre_host.lab.habits", description="Whether a bad habit is named first")
    parser.add_argument("-n", type=number(1), default=40, help="trials of five games, for each habit")
    trials = range(parser.parse_args().n)
    print(f"Named first, of {len(trials)}: by a player who is otherwise Expert (never came up); otherwise Normal.")
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for habit, (name, _) in BAD_HABITS.items():
            experts, normals = (list(pool.map(partial(named_first, habit, each), trials)) for each in (False, True))
            print(f"{name:32} {experts.count(habit):3} ({experts.count(NONE)}); {normals.count(habit):3}", flush=True)


if __name__ == "__main__":
    main()
