"""Counts what fixed scenes cost on MicroPython: bytes sent, bytes allocated, and live heap.

Unlike times, these are the same on any computer, so tests can hold them to limits.
"""

import gc
import json

from .autoplay import choose_row, next_key, play_until
from .board import Board, VirtualTime
from .handheld import Handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _in_use() -> int:
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def main(wiring: str, folder: str) -> None:
    board = Board(json.loads(wiring), VirtualTime())
    gc.collect()
    handheld, counts = Handheld(board, folder, 3), {}
    setattr(handheld.app.loader, "sweep", lambda: None)  # noqa: B010 (a collection would hide what was allocated)

    def count(scene: str, work: "Callable[[], object]") -> None:
        gc.collect()
        gc.disable()
        sent, before = board.panel.pixel_bytes, _in_use()
        work()
        allocated = _in_use() - before
        gc.enable()
        gc.collect()
        counts[scene] = {
            "sent": board.panel.pixel_bytes - sent,
            "allocated": allocated,
            "heap": _in_use() - len(board.panel.pixels),
        }

    handheld.settle()
    count("waiting a second in the menu", lambda: handheld.run(1000))
    count("moving the menu's cursor", lambda: handheld.press("down"))
    handheld.keys("up ok")
    count("moving between bids", lambda: handheld.press("down"))
    handheld.keys("ok")
    count("moving between cards", lambda: handheld.press("left"))
    count("waiting a second at the table", lambda: handheld.run(1000))
    count("opening the pause menu", lambda: handheld.press("up"))
    count("returning to the table", lambda: handheld.press("ok"))
    handheld.settle()
    handheld.keys(next_key(handheld))
    play_until(handheld, "hand-result")
    count("opening the review", lambda: choose_row(handheld, "review"))
    print(json.dumps(counts))
