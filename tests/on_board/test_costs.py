"""Guards the speed of the handheld with counts, which are the same on any computer. `make bench` prints them."""

import json

import pytest

from euchre_host.boards import wiring
from euchre_host.lab.unixport import run_packed
from euchre_host.packing import image
from support.micropython import MOST_LIVE

# The most bytes sent to the display, and allocated on the 64-bit build.
LIMITS = {
    "waiting a second in the menu": (0, 0),
    "waiting a second at the table": (0, 0),
    "moving the menu's cursor": (31_000, 3600),
    "moving between bids": (25_500, 5000),
    "moving between cards": (11_700, 3200),
    "opening the pause menu": (84_000, 17_000),
    "returning to the table": (84_000, 5600),
}


@pytest.fixture(scope="module")
def counts():
    return json.loads(run_packed("euchre_sim.counts", wiring.load("pico")))


@pytest.mark.parametrize("scene", LIMITS)
def test_a_scene_sends_no_more_than_it_did(counts, scene):
    sent, _ = LIMITS[scene]
    assert sent / 2 <= counts[scene]["sent"] <= sent


@pytest.mark.parametrize("scene", LIMITS)
def test_a_scene_allocates_no_more_than_it_did(counts, scene):
    _, allocated = LIMITS[scene]
    assert counts[scene]["allocated"] <= allocated


def test_the_live_heap_is_within_the_limit():
    counts = json.loads(run_packed("euchre_sim.counts", wiring.load("pico"), room=0))
    assert max(scene["heap"] for scene in counts.values()) <= MOST_LIVE


def test_no_file_that_is_read_whole_is_above_16_kb():
    files = image.data_in([image.ENGINE, image.FIRMWARE])
    read_whole = {name: len(data) for name, data in files.items() if not name.endswith("expert.bin")}
    assert max(read_whole.values()) <= 16_000
