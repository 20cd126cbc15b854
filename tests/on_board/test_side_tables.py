"""Lessons and challenges in the heap of the real interpreter."""

from statistics import median_low

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, on_micropython

STALE = 5000  # the collector takes any address left on the stack as live, which can keep a closed screen's code


def heaps(**options):
    printed = on_micropython("side_tables", wiring.load("pico"), **options).split("again\n")[1]
    found = {}
    for screen, heap in map(str.split, printed.splitlines()):
        found.setdefault(screen, []).append(int(heap))
    return found


def test_no_screen_holds_more_than_a_game_with_normal_and_expert():
    found = heaps(room=0)
    print({screen: max(sizes) for screen, sizes in found.items()})
    limit = found.pop("table")[-1] + STALE
    assert {"lesson", "challenge-table", "expert-at-work"} <= set(found)
    assert not [screen for screen, sizes in found.items() if median_low(sizes) > limit]
    assert max(found["side-pause"]) < min(found["lesson"]) - STALE, "the table's code stayed under its sheet"


def test_a_lesson_and_a_whole_challenge_play_in_a_capped_heap():
    assert "challenge-deal" in heaps(heap=CAPPED_HEAP)
