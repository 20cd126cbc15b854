"""Options, game codes, help, idling, and what happens after a fault."""

import pytest
from euchre_handheld.review.figures import figure

from euchre import gamecode
from euchre.rules import Rules
from euchre_handheld.app import DIM_AFTER_MS, SLEEP_AFTER_MS
from euchre_handheld.graphics.canvas import SMALL
from euchre_handheld.graphics.colours import FELT
from euchre_handheld.store.crashlog import MOST_BYTES
from euchre_handheld.ui.bars import paint_legend
from euchre_handheld.ui.texts import read_text
from euchre_sim.autoplay import choose_row, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld
from support.keeping import kept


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
    choose_row(handheld, "options", "game", "opponents", "house-rules", "rule0", "rule3")
    handheld = switch_on()
    assert (handheld.app.session.game.rules.numbers(), handheld.app.session.opponents) == (Rules().numbers(), 1)
    handheld.keys("up")
    choose_row(handheld, "menu", "new-game", "replace-yes")
    chosen = Rules("play-to-15", stick_the_dealer=True, defend_alone=True)
    assert (handheld.app.session.game.rules.numbers(), handheld.app.session.opponents) == (chosen.numbers(), 2)


def test_cutthroat_offers_only_the_house_rules_that_it_can_use(switch_on):
    handheld = switch_on(game=4)
    choose_row(handheld, "options", "house-rules")
    menu = handheld.app.screen
    assert [menu.label(row) for row in menu.rows] == ["Stick the Dealer", "Farmer's Hand", "Back"]


def test_a_code_entered_by_keys_gives_its_deals(switch_on):
    handheld, rules = switch_on(), Rules("british", farmers_hand=True)
    choose_row(handheld, "friends", "code")
    for character in gamecode.encode(rules, 98765).replace("-", ""):
        handheld.keys("up " * gamecode.ALPHABET.index(character) + "right")
    handheld.keys("ok")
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
        ({}, "the next seat deals", "may not pass"),
        ({"house_rules": 1}, "may not pass", "the next seat deals"),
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
    assert "may not pass" in text
    assert "You and North" in text


@pytest.mark.parametrize("board", ["picopad", "pico-display"])
def test_help_tells_only_a_board_with_four_keys_how_to_do_without_left(switch_on, board):
    handheld = switch_on(board=board)
    choose_row(handheld, "learn", "help", "controls")
    assert ("goes round" in read_through(handheld)) == (board == "pico-display")


def read_through(handheld):
    lines = []
    for _ in range(handheld.app.screen.pages):
        lines += [line for *_, details in filter(None, handheld.app.scene.items[2:]) for line in details[0]]
        handheld.keys("right")
    return " ".join(lines)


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


def test_a_fault_is_shown_and_logged_within_bounds_and_is_no_boot_loop(switch_on, saves, monkeypatch):
    switch_on().keys("ok")
    with monkeypatch.context() as faulty:
        faulty.setattr(kept("euchre_handheld.table.play").TableScreen, "show", lambda _: 1 / 0)
        for _ in range(6):
            handheld = switch_on()
            assert handheld.screen() == "crash"
        handheld.keys("ok")
        assert handheld.screen() == "menu"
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
        for shown in (figure(10, 10, 100, "Games", digit), None):
            scene.put(0, shown)
            scene.flush()
        assert bytes(panel.pixels) == bare, digit


@pytest.mark.parametrize("language", ["en", "pt"])
def test_no_options_note_pushes_out_the_legend_of_four_keys(switch_on, language):
    app = switch_on(board="pico-display").app
    for line in read_text(language, "options/options").decode().splitlines():
        key, _, text = line.partition("=")
        if key.endswith("-note"):
            needed = app.scene.canvas.measure(text, SMALL) + 4
            assert paint_legend(app.scene.canvas, 0, app.scene.width, app.hardware.legend, needed), text
