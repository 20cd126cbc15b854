"""Real littlefs, on a flash chip that fails. The checks themselves are in the scripts."""

import json

from euchre_host.boards import wiring
from support.micropython import on_micropython

PICO = wiring.load("pico")


def test_a_power_cut_or_ctrl_c_anywhere_in_a_save_leaves_that_state_or_the_one_before():
    tried = json.loads(on_micropython("power_cuts", PICO, heap=40_000_000))
    assert tried["cuts"] > 300
    assert tried["interrupts"] > 100
    assert tried["erases"] > 20  # so some of the cuts fell in an erase


def test_no_flipped_bit_or_cut_file_is_taken_for_a_whole_one():
    assert int(on_micropython("damage", PICO)) > 2000


def test_a_full_flash_gives_one_notice_and_play_goes_on():
    assert on_micropython("full_flash", PICO).split() == ["cannot-save", "game-result"]
