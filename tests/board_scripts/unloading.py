"""Goes through some screens twice, and reports what the heap then holds and what was loaded again."""

import gc
import json

from euchre_handheld.drivers.memory import ROOMY, borrow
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
    same = borrow("screens.pause").SCREEN is borrow("screens.pause").SCREEN
    print(json.dumps({"roomy": ROOMY, "heaps": heaps, "same": same}))
