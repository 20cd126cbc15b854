"""Lessons and challenges in the heap of the real interpreter."""

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, MOST_LIVE, on_micropython


def heaps(**options):
    printed = on_micropython("side_tables", wiring.load("pico"), **options).split("again\n")[1]
    found = {}
    for screen, heap in map(str.split, printed.splitlines()):
        found.setdefault(screen, []).append(int(heap))
    return found


def test_no_screen_is_ever_past_the_limit():
    most = {screen: max(sizes) for screen, sizes in heaps(room=0).items()}
    print(most)
    assert {"lesson", "side-pause", "challenge-table", "expert-at-work"} <= set(most)
    assert not {screen: heap for screen, heap in most.items() if heap > MOST_LIVE}


def test_a_lesson_and_a_whole_challenge_play_in_a_capped_heap():
    assert "challenge-deal" in heaps(heap=CAPPED_HEAP)
