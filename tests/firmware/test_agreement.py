"""The statistics, the rating and the history tell the same story of a game."""

import json

import pytest

from euchre.actions import PASS
from euchre.game import Game
from euchre.players import normal
from euchre.rules import Rules
from euchre_handheld.game import ledger
from euchre_handheld.game.session import Session
from euchre_handheld.store import history
from euchre_handheld.store.files import STAGING, Files
from euchre_handheld.store.rating import Rating
from euchre_handheld.store.rows import row_of
from euchre_handheld.store.statistics import DEALS, GAMES, HANDS, STREAK, WINS, Statistics
from euchre_sim.autoplay import choose_row, next_key, play_to, play_until
from support.played import careless, play_hand, store_game

pytestmark = pytest.mark.usefixtures("unpainted")


def start_another(handheld):
    handheld.app.go("menu")
    choose_row(handheld, "new-game")
    if handheld.screen() != "table":
        choose_row(handheld, *(row for row in handheld.app.screen.rows if row.endswith("yes")))
    assert handheld.screen() == "table"


def test_a_hint_in_a_hand_that_is_given_up_marks_the_game_in_both(switch_on):
    handheld = switch_on()
    play_until(handheld, "hand-result")
    play_to(handheld, lambda view: len(view.legal) > 1)
    handheld.app.session.take_help()
    start_another(handheld)
    files = handheld.app.files
    assert Rating(files).game(0).row == row_of(0, 1, 1)
    assert [Statistics(files).totals(row_of(0, 1, helped))[HANDS] for helped in (0, 1)] == [0, 1]


def test_a_loss_that_is_undone_and_given_up_is_counted_and_ends_the_streak(switch_on, saves):
    files = Files(str(saves))
    for seed in range(20):
        ledger.record(files, won := store_game(saves, seed, 99, choose=normal.choose))
        if won.game.winner() == 0:
            break
    before = Statistics(files).totals(row_of(0, 1, 0))
    handheld = switch_on(seed=4)
    start_another(handheld)
    while handheld.app.session.in_progress():
        handheld.keys(next_key(handheld, careless))
    lost = handheld.app.session
    assert (before[STREAK], lost.game.winner()) == (1, 1)
    handheld.keys("up")
    choose_row(handheld, "undo")
    start_another(handheld)
    after = Statistics(files).totals(row_of(0, 1, 0))
    assert (after[GAMES], after[WINS], after[STREAK]) == (before[GAMES] + 1, before[WINS], 0)
    assert history.PastHand(history.records(files, lost.number)[-1]).winner() == 1


def test_a_game_with_60_deals_thrown_in_has_its_true_result(saves, euchre, tmp_path):
    files, session = Files(str(saves)), Session(Game(Rules(), 3), 1, 1, 0b1111)
    ledger.open_game(files, session, None)
    while session.in_progress():
        play_hand(session, (lambda _: PASS) if session.game.number < 60 else normal.choose)
        ledger.record(files, session)
        ledger.close_hand(session)
    hands, score = [history.PastHand(record) for record in history.records(files, 1)], session.game.score()
    assert session.game.number >= history.MOST_HANDS == len(hands)
    assert (hands[-1].score[:2], hands[-1].winner()) == (score, session.game.winner())
    euchre("export", tmp_path / "games", "--state", saves)
    reviewed = json.loads(euchre("review", *(tmp_path / "games").iterdir(), "--json"))
    assert reviewed["score"] == reviewed["deals"][-1]["score"] == score


@pytest.mark.parametrize("row", ["new-game", "menu"])
def test_a_last_hand_that_found_the_flash_full_is_entered_once_there_is_room(switch_on, saves, row):
    session = store_game(saves, 11, 99)
    (saves / STAGING).mkdir()
    (saves / "history").rename(saves / "away")
    (saves / "history").touch()
    play_until(handheld := switch_on(), "game-result")
    (saves / STAGING).rmdir()
    (saves / "history").unlink()
    (saves / "away").rename(saves / "history")
    choose_row(handheld, row)
    hands, totals = history.records(handheld.app.files, 1), Statistics(handheld.app.files).totals(row_of(0, 1, 0))
    assert history.PastHand(hands[-1]).score[:2] == session.game.score()
    assert (totals[GAMES], totals[DEALS]) == (1, len(hands))


def test_a_first_hand_that_is_undone_and_given_up_is_not_rated(switch_on):
    play_until(handheld := switch_on(seed=11), "hand-result", careless)
    assert Rating(handheld.app.files).game(0).marks()[0] == 1
    handheld.keys("up")
    choose_row(handheld, "undo")
    start_another(handheld)
    handheld.app.go("menu")
    choose_row(handheld, "my-game")
    assert not any(Rating(handheld.app.files).game(0).marks() + handheld.app.screen.habits)
