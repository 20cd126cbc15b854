"""Options, game codes, the guided hand, idling, and what happens after a fault."""

import gc
import weakref

import pytest

from euchre import gamecode
from euchre.rules import Rules
from euchre_handheld.app import DIM_AFTER_MS, SLEEP_AFTER_MS
from euchre_handheld.store.crashlog import MOST_BYTES
from euchre_handheld.table.play import TableScreen
from euchre_sim.autoplay import choose_row, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def test_new_game_asks_before_it_replaces_one(switch_on):
    handheld = switch_on()
    handheld.keys("ok up")
    first = handheld.app.session
    choose_row(handheld, "menu", "new-game")
    handheld.keys("ok")
    assert handheld.app.session is first
    choose_row(handheld, "new-game", "replace-yes")
    assert handheld.app.session is not first


def test_a_double_tap_does_not_answer_a_question(switch_on):
    handheld = switch_on()
    choose_row(handheld, "statistics")
    for _ in range(2):
        handheld.tap(120, 255)
        handheld.run(120)
    assert handheld.screen() == "confirm"


def test_a_change_of_rules_is_kept_and_waits_for_the_next_game(switch_on):
    handheld = switch_on()
    handheld.keys("ok up")
    choose_row(handheld, "options", "game", "rule0", "opponents", "house-rules", "rule3")
    handheld = switch_on()
    assert (handheld.app.session.game.rules.pack(), handheld.app.session.opponents) == (Rules().pack(), 1)
    handheld.keys("up")
    choose_row(handheld, "menu", "new-game", "replace-yes")
    chosen = Rules("play-to-15", stick_the_dealer=True, defend_alone=True)
    assert (handheld.app.session.game.rules.pack(), handheld.app.session.opponents) == (chosen.pack(), 2)


def test_cutthroat_offers_only_the_house_rules_that_it_can_use(switch_on):
    handheld = switch_on(game=4)
    choose_row(handheld, "options", "house-rules")
    menu = handheld.app.screen
    assert [menu.label(row) for row in menu.rows] == ["Stick the Dealer", "Farmer's Hand", "Back"]


def test_a_code_entered_by_keys_gives_its_deals(switch_on):
    handheld, rules = switch_on(), Rules("british", farmers_hand=True)
    choose_row(handheld, "code")
    for character in gamecode.encode(rules, 98765).replace("-", ""):
        handheld.keys("up " * gamecode.ALPHABET.index(character) + "right")
    handheld.keys("ok")
    game = handheld.app.session.game
    assert (game.rules.pack(), game.seed) == (rules.pack(), 98765)


def test_the_guided_hand_repeats_itself_after_a_wrong_choice_and_survives_a_power_cycle(switch_on):
    handheld = switch_on()
    choose_row(handheld, "lesson")
    handheld.keys("ok ok ok ok ok")  # passing is not the lesson
    assert len(handheld.app.screen.session.log) == 1
    handheld.keys("down ok")
    again = switch_on()
    assert again.board.panel.pixels == handheld.board.panel.pixels
    again.keys("ok ok  right right ok  ok ok  ok ok  ok ok  ok ok ok ok")
    assert (again.screen(), again.app.session, switch_on().screen()) == ("menu", None, "menu")


def test_the_guided_hand_is_let_go_while_it_asks_about_leaving_and_stays_left(switch_on):
    handheld = switch_on()
    choose_row(handheld, "lesson")
    lesson = weakref.ref(handheld.app.screen)
    handheld.keys("up")
    gc.collect()
    assert (handheld.screen(), lesson()) == ("confirm", None)
    handheld.keys("down ok")
    assert (handheld.screen(), switch_on().screen()) == ("menu", "menu")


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
        faulty.setattr(TableScreen, "show", lambda _: 1 / 0)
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
