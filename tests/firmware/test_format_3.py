"""These files are of format 3. Never record them again: add a folder for a new format."""

import shutil
from pathlib import Path

import pytest

from euchre.coach.habit_numbers import THIN_CALLS
from euchre_handheld.challenge.attempts import load_attempt
from euchre_handheld.challenge.results import MARKED, Results
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.rating import Rating
from euchre_handheld.store.rows import row_of
from euchre_handheld.store.statistics import Statistics

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def app(switch_on, saves, request):
    shutil.copytree(Path(__file__).with_name(getattr(request, "param", "saves-format-3")), saves)
    app = switch_on().app
    yield app
    assert not app.files.notices
    assert not (saves / "aside").exists()


def test_it_opens_at_a_puzzle_with_the_game_behind_it(app):
    session = app.session
    assert (app.trail[-1].name, app.settings.four_colours) == ("puzzle", 1)
    assert (session.number, session.game.score_before, session.hand.actions) == (2, [0, 6], [25, 25, 25])


def test_the_history_statistics_rating_and_mistakes_open_whole(app):
    assert [len(history.records(app.files, game)) for game in (1, 2)] == [6, 3]
    assert Statistics(app.files).totals(row_of(0, 1, 0)) == [9, 9, 4, 16, 8, 7, 8, 1, 14, 4, 17, 0, 1, 0, 1, 0, 0, 0]
    assert Rating(app.files).game(0).marks() == [6, 3056, 1862, 10, 1009, 512, 1]
    assert len(mistakes.waiting(app.files)) == 15


@pytest.mark.parametrize("app", ["saves-format-3-house-rules"], indirect=True)
def test_a_round_of_twelve_hands_opens_in_the_middle_of_going_under(app):
    session, rules = app.session, app.session.game.rules
    assert (rules.deals, rules.go_under, rules.partners_best, rules.super_euchre) == (12, True, True, True)
    assert app.settings.rules().numbers() == rules.numbers()
    assert (session.game.number, session.game.score_before, session.hand.actions) == (5, [5, 4], [25, 38, 1])
    played = [history.PastHand(record).played().table for record in history.records(app.files, 1)]
    assert [table.points() for table in played] == [[0, 1], [0, 1], [4, 0], [0, 2], [1, 0]]


def totals(attempt):
    assert not attempt.marked
    return sum(attempt.points[::2]), sum(attempt.points[1::2])


def test_a_finished_challenge_and_one_under_way_open_whole(app):
    attempt = load_attempt(app.files)
    assert Results(app.files).entry(0) == (1, 1, 1)
    assert (attempt.number, totals(attempt), list(attempt.log)) == (2, (6, 6), [25, 25, 153, 25, 25, 29, 15, 17])


@pytest.mark.parametrize("app", ["saves-format-3-coach"], indirect=True)
def test_habits_a_drill_and_the_language_open_whole(app):
    settings, drill = app.settings, app.screen.drill
    assert (settings.language, settings.large_print, settings.trick_waits, settings.two_taps) == ("pt", 1, 1, 1)
    assert Rating(app.files).game(1).habit_totals() == [0, 90, 0, 0, 0, 0, 32, 3, 4, 2, 10, 7, 6]
    assert [tuple(mistake[-2:]) for mistake in mistakes.waiting(app.files)[:3]] == [(3, 10), (14, 1), (40, 1)]
    assert (drill.kind, drill.mistake[-2]) == (THIN_CALLS, 40)
    assert [mistake[-2] for mistake in drill.mistakes] == [10, 13, 14, 14, 14, 20, 26, 28]


@pytest.mark.parametrize("app", ["saves-format-3-coach"], indirect=True)
def test_challenges_that_are_scored_in_marks_open_whole(app):
    attempt, results = load_attempt(app.files), Results(app.files)
    assert (results.entry(0), results.day, results.days) == ((1 + MARKED, 91, 91), 9, 1)
    assert (attempt.number, attempt.day, attempt.points, attempt.lost) == (2, 9, [-2, 2, 1, 4], [16, 73])
    assert list(attempt.log) == [25, 25, 155, 22, 19]
