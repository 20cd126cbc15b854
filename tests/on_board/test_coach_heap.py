"""Review, Skill and luck, and Practice in the heap of the real interpreter."""

from statistics import median_low

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, on_micropython

PARTS = {"review": "review", "skill": "skill", "plot": "statistics", "past": "past-hands", "practice": "puzzle"}
EVERY = " ".join(PARTS)
STALE = 5000  # the collector takes any address left on the stack as live, which can keep a closed screen's code
EXPERT = 13_000  # its code and the grader's, which are held beside the screen's for as long as they are at work


def heaps(parts, tours, **options):
    found = {}
    for screen, heap in map(
        str.split, on_micropython("coach_heap", wiring.load("pico"), parts, tours, **options).splitlines()
    ):
        found.setdefault(screen, []).append(int(heap))
    return found


def test_no_screen_rests_with_more_than_a_game_with_normal_and_expert():
    found = heaps(EVERY, 2, heap=CAPPED_HEAP + 100_000, room=0)
    table = found.pop("table")[0]
    print({screen: max(sizes) - table for screen, sizes in found.items()})
    assert {"review", "skill", "statistics", "past-hands", "puzzle", "next-puzzle-at-work"} <= set(found)
    for screen, sizes in found.items():
        if screen.endswith("-at-work"):
            assert max(sizes) <= table + EXPERT + STALE, screen
        elif screen != "puzzle-pause":  # which lies over a table, as a game's own pause menu does
            assert median_low(sizes) <= table + STALE, screen


def test_they_all_work_in_one_sitting_in_a_capped_heap():
    assert set(PARTS.values()) <= set(heaps(EVERY, 1, heap=CAPPED_HEAP))
