"""The coach on MicroPython."""

import json

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, MOST_LIVE, on_cpython, on_micropython


def test_costs_and_reasons_are_the_same_on_both_pythons():
    assert on_micropython("reasons", 10) == on_cpython("reasons", 10)


def test_hints_work_in_a_capped_heap_and_stay_within_the_limit():
    heaps = json.loads(on_micropython("hints", wiring.load("pico"), 3, heap=CAPPED_HEAP, room=0))
    assert len(heaps) > 10
    assert max(heaps) <= MOST_LIVE
