"""Long use under a capped heap. `make soak` runs the full lengths: 1,000,000 keys and touches and 1,000 games."""

import json
import os

import pytest

from euchre_handheld.boot import launcher
from euchre_handheld.residency import RESIDENT
from euchre_handheld.routes import SCREENS
from euchre_host.boards import wiring
from euchre_host.lab import unixport
from euchre_host.packing import image
from support.micropython import CAPPED_WITHOUT_PICTURE, SCRIPTS, SIMULATOR_BYTES, on_micropython

FULL = bool(os.environ.get("FULL_SOAK"))
POKES = -(-1_000_000 // len(wiring.NAMES) // 10) * 10 if FULL else 1500
BY_CABLE = {"cable", "linked-table", "lobby", "no-link", "stand-in"}
SLACK = 2500  # the canvas grows to fit the busiest screen so far, and so do the script's own notes


def soak(board, task, amount, seed, heap=CAPPED_WITHOUT_PICTURE, room=0):
    report = json.loads(on_micropython("soak", wiring.load(board), task, amount, seed, heap=heap, room=room))
    print(board, amount, task, report | {"opened": len(report["opened"])})
    return report


def unreached(board, report):
    """The routes that the board has the parts for, and that the soak never opened."""
    parts = wiring.load(board)
    out_of_reach = {"calibration"} if "touch" not in parts else set()
    out_of_reach |= BY_CABLE if "link_uart" not in parts else set()
    out_of_reach |= {"picture"} if parts["controller"] == "st7365p" else set()
    return image.routes_in(SCREENS).keys() - set(report["opened"]) - out_of_reach


def test_memory_after_many_games_is_what_it_was_after_a_tenth_of_them():
    """This is the longest, so it starts first."""
    games = 1000 if FULL else 20
    report = soak("pico", "games", games, 0)
    assert report["games"] == games
    assert report["heaps"][-1] <= report["heaps"][0] + SLACK
    assert report["stored"] < 30_000


@pytest.mark.parametrize(("seed", "board"), list(enumerate(wiring.NAMES)))
def test_random_keys_raise_nothing_and_leak_nothing(seed, board):
    report = soak(board, "keys", POKES, seed)
    assert max(report["heaps"][7:]) <= max(report["heaps"][:7]) + SLACK
    assert not unreached(board, report)
    assert all(report["hands"])


@pytest.mark.parametrize("pico_heap", [246_000, launcher._ROOMY_PICO], ids=["pico", "least"])
def test_a_heap_that_keeps_idle_code_never_runs_out(pico_heap):
    """The room is counted in a board's bytes on any computer, and the heap is scaled as the cap is."""
    heap = pico_heap * 14 // 10 + SIMULATOR_BYTES
    report = soak("pico", "keys", POKES // 2, pico_heap, heap, room=pico_heap - launcher._WORKING_BYTES)
    assert not unreached("pico", report)


_OWN_SHARE = """
import gc, launcher
pack = launcher.mount('.', 0)
gc.threshold(2048)
for name in {resident!r}:
    pack.borrow(name)
gc.collect()
before, soak = gc.mem_alloc(), pack.borrow('board_scripts.soak')
board = soak.Board({wiring!r}, soak.VirtualTime(), False)
gc.collect()
print(gc.mem_alloc() - before)
"""


def test_the_cap_allows_the_simulator_no_more_than_it_takes():
    program = image.program(unixport.native_architecture(), unixport.SIM, SCRIPTS, script="board_scripts.soak")
    code = _OWN_SHARE.format(resident=list(RESIDENT), wiring=wiring.load("pico"))
    assert int(unixport.run_beside(program, code, CAPPED_WITHOUT_PICTURE, [])) >= SIMULATOR_BYTES
