"""`euchre play`, without a window."""

import json

import pygame
import pytest

from euchre_host.boards.wiring import NAMES, load
from euchre_sim.autoplay import next_key
from support.keeping import kept


@pytest.fixture
def play(euchre, saves):
    return lambda *options, **expected: euchre("play", "--headless", "--state", saves, *options, **expected)


@pytest.mark.parametrize("board", NAMES)
def test_headless_play_prints_the_position_and_saves_the_screen(play, switch_on, tmp_path, board):
    assert json.loads(play("--board", board)) == {"screen": "menu", "position": None}
    new_game = next_key(switch_on(board=board, print_offered=0))
    size = (320, 240) if load(board)["rotation"] % 180 else (240, 320)
    said = json.loads(play("--board", board, "--seed", 3, "--keys", new_game, "--screenshot", tmp_path / "table.png"))
    assert (said["screen"], said["position"]["up"], said["position"]["seat"]) == ("table", "JS", 0)
    assert pygame.image.load(tmp_path / "table.png").size == size
    assert json.loads(play("--board", board, "--seed", 4)) == said


def test_a_code_starts_its_game_and_asks_before_replacing_another(play):
    assert json.loads(play("--code", "000-003-00n"))["position"]["up"] == "JS"
    assert json.loads(play("--code", "000-004-008"))["screen"] == "confirm"


def test_only_a_long_code_shows_a_script_its_rules_first(play):
    assert json.loads(play("--code", "000-003-G10-01H"))["screen"] == "code-rules"
    assert json.loads(play("--code", "000-003-01Q"))["position"]["rules"]["stick_the_dealer"]


def test_bad_options_are_named(play, tmp_path):
    play("--keys", "ok fire", fails="'fire' is not a key")
    play("--code", "000-003-000", fails="check character")
    play("--screenshot", tmp_path / "none" / "table.png", fails="no folder")


def test_taps_mix_with_keys_and_one_off_the_screen_is_named(play):
    assert json.loads(play("--seed", 3, "--keys", "ok,tap:120, 10"))["screen"] == "pause"
    for tap in ("tap:240,10", "tap:-1,5", "tap:5", "tap:a,b"):
        play("--keys", tap, fails="is not a tap on this 240x320 screen")
    play("--board", "cyd", "--keys", "ok", fails="use tap:X,Y")
    play("--board", "pico-display", "--keys", "b left", fails="'left' is not a key")


def test_a_fault_prints_its_traceback_and_fails_a_headless_run(play, monkeypatch):
    monkeypatch.setattr(kept("euchre_handheld.table.pause").Pause, "show", lambda _: 1 / 0)
    printed = play("--keys", "ok up", fails="ZeroDivisionError")
    assert 'app.py", line' in printed
    assert json.loads(printed.splitlines()[0])["screen"] == "crash"
