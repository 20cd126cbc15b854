"""A handheld that is left alone makes no garbage, so it never has to stop and collect any."""

import pytest

from euchre_host.boards import wiring
from support.micropython import on_micropython


@pytest.mark.parametrize("board", ["cyd", "pico-restouch", "pico-display", "picocalc", "odroid-go"])
def test_idle_polling_allocates_nothing(board):
    assert int(on_micropython("inputs", wiring.load(board))) == 0
