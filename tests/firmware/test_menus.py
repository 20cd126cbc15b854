"""Options, game codes, help, idling, and what happens after a fault."""

import pytest

from euchre import gamecode
from euchre.rules import Rules
from euchre_handheld.app import DIM_AFTER_MS, SLEEP_AFTER_MS
from euchre_handheld.graphics.colours import FELT
from euchre_handheld.store.crashlog import MOST_BYTES
from euchre_handheld.ui.figures import add_figures
from euchre_handheld.ui.flow import Flow
from euchre_handheld.ui.sheet import CAPTION
from euchre_sim.aiming import tap_in
from euchre_sim.autoplay import choose_row, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld
from support.keeping import kept
from support.played import store_game, words_on


def test_new_game_asks_before_it_replaces_one(switch_on):
    handheld = switch_on()
    handheld.keys("ok up")
    first = handheld.app.session
    choose_row(handheld, "menu", "new-game")
    handheld.keys("ok")
    assert handheld.app.session is first
    choose_row(handheld, "new-game", "replace-yes")
    assert handheld.app.session is not first


def test_a_change_of_rules_is_kept_and_waits_for_the_next_game(switch_on):
    handheld = switch_on()
    handheld.keys("ok up")
    choose_row(handheld, "options", "game", "1", "opponents", "2", "house-rules", "calling", "stick_the_dealer", "1")
    choose_row(handheld, "back", "loners", "defend_alone", "1", "back")
    handheld = switch_on()
    assert (handheld.app.session.game.rules.numbers(), handheld.app.session.opponents) == (Rules().numbers(), 1)
    handheld.keys("up")
    choose_row(handheld, "menu", "new-game", "replace-yes")
    chosen = Rules("play-to-15", stick_the_dealer=True, defend_alone=True)
    assert (handheld.app.session.game.rules.numbers(), handheld.app.session.opponents) == (chosen.numbers(), 2)


def test_cutthroat_offers_only_the_house_rules_that_it_can_use(switch_on):
    handheld = switch_on(game=4)
    choose_row(handheld, "options", "house-rules")
    assert handheld.app.screen.rows[3:] == ("length", "calling", "poor-hands", "back")
    choose_row(handheld, "calling")
    menu = handheld.app.screen
    assert [menu.label(row) for row in menu.rows] == ["Stick the Dealer", "Must Hold Trump", "Back"]


def test_a_code_entered_by_keys_gives_its_deals(switch_on):
    handheld, rules = switch_on(), Rules("british", farmers_hand=True)
    choose_row(handheld, "friends", "code")
    for character in gamecode.encode(rules, 98765).replace("-", ""):
        handheld.keys("up " * gamecode.ALPHABET.index(character) + "right")
    handheld.keys("ok")
    choose_row(handheld, "play")
    game = handheld.app.session.game
    assert (game.rules.numbers(), game.seed) == (rules.numbers(), 98765)


def test_cutthroat_has_no_partner_to_choose(switch_on):
    handheld = switch_on(game=3)
    choose_row(handheld, "options")
    assert "partner" in handheld.app.screen.rows
    handheld.keys("right")
    assert "partner" not in handheld.app.screen.rows


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ({}, "is thrown in", "can't pass"),
        ({"house_rules": 1}, "can't pass", "is thrown in"),
        ({"game": 3}, "reach 11", "reach 10"),
        ({"game": 4}, "each defender scores 2", "go alone"),
    ],
)
def test_help_describes_the_rules_that_are_on(switch_on, settings, said, unsaid):
    handheld = switch_on(**settings)
    choose_row(handheld, "learn", "help", "rules")
    text = read_through(handheld)
    assert said in text
    assert unsaid not in text


def test_help_in_a_challenge_describes_the_challenges_rules(switch_on):
    handheld = switch_on(game=4)
    choose_row(handheld, "challenge", "next")
    handheld.keys("up")
    choose_row(handheld, "help", "rules")
    text = read_through(handheld)
    assert "can't pass" in text
    assert "across from you" in text


@pytest.mark.parametrize("board", ["picopad", "pico-display"])
def test_help_tells_only_a_board_with_four_keys_how_to_do_without_left(switch_on, board):
    handheld = switch_on(board=board)
    choose_row(handheld, "learn", "help", "controls")
    assert ("to go around" in read_through(handheld)) == (board == "pico-display")


def read_through(handheld):
    pages = []
    for _ in range(handheld.app.screen.pages):
        pages.append(words_on(handheld))
        handheld.keys("right")
    return " ".join(pages)


@pytest.mark.parametrize("sound", [0, 1])
def test_sounds_can_be_switched_off(switch_on, sound):
    handheld, tones = switch_on(sound=sound), set()
    handheld.keys("ok")
    handheld.board.pin("piezo").freq = tones.add
    play_until(handheld, "hand-result")
    handheld.run(1000)
    assert (bool(tones), handheld.board.tone()) == (bool(sound), 0)


def test_idling_dims_and_then_sleeps_and_the_waking_key_does_nothing_else(switch_on):
    handheld = switch_on(ms=2**30 - 5000)  # so that ticks_ms wraps meanwhile
    bright = handheld.board.light()
    handheld.run(DIM_AFTER_MS - 1000)
    assert handheld.board.light() == bright
    handheld.run(2000)
    assert 0 < handheld.board.light() < bright
    handheld.run(SLEEP_AFTER_MS)
    assert not handheld.board.panel.awake
    handheld.keys("ok")
    assert (handheld.board.light(), handheld.screen()) == (bright, "menu")


def test_a_fault_is_shown_and_logged_within_bounds_and_is_no_boot_loop(switch_on, saves, monkeypatch, faults):
    switch_on().keys("ok")
    with monkeypatch.context() as faulty:
        faulty.setattr(kept("euchre_handheld.table.play").TableScreen, "show", lambda _: 1 / 0)
        for _ in range(6):
            handheld = switch_on()
            assert handheld.screen() == "crash"
        handheld.keys("ok")
        assert handheld.screen() == "menu"
    assert {type(faults.pop()) for _ in range(6)} == {ZeroDivisionError}
    assert b"ZeroDivisionError" in (saves / "errors.log").read_bytes()
    assert (saves / "errors.log").stat().st_size == MOST_BYTES
    choose_row(handheld, "continue")
    assert handheld.view()


def test_ctrl_c_gets_out_and_leaves_no_interrupt_behind(switch_on, monkeypatch):
    handheld = switch_on()

    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr(handheld.app.screen, "tick", interrupted)
    with pytest.raises(KeyboardInterrupt):
        handheld.app.run()
    assert handheld.board.pin("ok").handler is None


def test_down_held_at_power_on_skips_the_game(switch_on, saves):
    board = Board(switch_on().board.wiring, VirtualTime())
    board.hold("down", True)
    assert not Handheld(board, str(saves)).app.running


def test_a_figure_leaves_no_speck_behind(switch_on):
    handheld = switch_on()
    scene, panel = handheld.app.scene, handheld.board.panel
    scene.clear(FELT)
    scene.flush()
    bare = bytes(panel.pixels)
    for digit in "0123456789":
        scene.clear(FELT)
        flow = Flow(scene, 10, 100, 0)
        add_figures(flow, ["Games", "Won"], [[digit, digit]])
        for shown in (flow.items[1], None):
            scene.put(0, shown)
            scene.flush()
        assert bytes(panel.pixels) == bare, digit


@pytest.mark.parametrize("language", ["en", "pt"])
def test_a_board_with_four_keys_says_what_they_do_in_the_menus_and_at_the_table(switch_on, language):
    handheld = switch_on(board="pico-display", language=language)
    for rows in ((), ("learn",), ("back", "new-game")):
        choose_row(handheld, *rows)
        assert "A▲ B▼ X► Y OK" in words_on(handheld)


@pytest.mark.parametrize("board", ["pico", "cyd"])
@pytest.mark.parametrize(("rows", "name"), [(("pace", "speed"), "speed"), (("language",), "language")])
def test_an_option_shows_its_choices_before_it_changes(switch_on, board, rows, name):
    handheld = switch_on(board=board, speed=0)
    before = getattr(handheld.app.settings, name)
    choose_row(handheld, "options", *rows)
    assert (handheld.screen(), getattr(handheld.app.settings, name)) == ("choice", before)
    assert ["✓" in handheld.app.screen.label(row) for row in "01"] == [True, False]
    choose_row(handheld, "1")
    assert getattr(switch_on().app.settings, name) == {"speed": 1, "language": "pt"}[name]


def test_the_main_menu_shows_where_the_player_stands(switch_on, saves):
    store_game(saves, 3, 99)
    handheld = switch_on(lessons_done=0b101)
    choose_row(handheld, "next", "new-game")
    handheld.app.go("menu")
    handheld.settle()
    for words in ("Continue Us 0, Them 0", "My Game 220 so far", "2 of 8 done"):
        assert words in " ".join(words_on(handheld).split())


def test_a_game_with_a_hint_or_of_another_type_is_in_the_statistics_at_once(switch_on, saves):
    store_game(saves, 3, 99, rules=Rules("railroad"), assisted=True)
    handheld = switch_on()
    choose_row(handheld, "next", "menu", "my-game", "statistics")
    assert "Games played 1" in words_on(handheld)
    choose_row(handheld, "filter", "assisted", "0", "back")
    assert "Games played 0" in words_on(handheld)
    assert "only some games: No hints or undo" in words_on(handheld)


def test_only_what_a_device_can_do_is_offered(switch_on):
    handheld = switch_on(board="picopad")
    handheld.app.hardware.wired, handheld.app.hardware.link = False, None
    choose_row(handheld, "friends")
    assert handheld.app.screen.rows == ("seats", "code", "back")
    choose_row(handheld, "back", "options", "comfort")
    assert "test-card" not in handheld.app.screen.rows


def test_a_code_is_tapped_in_on_the_pad_and_a_wrong_one_can_be_mended(switch_on):
    handheld = switch_on(board="cyd")
    choose_row(handheld, "friends", "code")
    pad = handheld.app.screen
    for cell, signs in ((0, "G4MJT23YD"), (8, "C")):
        assert handheld.screen() == "code"
        handheld.keys(tap_in(pad.boxes[cell]))
        for sign in signs:
            handheld.keys(tap_in(pad.boxes[12 + pad.alphabet.index(sign)]))
        handheld.keys(tap_in(pad.boxes[11]))
    choose_row(handheld, "play")
    game = handheld.app.session.game
    assert gamecode.encode(game.rules, game.seed) == "G4M-JT2-3YC"


@pytest.mark.parametrize(("board", "percent"), [("picopad", 80), ("odroid-go", 8), ("picocalc", 8), ("pico", 8)])
def test_the_battery_shows_in_the_menus_of_a_board_that_can_read_it(switch_on, saves, board, percent):
    simulated = Board(switch_on(board=board).board.wiring, VirtualTime())
    simulated.battery_percent = percent
    handheld, low = Handheld(simulated, str(saves), 3), percent < 15 and board != "pico"
    for rows in ((), ("options",)):
        handheld.settle()
        choose_row(handheld, *rows)
        assert bool(handheld.app.scene.items[CAPTION]) == (board != "pico")
        assert ("low" in words_on(handheld)) == low
    choose_row(handheld, "back", "new-game")
    handheld.keys("up")
    assert ("Battery low" in words_on(handheld)) == low
