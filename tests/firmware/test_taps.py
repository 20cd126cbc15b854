"""No tap does what was not meant."""

import random

import pytest

from euchre.actions import CALL, PASS
from euchre_handheld.graphics.scene import Scene
from euchre_handheld.table.slots import BUTTON, CHOICES, HAND
from euchre_sim.autoplay import choose_row, next_tap, play_to, play_until, tap_at, tap_on_row


def spot(step):
    return tuple(map(int, step.removeprefix("tap:").split(",")))


def on_slot(handheld, slot, across=10):
    x, y, width, height, _, _ = handheld.app.scene.items[slot]
    return tap_at(x + across % width, y + height // 2)


@pytest.fixture
def unpainted(monkeypatch):
    """These tests look at no pixels, and run far sooner without them."""
    monkeypatch.setattr(Scene, "_send", lambda *_: None)


def any_tap(handheld, chance):
    """Mostly what moves the game on, and at times any row, button or corner, so that every screen is reached."""
    screen, scene = handheld.app.screen, handheld.app.scene
    if hasattr(screen, "rows"):
        rows = [row for row in screen.rows if screen.enabled(row) and not screen.value(row)]
        return tap_on_row(handheld, chance.choice(rows))
    if handheld.view() and chance.random() < 0.9:
        return next_tap(handheld)
    anywhere = (chance.randrange(scene.width), chance.randrange(scene.height))
    return tap_at(*chance.choice([anywhere, (60, 10), (scene.width // 2, scene.height - 14)]))


@pytest.mark.parametrize(("board", "speed"), [("pico", 3), ("picopad", 1), ("cyd", 2)])
def test_a_run_of_taps_never_carries_over_a_change_of_screen_or_turn(switch_on, unpainted, board, speed):
    handheld, chance, changes = switch_on(board=board, speed=speed), random.Random(speed), set()
    app = handheld.app

    def where():
        return app.trail[-1], getattr(app.screen, "prompt", None)

    def state():
        chosen = [entry for entry in app.session.log if entry & 0x80] if app.session else None
        return app.trail[-1], app.screen.focus, chosen, dict(vars(app.settings))

    for _ in range(900):
        step, before, name = any_tap(handheld, chance), where(), handheld.screen()
        handheld.run(app.runs.spent_for(*spot(step)))
        handheld.tap(*spot(step))
        if where() == before:
            handheld.settle()
            continue
        seen, repeats = None, chance.randrange(1, 4)
        while repeats:  # through whatever moves by itself, and then on what comes after it
            handheld.run(chance.randrange(40, 600) - 90 * bool(handheld.board.touch))
            seen = state() if not app.screen.busy() else None
            handheld.tap(*(min(239, max(0, at + chance.randrange(-5, 6))) if at < 240 else at for at in spot(step)))
            if seen:
                assert state() == seen, f"from {name} to {handheld.screen()}"
                repeats -= 1
        handheld.settle()
        changes.add((name, handheld.screen()))
        assert handheld.screen() != "crash"
    assert {("table", "hand-result"), ("hand-result", "table"), ("table", "table"), ("table", "pause")} <= changes
    assert len(changes) > 25


@pytest.mark.parametrize("gap_ms", [300, 450, 600])
def test_hurrying_with_ok_stops_at_the_players_turn(switch_on, gap_ms):
    handheld = switch_on(speed=0)
    for _ in range(20):
        handheld.press("ok")
        handheld.run(gap_ms - 90)
    assert (len(handheld.app.session.log), bool(handheld.view())) == (3, True)
    handheld.run(700)
    handheld.keys("ok")
    assert len(handheld.app.session.log) > 3


@pytest.mark.parametrize("board", ["pico", "picopad"])
def test_yes_never_comes_up_under_the_finger(switch_on, board):
    handheld = switch_on(board=board)
    app = handheld.app
    for y in range(0, app.scene.height, 8):
        app.runs.meant(200, y)
        app.go("confirm", "reset", None)
        under = app.screen.row_at(200, y)
        assert under < 0 or app.screen.rows[under] == "reset-no"
        assert app.screen.rows[app.screen.focus] == "reset-no"


def test_a_tap_on_an_options_name_shows_its_note_and_one_on_its_value_changes_it(switch_on):
    handheld = switch_on()
    choose_row(handheld, "options")
    menu, (x, y) = handheld.app.screen, spot(tap_on_row(handheld, "opponents"))
    handheld.keys(f"{tap_at(30, y)} {tap_at(30, y)}")
    assert (menu.rows[menu.focus], handheld.app.settings.opponents) == ("opponents", 1)
    handheld.keys(tap_at(x, y))
    assert handheld.app.settings.opponents == 2


def test_a_tap_on_a_suit_picks_it_and_one_on_call_calls_it(switch_on):
    handheld = play_to(switch_on(), lambda view: view.table.round == 2 and view.legal[0] == PASS)
    last_suit, bids = handheld.view().legal[3], handheld.view().table.bids
    handheld.keys(on_slot(handheld, CHOICES + 1, -10))
    assert (bids[-1], "Tap" in handheld.app.screen.felt.status) == (PASS, True)
    handheld.keys(on_slot(handheld, CHOICES + 1))
    assert bids[-1] == last_suit >= CALL


def test_a_finger_is_told_once_that_help_sets_the_game_apart(switch_on):
    handheld = switch_on()
    handheld.keys(tap_on_row(handheld, "new-game"))
    for answer, assisted in (("hint-no", False), ("hint-yes", True)):
        handheld.keys(on_slot(handheld, BUTTON))
        handheld.keys(tap_on_row(handheld, answer))
        assert (handheld.screen(), handheld.app.session.assisted) == ("table", assisted)
    handheld.keys(on_slot(handheld, BUTTON))
    assert handheld.screen() == "table"


def test_undo_from_a_result_by_taps_asks_first(switch_on):
    handheld = switch_on(board="cyd")
    play_until(handheld, "hand-result")
    handheld.keys(tap_at(120, 10))
    choose_row(handheld, "undo", "undo-yes")
    assert handheld.view()


def test_the_tap_that_wakes_the_screen_does_nothing_else_nor_does_its_double(switch_on):
    handheld = switch_on(board="cyd")
    handheld.run(61_000)
    for _ in range(2):
        handheld.tap(*spot(tap_on_row(handheld, "new-game")))
        handheld.run(200)
    assert (handheld.screen(), handheld.app.hardware.brightness) == ("menu", 3)


def test_a_finger_on_a_cards_lowest_edge_plays_it_though_the_card_rises(switch_on):
    handheld = play_to(switch_on(board="cyd"), lambda view: len(view.table.plays) == 4)
    x, y, _, height, _, (card, *_) = handheld.app.scene.items[HAND + 2]
    handheld.keys(tap_at(x + 20, y + height - 3))
    assert handheld.app.session.hand.table.plays[4] == card
