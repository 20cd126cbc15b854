"""Each board that test_same_on_both.py leaves out plays a whole game through its own drivers."""

import pytest

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, on_cpython, on_micropython


@pytest.mark.parametrize("board", sorted({*wiring.NAMES} - {"pico", "esp32", "picopad", "odroid-go"}))
def test_a_whole_game_has_the_same_pixels_on_cpython_and_under_the_capped_heap(board, tmp_path):
    game = (wiring.load(board), {"speed": 3, "partner": 1}, 4)
    played = on_micropython("game", *game, heap=CAPPED_HEAP)
    assert played.splitlines()[-1].startswith("game-result")
    assert played == on_cpython("game", *game, str(tmp_path))
