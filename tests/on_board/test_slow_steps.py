"""The glass has no interrupt, and a step that loads code or saves can outlast a tap."""

import pytest

from euchre_host.boards import wiring
from support.micropython import on_micropython


@pytest.mark.parametrize("board", ["cyd", "pico-restouch"])
@pytest.mark.parametrize(("during", "screen"), [("loading", "table"), ("saving", "table"), ("making", "hand-result")])
def test_a_tap_is_heard_during_slow_work_but_not_for_a_screen_that_is_yet_to_be_drawn(board, during, screen):
    assert on_micropython("slow_steps", wiring.load(board), during).strip() == screen
