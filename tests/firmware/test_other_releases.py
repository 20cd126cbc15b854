"""Going back to an older release, and forward again, loses nothing."""

import shutil
from pathlib import Path

import pytest

from euchre_handheld.challenge.attempts import begin, is_open, load_attempt
from euchre_handheld.challenge.results import Results
from euchre_handheld.game import ledger
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.files import STAGING, Files
from euchre_handheld.store.kinds import VERSION, kind_of
from euchre_handheld.store.rating import Rating
from euchre_handheld.store.rows import row_of
from euchre_handheld.store.statistics import DEALS, GAMES, Statistics
from euchre_host.saves import from_folder, to_folder
from euchre_sim.autoplay import choose_row, play_until
from support.keeping import kept
from support.played import store_game
from support.records import resealed

pytestmark = pytest.mark.usefixtures("unpainted")


def finish_games(saves, seeds):
    for seed in seeds:
        ledger.record(Files(str(saves)), store_game(saves, seed, 99))


def games_counted(files):
    return Statistics(files).totals(row_of(0, 1, 0))[GAMES]


def seeds_in_history(files):
    return [history.PastHand(history.records(files, game)[0]).seed for game in history.games(files)]


def set_aside_by_an_older_release(saves, starting=""):
    stored = from_folder(saves)
    aside = {name: f"aside/{at:06d}-{name.replace('/', '-')}" for at, name in enumerate(stored, 1)}
    to_folder({aside[name] if name.startswith(starting) else name: stored[name] for name in stored}, saves)
    return stored


def test_a_later_releases_files_are_never_deleted_and_open_again_in_it(switch_on, saves, monkeypatch):
    finish_games(saves, range(20))
    switch_on().app.settings.save(Files(str(saves)))
    later = {name: resealed(data, VERSION + 1) for name, data in from_folder(saves).items()}
    to_folder(later, saves)
    handheld = switch_on()
    assert handheld.app.screen.message == "newer"
    for game in range(1, 21):
        assert not history.records(handheld.app.files, game)
    for _ in range(12):  # enough damage to fill the room that is kept for it
        (saves / "settings").write_bytes(b"?")
        switch_on()
    assert set(later.values()) <= set(from_folder(saves).values())
    monkeypatch.setattr(kept("euchre_handheld.store.kinds"), "VERSION", VERSION + 1)
    handheld = switch_on()
    assert (handheld.app.session.number, handheld.app.files.notices) == (20, [])
    stored = from_folder(saves)
    assert all(stored[name] == later[name] for name in later if name.startswith("history"))
    assert stored["statistics"][4:-4] == later["statistics"][4:-4]


def test_a_restore_keeps_a_later_releases_file(saves, euchre, tmp_path):
    finish_games(saves, [1])
    euchre("backup", tmp_path / "b.zip", "--state", saves)
    (saves / "rating").write_bytes(later := resealed((saves / "rating").read_bytes(), VERSION + 1))
    euchre("restore", tmp_path / "b.zip", "--state", saves)
    assert (saves / "aside" / "000001-rating").read_bytes() == later


def test_files_come_back_by_themselves_if_nothing_was_played_meanwhile(switch_on, saves):
    finish_games(saves, range(3))
    store_game(saves, 7, 2)
    stored = set_aside_by_an_older_release(saves)
    handheld = switch_on()
    assert (handheld.screen(), handheld.app.session.game.seed) == ("hand-result", 7)
    assert (seeds_in_history(handheld.app.files), games_counted(handheld.app.files)) == ([0, 1, 2, 7], 3)
    assert from_folder(saves)["history/000001"] == stored["history/000001"]


@pytest.mark.parametrize("board", ["pico", "cyd"])
def test_files_are_offered_back_and_join_what_was_played_meanwhile(switch_on, saves, board):
    finish_games(saves, range(3))
    store_game(saves, 7, 2)
    set_aside_by_an_older_release(saves)
    finish_games(saves, [11, 12])
    handheld, before = switch_on(board=board), from_folder(saves)
    assert handheld.screen() == "found"
    choose_row(handheld, "found-no")
    assert from_folder(saves) == before
    handheld = switch_on(board=board)
    choose_row(handheld, "found-yes", "continue")
    play_until(handheld, "game-result")
    files = handheld.app.files
    assert (sorted(seeds_in_history(files)), games_counted(files)) == ([0, 1, 2, 7, 11, 12], 6)
    assert {0, 1, 2, 7, 11, 12} == {Rating(files).game(at).seed for at in range(len(Rating(files)))}
    assert all(kind_of(name) or name.endswith(".replaced") for name in from_folder(saves))
    assert switch_on(board=board).screen() != "found"


def test_a_game_that_an_older_release_only_looked_at_is_counted_once(switch_on, saves):
    ledger.record(Files(str(saves)), store_game(saves, 7, 3))
    set_aside_by_an_older_release(saves, "game")
    play_until(handheld := switch_on(), "game-result")
    files = handheld.app.files
    assert Statistics(files).totals(row_of(0, 1, 0))[DEALS] == len(history.records(files, 1))


@pytest.mark.parametrize("full_at_first", [False, True])
def test_a_game_that_comes_back_goes_on_being_counted_and_rated(switch_on, saves, full_at_first):
    store_game(saves, 7, 3)
    set_aside_by_an_older_release(saves)
    finish_games(saves, [11])
    if full_at_first:
        (saves / STAGING).mkdir()
        choose_row(switch_on(), "found-yes")
        (saves / STAGING).rmdir()
    choose_row(handheld := switch_on(), "found-yes", "continue")
    play_until(handheld, "game-result")
    choose_row(handheld, "my-game", "statistics")
    handheld.keys("left")  # to the rating's page, which grades what is left
    files, rating = handheld.app.files, Rating(handheld.app.files)
    hands = [len(history.records(files, game)) for game in (2, 1)]
    assert [rating.game(at).marks()[0] for at in range(len(rating))] == hands
    assert Statistics(files).totals(row_of(0, 1, 0))[DEALS] == sum(hands)


def test_challenge_results_and_mistakes_are_joined(switch_on, saves):
    shutil.copytree(Path(__file__).with_name("saves-format-3"), saves)
    earlier = mistakes.waiting(files := Files(str(saves)))
    set_aside_by_an_older_release(saves)
    for number, points in ((1, 3), (5, 2)):
        attempt = begin(files, number, None, Results(files), 0)
        attempt.marked = False
        attempt.points = [points, 0] + [0] * 14
        Results(files).enter(attempt, 0)
    shutil.copy(Path(__file__).with_name("saves-format-2") / "mistakes", saves)
    later = mistakes.waiting(files)
    choose_row(switch_on(), "found-yes")
    results = Results(files)
    assert [results.entry(at) for at in range(len(results))] == [(1, 1, 3), (5, 2, 2)]
    assert is_open(load_attempt(files), results)
    assert sorted(mistakes.waiting(files)) == sorted(earlier + later)
