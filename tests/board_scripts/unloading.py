"""Goes through some screens twice, and reports what the heap then holds and what was loaded again."""

import gc
import json

from euchre_handheld.loading import ROOMY
from euchre_handheld.routes import screen_class
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def heap_at_the_menu(handheld):
    handheld.app.go("menu")
    handheld.run(20)
    gc.collect()
    return gc.mem_alloc()


def main(wiring, screens, folder):
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, 3)
    handheld.keys("ok")
    heaps = [heap_at_the_menu(handheld)]
    for _ in range(2):
        for name in screens:
            handheld.app.go(name)
            handheld.run(20)
        heaps.append(heap_at_the_menu(handheld))
    first = screen_class("pause", True)
    handheld.run(20)
    same = screen_class("pause", True) is first
    print(json.dumps({"roomy": ROOMY, "heaps": heaps, "same": same}))
