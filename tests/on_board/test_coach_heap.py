"""Review, Skill and luck, My Game, Practice and Ask Expert in the heap of the real interpreter."""

from euchre_host.boards import wiring
from support.micropython import CAPPED_HEAP, MOST_LIVE, on_micropython

PARTS = {
    "review": "review",
    "skill": "skill",
    "plot": "my-game",
    "past": "past-hands",
    "practice": "puzzle",
    "ask": "answer",
}
EVERY = " ".join(PARTS)


def heaps(parts, tours, **options):
    found = {}
    for screen, heap in map(
        str.split, on_micropython("coach_heap", wiring.load("pico"), parts, tours, **options).splitlines()
    ):
        found.setdefault(screen, []).append(int(heap))
    return found


def test_no_screen_is_ever_past_the_limit():
    most = {screen: max(sizes) for screen, sizes in heaps(EVERY, 2, heap=CAPPED_HEAP + 100_000, room=0).items()}
    print(most)
    assert {*PARTS.values(), "why-at-work", "why", "trial", "verdict", "next-puzzle-at-work"} <= set(most)
    assert not {screen: heap for screen, heap in most.items() if heap > MOST_LIVE}


def test_they_all_work_in_one_sitting_in_a_capped_heap():
    assert set(PARTS.values()) <= set(heaps(EVERY, 1, heap=CAPPED_HEAP))
