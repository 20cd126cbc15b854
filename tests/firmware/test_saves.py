"""Switching off loses nothing, and counts nothing twice."""

import shutil
from pathlib import Path

import pytest

from euchre.actions import PASS
from euchre.players import normal
from euchre_handheld.store import history, statistics
from euchre_handheld.store.aside import MOST_MARKED
from euchre_handheld.store.files import Files
from euchre_handheld.store.kinds import VERSION, seal
from euchre_handheld.store.rows import row_of
from euchre_handheld.store.statistics import Statistics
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
    assert (handheld.screen(), handheld.app.screen.message) == ("notice", "damaged-game")
    assert sorted(path.read_bytes() for path in (saves / "aside").iterdir()) == [b"Ggame-a", b"Ggame-b"]
    handheld.keys("ok ok")
    assert handheld.view()


def test_a_file_from_a_newer_version_is_set_aside_unchanged(switch_on, saves, monkeypatch):
    saves.mkdir()
    with monkeypatch.context() as newer:
        newer.setitem(seal.__globals__, "VERSION", VERSION + 1)
        (saves / "settings").write_bytes(record := seal("settings", b"\1"))
    assert switch_on().app.screen.message == "newer"
    assert (saves / "aside" / "000001-settings").read_bytes() == record


def test_files_set_aside_are_bounded(switch_on, saves):
    switch_on()
    for number in range(MOST_MARKED + 3):
        (saves / "settings").write_bytes(b"damaged %d" % number)
        switch_on()
    assert len(list((saves / "aside").iterdir())) == MOST_MARKED


@pytest.mark.parametrize("seed", range(4))
def test_statistics_agree_with_the_history(switch_on, seed):
    def bold(view):
        return view.legal[-1] if view.legal[0] == PASS and view.cards % 5 == 0 else normal.choose(view)

    handheld = switch_on(seed=seed)
    play_until(handheld, "game-result", bold)
    hands = [history.PastHand(record) for record in history.records(handheld.app.files, 1)]
    own, total = [hand for hand in hands if hand.maker == 0], totals(handheld)
    assert [total[statistics.POINTS], total[statistics.CONCEDED]] == handheld.app.session.game.score()
    assert (total[statistics.GAMES], total[statistics.WINS]) == (1, handheld.app.session.game.winner() == 0)
    assert (total[statistics.DEALS], total[statistics.CALLS]) == (len(hands), len(own))
    assert total[statistics.EUCHRED] == sum(hand.tricks < 3 for hand in own)
    assert total[statistics.LONERS] == sum(hand.alone for hand in own)
    theirs = [hand for hand in hands if hand.maker in (1, 3)]
    assert total[statistics.EUCHRES_INFLICTED] == sum(hand.tricks < 3 for hand in theirs)
    assert total[statistics.MARCHES] == sum(hand.tricks == 5 for hand in hands if hand.maker in (0, 2))
    assert total[statistics.LONERS_STOPPED] == sum(hand.alone and hand.tricks < 5 for hand in theirs)


def shown(handheld, assisted=2):
    """The figures on the Statistics screen, by name. The game is left as it was."""
    app, trail = handheld.app, handheld.app.trail
    app.go("statistics", {"game": 5, "level": 3, "assisted": assisted})
    figures, app.trail = dict(app.screen.figures), trail
    app.show()
    handheld.settle()
    return figures


def counted(saves):
    return {name: data for name, data in from_folder(saves).items() if name.startswith(("history", "statistics"))}


def test_a_hand_counts_as_its_result_shows_and_once_wherever_the_power_goes(switch_on, saves):
    handheld, hands = switch_on(seed=4), 0
    while handheld.screen() != "game-result":
        before = counted(saves)
        play_until(handheld, "hand-result")
        hands, after, games = hands + 1, counted(saves), from_folder(saves)
        over = not handheld.app.session.in_progress()
        assert len(history.records(handheld.app.files, 1)) == hands
        assert (shown(handheld)["hands"], shown(handheld)["games"]) == (str(hands), str(int(over)))
        for written in (before, after):  # the power went before the ledger was written, or after
            to_folder({name: games[name] for name in ("game-a", "game-b")} | written, saves)
            handheld = switch_on()
            assert counted(saves) == after
        handheld.keys("ok")
    assert totals(handheld)[statistics.GAMES] == 1


def test_undoing_a_games_last_hand_leaves_its_result_until_it_is_played_again(switch_on):
    handheld = switch_on(seed=4)
    while not handheld.app.session or handheld.app.session.in_progress():
        handheld.keys(next_key(handheld))
    hands = len(history.records(handheld.app.files, 1))
    assert totals(handheld)[statistics.GAMES] == 1
    handheld.keys("up")
    choose_row(handheld, "undo")
    assert len(history.records(handheld.app.files, 1)) == hands
    assert (shown(handheld)["games"], totals(handheld)[statistics.GAMES]) == ("1", 1)
    play_until(handheld, "game-result")
    assert (shown(handheld)["games"], shown(handheld, 0)["hands"], shown(handheld)["hands"]) == ("1", "0", str(hands))


def test_a_hand_whose_result_was_showing_stays_erased(switch_on):
    handheld = switch_on()
    play_until(handheld, "hand-result")
    handheld.keys("up")
    choose_row(
        handheld, "menu", "my-game", "statistics", "filter", "reset", "reset-yes", "back", "back", "continue", "next"
    )
    assert shown(switch_on())["hands"] == "0"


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
    choose_row(handheld, "menu", "my-game", "statistics", "filter", "reset", "reset-no")
    assert any(totals(handheld))
    choose_row(handheld, "reset", "reset-yes")
    assert not any(totals(switch_on()))


def test_only_the_last_20_games_are_kept(saves):
    files = Files(str(saves))
    for game in range(1, 24):
        (saves / "history").mkdir(exist_ok=True)
        shutil.copy(FORMAT_1 / "history" / "000001", saves / "history" / f"{game:06d}")
        history.prune(files, game)
    assert history.games(files) == list(range(4, 24))


def test_what_format_1_stored_opens_whole(switch_on, saves):
    """These files came from the first release. Never record them again: add a folder for a new format."""
    shutil.copytree(FORMAT_1, saves)
    handheld = switch_on()
    session, settings = handheld.app.session, handheld.app.settings
    assert handheld.screen() == "table"
    assert (settings.language, settings.game, settings.house_rules, settings.four_colours) == ("pt", 3, 0b01001, 1)
    assert (session.number, session.game.rules.game, session.game.score_before) == (3, "british", [2, 1])
    assert session.hand.actions == [26, 15, 24, 13, 0, 1, 2, 16, 4, 3, 17]
    assert totals(handheld) == [11, 11, 6, 11, 4, 1, 1, 0, 17, 5, 20, 0, 0, 0, 1, 0, 0, 0]
    assert [len(history.records(handheld.app.files, game)) for game in (1, 2, 3)] == [11, 19, 2]
    assert Statistics(handheld.app.files).totals(row_of(4, 1, 0)) == [
        19,
        13,
        11,
        9,
        5,
        0,
        0,
        0,
        30,
        9,
        32,
        0,
        0,
        0,
        1,
        1,
        1,
        1,
    ]


def test_a_game_of_format_1_plays_on_and_adds_to_what_was_stored(switch_on, saves, euchre, tmp_path):
    shutil.copytree(FORMAT_1, saves)
    play_until(switch_on(), "game-result")
    handheld = switch_on()
    hands = [history.PastHand(record) for record in history.records(handheld.app.files, 3)]
    assert [hand.number for hand in hands] == list(range(len(hands)))
    assert [sum(hand.played().table.points()[side] for hand in hands) for side in (0, 1)] == hands[-1].score[:2]
    assert (shown(handheld)["games"], handheld.app.files.notices) == ("3", [])
    assert euchre("export", tmp_path / "games", "--state", saves).count("Wrote") == 2
