"""The texts that no tour of the screens would reach, each in its real box."""

from itertools import product

import pytest

from euchre_handheld.store.settings import FIELDS
from euchre_handheld.table.layout import BAR, STATUS
from euchre_handheld.ui.menu import HEAD
from euchre_handheld.ui.texts import Words, read_text
from euchre_sim.autoplay import choose_row, play_until
from support.fit import watch_text

pytestmark = pytest.mark.parametrize(("board", "language"), list(product(("pico", "picopad"), (0, 1))))


def keys_of(section):
    return [line.split("=")[0] for line in read_text(0, section).decode().splitlines()]


def test_every_row_of_every_menu_with_every_value(switch_on, monkeypatch, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, language=language)
    handheld.keys("ok")
    play_until(handheld, "hand-result")
    for name in ("menu", "options", "house-rules", "comfort", "statistics", "help", "pause", "hand-result"):
        handheld.app.go(name)
        for _ in handheld.app.screen.rows:
            menu = handheld.app.screen
            row = menu.rows[menu.focus]
            handheld.keys("right " * (dict(FIELDS).get(row, 6) if menu.value(row) else 0) + "down")
    handheld.app.go("menu")
    choose_row(handheld, "new-game")
    assert not misfits


def test_every_message_and_every_hint(switch_on, monkeypatch, board, language):
    misfits, handheld = watch_text(monkeypatch), switch_on(board=board, language=language)
    app = handheld.app
    handheld.keys("ok")
    for key in keys_of("coach"):
        app.screen.felt.put_status(Words(language, "coach")(key, 5))
        app.scene.flush()
    for key in keys_of("messages"):
        app.go("confirm", key[:-4], None) if key.endswith("-yes") else app.go("notice", key)
        app.scene.flush()
        _, top, _, height, *_ = app.scene.items[HEAD]
        assert BAR <= top <= app.scene.height - STATUS - height
    assert not misfits


@pytest.mark.parametrize("game", [3, 4])
def test_a_game_of_wild_calls(switch_on, monkeypatch, board, language, game):
    misfits, handheld = watch_text(monkeypatch), switch_on(7, board, language=language, game=game, house_rules=31)
    play_until(handheld, "game-result", lambda view: view.legal[view.cards % 7 % len(view.legal)])
    choose_row(handheld, "score-sheet")
    assert not misfits
