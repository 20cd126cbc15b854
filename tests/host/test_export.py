"""An export never gives a wrong score, gives away a deal, or undoes an edit."""

import json
import re

import pytest

from euchre import gamecode
from euchre.rules import Rules
from euchre_handheld.game import ledger
from euchre_handheld.store import history
from euchre_handheld.store.files import Files
from euchre_sim.autoplay import play_until
from support.played import store_game, words_on


@pytest.fixture
def games(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def export(euchre, saves, games):
    return lambda *options: euchre("export", games, "--state", saves, *options)


def test_exporting_again_adds_the_new_games_and_keeps_an_edit(export, saves, games):
    ledger.record(Files(str(saves)), store_game(saves, 1, 99))
    export()
    [first] = games.iterdir()
    first.write_text(edited := first.read_text().replace('"You"', '"Ana"'))
    store_game(saves, 2, 3)
    printed = export()
    assert (printed.count("Wrote"), f"Kept {first}" in printed, first.read_text()) == (1, True, edited)
    assert "Wrote" not in export()
    export("--force")
    assert "Ana" not in first.read_text()


def test_an_untouched_export_of_a_game_in_progress_is_brought_up_to_date(export, switch_on, saves, games):
    store_game(saves, 2, 3)
    export()
    play_until(handheld := switch_on(), "game-result")
    export()
    [path] = games.iterdir()
    assert json.loads(path.read_text())["metadata"]["finalScore"] == handheld.app.session.game.score()


@pytest.mark.parametrize("hands", [3, 99])
def test_a_shared_games_code_is_told_only_once_it_is_over(export, saves, games, hands):
    ledger.record(Files(str(saves)), store_game(saves, 5, hands, people=0b0101))
    told = export() + "".join(path.name + path.read_text() for path in games.iterdir())
    assert (gamecode.encode(Rules(), 5) in told) == (hands == 99)


@pytest.mark.parametrize("lost", [0, 2])
def test_a_hand_lost_to_a_full_disk_is_reported_and_the_score_is_true(export, switch_on, games, euchre, lost):
    handheld = switch_on(seed=4)
    files = handheld.app.files
    for hand in range(5):
        files.spared[:] = [history.name_of(1)] * (hand == lost)
        play_until(handheld, "hand-result")
        score = handheld.app.session.game.score()
        while handheld.app.session.game.number == hand:
            handheld.keys("ok")
    assert "missing" in export()
    printed = euchre("review", *games.iterdir(), "--json", fails=f"Deal {lost + 1} was not recorded")
    assert json.loads(printed.splitlines()[0])["score"] == score
    handheld.app.open("score-sheet", handheld.app.session)
    handheld.settle()
    assert "Some hands weren't saved" in words_on(handheld)


@pytest.mark.parametrize("keys", ["", "ok"])
def test_the_latest_hand_is_never_missed_in_silence(export, switch_on, saves, games, euchre, keys):
    score = store_game(saves, 4, 3).game.score()
    before = (path := saves / "history" / "000001").read_bytes()
    switch_on().keys(keys)
    path.write_bytes(before)
    assert ("missing" in export()) == bool(keys)
    printed = euchre("review", *games.iterdir())
    assert re.findall(r"\d+", re.search("Final score.*", printed)[0]) == list(map(str, score))
    assert "stops before either side has won" in printed
