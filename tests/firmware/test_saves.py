"""Switching off loses nothing, and counts nothing twice."""

import shutil
from pathlib import Path

import pytest

from euchre_handheld.store import history, statistics
from euchre_handheld.store.files import Files, seal
from euchre_handheld.store.reading import MOST_SET_ASIDE, unseal
from euchre_handheld.store.statistics import Statistics, row_of
from euchre_host.saves import from_folder, to_folder
from euchre_sim.autoplay import choose_row, next_key, play_until

FORMAT_1 = Path(__file__).with_name("saves-format-1")


def totals(handheld, assisted=0):
    return Statistics(handheld.app.files).totals(row_of(0, 1, assisted))


@pytest.mark.parametrize("game", [0, 3, 4])
def test_power_on_returns_to_the_same_screen_after_every_action(switch_on, game):
    handheld = switch_on(game=game, house_rules=31)
    for _ in range(70):
        handheld.keys(key := next_key(handheld))
        if key == "ok":
            again = switch_on()
            assert again.board.panel.pixels == handheld.board.panel.pixels


def test_the_game_in_progress_fits_inside_a_littlefs_directory_block(switch_on, saves):
    handheld = switch_on()
    play_until(handheld, "hand-result")
    choose_row(handheld, "again")
    play_until(handheld, "hand-result")
    assert max((saves / name).stat().st_size for name in ("game-a", "game-b")) <= 128


def test_a_damaged_save_is_kept_aside_with_a_message_and_a_working_menu(switch_on, saves):
    switch_on().keys("ok ok")
    for name in ("game-a", "game-b"):
        (saves / name).write_bytes(b"G" + name.encode())
    handheld = switch_on()
    assert (handheld.screen(), handheld.app.screen.message) == ("notice", "damaged-G")
    assert sorted(path.read_bytes() for path in (saves / "aside").iterdir()) == [b"Ggame-a", b"Ggame-b"]
    handheld.keys("ok ok")
    assert handheld.view()


def test_a_file_from_a_newer_version_is_set_aside_unchanged(switch_on, saves, monkeypatch):
    saves.mkdir()
    with monkeypatch.context() as newer:
        newer.setattr("euchre_handheld.store.files.VERSION", 2)
        (saves / "settings").write_bytes(record := seal(b"S", b"\1"))
    assert switch_on().app.screen.message == "newer"
    assert (saves / "aside" / "000001-settings").read_bytes() == record


def test_files_set_aside_are_bounded(switch_on, saves):
    switch_on()
    for number in range(MOST_SET_ASIDE + 3):
        (saves / "settings").write_bytes(b"damaged %d" % number)
        switch_on()
    assert len(list((saves / "aside").iterdir())) == MOST_SET_ASIDE


def test_statistics_agree_with_the_history(switch_on):
    handheld = switch_on(seed=4)
    play_until(handheld, "game-result")
    hands = [history.PastHand(record) for record in history.records(handheld.app.files, 1)]
    own, total = [hand for hand in hands if hand.maker == 0], totals(handheld)
    assert [total[statistics.POINTS], total[statistics.CONCEDED]] == handheld.app.session.game.score()
    assert (total[statistics.GAMES], total[statistics.WINS]) == (1, handheld.app.session.game.winner() == 0)
    assert (total[statistics.DEALS], total[statistics.CALLS]) == (len(hands), len(own))
    assert total[statistics.EUCHRED] == sum(hand.tricks < 3 for hand in own) > 0
    assert total[statistics.LONERS] == sum(hand.alone for hand in own) > 0


def test_a_power_cut_before_the_game_moves_on_counts_nothing_twice(switch_on, saves):
    handheld = switch_on(seed=4)
    while handheld.screen() != "game-result":
        play_until(handheld, "hand-result")
        before = from_folder(saves)
        handheld.keys("ok")
        after = from_folder(saves)
        to_folder(after | {name: before[name] for name in ("game-a", "game-b")}, saves)
        handheld = switch_on()
        handheld.keys("ok")
        assert from_folder(saves) == after
    assert totals(handheld)[statistics.GAMES] == 1


def test_a_game_with_an_undo_is_counted_apart_and_once(switch_on):
    handheld = switch_on(seed=4)
    play_until(handheld, "hand-result")
    handheld.keys("up")
    choose_row(handheld, "undo")
    play_until(handheld, "game-result")
    assert not any(totals(handheld))
    assert totals(handheld, 1)[statistics.POINTS] == handheld.app.session.game.score()[0]


def test_resetting_the_statistics_asks_first(switch_on, saves):
    shutil.copytree(FORMAT_1, saves)
    handheld = switch_on()
    handheld.keys("up")
    choose_row(handheld, "menu", "statistics", "reset", "reset-no")
    assert any(totals(handheld))
    choose_row(handheld, "reset", "reset-yes")
    assert not any(totals(switch_on()))


def test_only_the_last_20_games_are_kept(saves):
    files = Files(str(saves))
    record = unseal(b"H", (FORMAT_1 / "history" / "000001").read_bytes())[0]
    for game in range(1, 24):
        history.add(files, game, record)
        history.prune(files)
    assert history.games(files) == list(range(4, 24))


def test_what_format_1_stored_opens_whole(switch_on, saves):
    """These files came from the first release. Never record them again: add a folder for a new format."""
    shutil.copytree(FORMAT_1, saves)
    handheld = switch_on()
    session, settings = handheld.app.session, handheld.app.settings
    assert handheld.screen() == "table"
    assert (settings.language, settings.game, settings.house_rules, settings.four_colours) == (1, 3, 0b01001, 1)
    assert (session.number, session.game.rules.game, session.game.score_before) == (3, "british", [2, 1])
    assert session.hand.actions == [26, 15, 24, 13, 0, 1, 2, 16, 4, 3, 17]
    assert totals(handheld) == [11, 11, 6, 11, 4, 1, 1, 0, 17, 5, 20, 1, 0, 0, 0]
    assert [len(history.records(handheld.app.files, game)) for game in (1, 2, 3)] == [11, 19, 2]
    assert Statistics(handheld.app.files).totals(row_of(4, 1, 0)) == [19, 13, 11, 9, 5, 0, 0, 0, 30, 9, 32, 1, 1, 1, 1]
