"""The texts that no tour of the screens would reach, each in its real box."""

from itertools import product

import pytest

from euchre_handheld.drivers.keypad import RIGHT
from euchre_handheld.store.settings import FIELDS
from euchre_handheld.ui.bars import BAR, FOOTER_HEIGHT
from euchre_handheld.ui.menu import HEAD
from euchre_handheld.ui.texts import read_text
from euchre_sim.autoplay import choose_row, play_until
from support.fit import watch_text

pytestmark = pytest.mark.parametrize(("board", "language"), list(product(("pico", "picopad"), ("en", "pt"))))


def keys_of(section):
    return [line.split("=")[0] for line in read_text("en", section).decode().splitlines()]


def test_every_row_of_every_menu_with_every_value(switch_on, monkeypatch, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, language=language)
    handheld.keys("ok")
    play_until(handheld, "hand-result")
    for name in (
        "menu",
        "options",
        "house-rules",
        "comfort",
        "statistics",
        "help",
        "learn",
        "friends",
        "seats",
        "pause",
    ):
        handheld.app.go(name, *[handheld.app.session] * (name == "pause"))
        handheld.settle()
        for _ in handheld.app.screen.rows:
            menu = handheld.app.screen
            row = menu.rows[menu.focus]
            handheld.keys("right " * (dict(FIELDS).get(row, 6) if menu.value(row) else 0) + "down")
    assert not misfits


def test_every_message(switch_on, monkeypatch, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, language=language)
    app = handheld.app
    handheld.keys("ok")
    questions = [("confirm", key[:-4], None) for key in keys_of("ui/messages") if key.endswith("-yes")]
    for screen in [*questions, ("found", {}), ("crash",), *(("notice", key) for key in keys_of("ui/notices"))]:
        app.go(*screen)
        app.scene.flush()
        _, top, _, height, *_ = app.scene.items[HEAD]
        assert BAR <= top <= app.scene.height - FOOTER_HEIGHT - height
    assert not misfits


@pytest.mark.parametrize("game", [0, 3, 4])
def test_the_help_under_any_rules_for_keys_and_for_taps(switch_on, monkeypatch, board, language, game):
    misfits, app = watch_text(monkeypatch), switch_on(board=board, language=language, game=game, house_rules=31).app
    for topic, app.tapping in (("help-rules", False), ("help-controls", True)):
        app.go("topic", topic)
        for _ in range(app.screen.pages):
            app.screen.press(RIGHT, True)
    assert not misfits


def test_the_controls_with_the_line_for_four_keys(switch_on, monkeypatch, board, language):
    misfits, app = watch_text(monkeypatch), switch_on(board=board, language=language).app
    app.hardware.legend = ("A", "X")
    app.go("topic", "help-controls")
    assert not misfits


@pytest.mark.parametrize("game", [3, 4])
def test_a_game_of_wild_calls(switch_on, monkeypatch, board, language, game):
    misfits, handheld = watch_text(monkeypatch), switch_on(7, board, language=language, game=game, house_rules=31)
    play_until(handheld, "game-result", lambda view: view.legal[view.cards % 7 % len(view.legal)])
    choose_row(handheld, "score-sheet")
    assert not misfits
