"""These files came from release 1.1.0. Never record them again: add a folder for a new format."""

import shutil
from pathlib import Path

import pytest

from euchre_handheld.challenge.attempts import load_attempt
from euchre_handheld.challenge.results import Results
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.rating import Rating
from euchre_handheld.store.rows import row_of
from euchre_handheld.store.statistics import Statistics

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def app(switch_on, saves):
    shutil.copytree(Path(__file__).with_name("saves-format-2"), saves)
    app = switch_on().app
    yield app
    assert not app.files.notices
    assert not (saves / "aside").exists()


def test_a_game_among_three_people_opens_at_its_hand_over(app):
    session = app.session
    assert (app.trail[-1].name, session.people, session.game.score_before) == ("hand-over", 0b0111, [0, 1])
    assert session.hand.actions == [25, 25, 25, 25, 30, 10, 24, 7, 0, 5]


def test_the_settings_history_and_statistics_open_whole(app):
    settings = app.settings
    assert (settings.language, settings.game, settings.house_rules, settings.lessons_done) == ("pt", 3, 0b10001, 0b101)
    assert [len(history.records(app.files, game)) for game in (1, 2)] == [3, 1]
    assert Statistics(app.files).totals(row_of(3, 1, 0)) == [3, 3, 0, 4, 0, 0, 0, 0, 4, 1, 8] + [0] * 7


def test_the_rating_and_the_mistakes_open_whole(app):
    assert Rating(app.files).game(0).marks() == [3, 0, 668, 3, 309, 512, 10]
    assert len(mistakes.waiting(app.files)) == 3


def totals(attempt):
    assert not attempt.marked
    return sum(attempt.points[::2]), sum(attempt.points[1::2])


def test_a_finished_challenge_and_one_under_way_open_whole(app):
    results, attempt = Results(app.files), load_attempt(app.files)
    assert (len(results), results.best(1), results.next) == (1, 1, 2)
    assert (attempt.number, attempt.deal(), totals(attempt), list(attempt.log)) == (2, 1, (2, 2), [25, 25, 25, 155])
