"""Linked games on MicroPython."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from euchre_host.boards import wiring
from euchre_host.errors import UserError
from euchre_host.lab import unixport
from euchre_host.packing import image
from support.micropython import CAPPED_HEAP, SCRIPTS, on_micropython

HANDS = 10_000 if os.environ.get("FULL_SOAK") else 2000
PIPES_BYTES = 3500  # what the cable of linked_game.py adds to the simulator


def test_two_ends_never_disagree_over_a_bad_line_with_power_cuts():
    counts = json.loads(on_micropython("bad_line", HANDS, 1, 0))
    print(counts)
    assert counts["hands"] >= HANDS
    assert counts["faults"] > 5 * HANDS
    assert counts["cuts"] > counts["lost saves"] > HANDS // 4


def test_they_would_if_an_end_acted_before_it_had_heard_the_other():
    with pytest.raises(UserError, match=r"disagree|apart"):
        on_micropython("bad_line", HANDS, 1, 1)


def test_whole_games_with_expert_and_normal_fit_the_capped_heap_at_both_ends(tmp_path):
    for name in ("out", "back"):
        os.mkfifo(tmp_path / name)

    def play(inviting):
        board, heap = wiring.load("esp32"), CAPPED_HEAP + PIPES_BYTES
        return json.loads(on_micropython("linked_game", board, str(tmp_path), inviting, 2, heap=heap))

    # Built first, since two threads cannot parse Python at once.
    image.program(unixport.native_architecture(), unixport.SIM, SCRIPTS, script="board_scripts.linked_game")
    with ThreadPoolExecutor() as both:
        ends = [both.submit(play, inviting) for inviting in (1, 0)]
    assert not any(end.exception() for end in ends), "".join(str(end.exception()) for end in ends)  # one fells both
    inviter, guest = (end.result() for end in ends)
    print(inviter, guest)
    assert inviter["scores"] == guest["scores"]
    assert [max(score) >= 10 for score, _ in inviter["scores"]] == [True, True]
