"""Review, Skill and luck, and Practice in the heap of the real interpreter."""

from statistics import median_low

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, on_micropython

STALE = 5000  # the collector takes any address left on the stack as live, which can keep a closed screen's code
EXPERT = 13_000  # its code and the grader's, which are held beside the screen's for as long as they are at work


def heaps(tours, **options):
    found = {}
    for screen, heap in map(
        str.split, on_micropython("coach_heap", wiring.load("pico"), tours, **options).splitlines()
    ):
        found.setdefault(screen, []).append(int(heap))
    return found


def test_no_screen_rests_with_more_than_a_game_with_normal_and_expert():
    found = heaps(2, room=0)
    table = found.pop("table")[0]
    print({screen: max(sizes) - table for screen, sizes in found.items()})
    assert {"review", "skill", "statistics", "past-hands", "puzzle", "next-puzzle-at-work"} <= set(found)
    for screen, sizes in found.items():
        if screen.endswith("-at-work"):
            assert max(sizes) <= table + EXPERT + STALE, screen
        else:
            assert median_low(sizes) <= table + STALE, screen


def test_they_all_work_in_a_capped_heap():
    assert "puzzle" in heaps(2, heap=CAPPED_HEAP)
