"""MicroPython, with the linked and compiled pack that a board gets, against CPython with the source."""

import pytest

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, on_cpython, on_micropython


@pytest.mark.parametrize(("game", "board"), list(enumerate(("pico", "esp32", "picopad", "odroid-go", "pico"))))
def test_a_whole_game_has_the_same_moves_and_pixels_under_a_capped_heap(game, board, saves):
    settings = {"game": game, "house_rules": 31 * (game % 2), "language": ("en", "pt")[game % 2], "opponents": game % 3}
    arguments = (wiring.load(board), settings | {"speed": 3 if game else 2}, 20 + game)
    played = on_micropython("game", *arguments, heap=CAPPED_HEAP).splitlines()
    assert played[-1].startswith("game-result")
    assert played == on_cpython("game", *arguments, str(saves)).splitlines()


def test_the_computer_players_choose_alike():
    assert on_micropython("choices", 4) == on_cpython("choices", 4)


@pytest.mark.parametrize("viper", [True, False])
def test_viper_and_the_real_framebuf_draw_what_the_stand_in_does(viper):
    drawn = on_micropython("drawing", viper=viper).split()
    assert drawn == on_cpython("drawing", "").split()
    assert len(set(drawn)) > 350
