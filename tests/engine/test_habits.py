"""Habits are told apart, and the levels are where the rating and a challenge say."""

from itertools import chain, islice

import pytest

from euchre.coach import habit_numbers as h
from euchre.coach.habits import habit_of
from euchre.notation import parse
from euchre.players import player
from euchre_handheld.challenge.attempt import FULL_MARKS
from euchre_handheld.coach.standing import (
    EASY_MARK,
    FALLING,
    NORMAL_MARK,
    RISING,
    STEADY,
    TOO_SOON,
    costliest,
    rating_for,
)
from euchre_host.lab.habits import graded_games, named_first
from euchre_host.lab.rating import challenge_score
from euchre_host.players import load_expert
from support.hands import position

ROUND_2 = "pass,pass,pass,pass"


@pytest.mark.parametrize(
    ("view", "best", "taken", "habit"),
    [
        (position("JH AH 9H AS 9C", up="KH"), "order", "pass", h.PASSING),
        (position("JH AH 9H AS 9C", up="KH"), "pass", "order alone", h.THIN_CALLS),
        (position("JH AH 9H AS 9C", up="KH"), "order alone", "order", h.MISSED_LONERS),
        (position("JH AH 9H AS 9C", up="KH"), "order", "order alone", h.RASH_LONERS),
        (position("AH 9H AS 9S 9C", up="KD", bids=ROUND_2), "call H", "pass", h.MISSED_NEXT),
        (position("AH 9H AS 9S TS", up="KD", bids=ROUND_2), "call H", "call S", h.MISSED_NEXT),
        (position("AH 9H AS 9S 9C", up="KD", bids=ROUND_2), "call H", "call C", h.WRONG_SUITS),
        (position("AH 9H AS 9S 9C", up="KD", bids=ROUND_2 + ",pass"), "call H", "pass", h.PASSING),
        (position("JH AH 9H AS 9C", up="KH", bids="order"), "JH", "9C", h.OPENING_LEADS),
        (position("JH AH 9H AS 9C", up="KH", bids="order", plays="TD"), "9H", "JH", h.OVERPLAYING),
        (position("JH AH 9H AS 9C", up="KH", bids="order", plays="TD"), "9C", "9H", h.OVERPLAYING),
        (position("JH AH 9H AS 9C", up="KH", bids="order", plays="TD"), "JH", "9H", h.UNDERPLAYING),
        (position("JH AH 9H AS 9C", up="KH", bids="order", plays="TD"), "9H", "9C", h.UNDERPLAYING),
        (position("JH AH 9H AS 9C", up="KH", bids="order", plays="TD"), "9C", "AS", h.WRONG_KEEPS),
    ],
)
def test_a_mistake_shows_its_habit(view, best, taken, habit):
    assert habit_of(view, parse(best), parse(taken)) == habit


@pytest.mark.parametrize("habit", range(h.HABITS))
def test_a_player_with_one_bad_habit_is_told_of_it_first_nine_times_in_ten(habit):
    assert [named_first(habit, False, trial) for trial in range(10)].count(habit) >= 9


def test_a_habits_cost_is_for_a_game_and_its_trend_needs_four():
    def game(*costs):
        return [*costs, *[0] * (h.HABITS - len(costs)), 11]

    games = [game(16, 32, 8, 1), game(16, 32, 8, 1), game(16, 8, 40, 1), game(16, 8, 40, 1)]
    assert costliest(games) == [(2, 768, RISING), (1, 640, FALLING), (0, 512, STEADY)]
    assert costliest([[0] * (h.HABITS + 1), game(16)]) == [(0, 512, TOO_SOON)]
    assert costliest([game()]) == costliest([]) == []


@pytest.mark.parametrize(("level", "mark"), [("easy", EASY_MARK), ("normal", NORMAL_MARK)])
def test_a_level_is_rated_near_its_mark(level, mark):
    hands = islice(chain.from_iterable(graded_games(0, player(level))), 600)
    assert rating_for(sum(cost for grades in hands for _, _, cost, _ in grades), 600) == pytest.approx(mark, abs=70)


def test_the_rating_falls_with_every_cost_and_tells_careless_games_apart():
    assert [rating_for(cost, 100) for cost in (0, 9200, 43_520, 58_368)] == [2000, 1000, 350, 270]


def test_normal_matches_expert_in_at_most_one_challenge_in_five():
    expert = load_expert()
    assert [challenge_score(expert, player("normal"), at + 1) for at in range(20)].count(FULL_MARKS) <= 4
    assert challenge_score(expert, expert.choose, 1) == FULL_MARKS
