"""Takes a hint at every turn, and prints the live heap while each shows."""

import gc
import json

from euchre_handheld.table.tools import HINT
from euchre_sim.aiming import tap_on_tool
from euchre_sim.autoplay import choose_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def live():
    gc.collect()
    return gc.mem_alloc()


def has_a_hint(handheld):
    return HINT in handheld.app.screen.prompt.tools


def main(wiring, hands, folder):
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, 3, {"speed": 3, "partner": 2})
    handheld.keys("ok")
    handheld.app.session.assisted = 1  # or a finger would be asked first
    heaps = []
    for _ in range(hands):
        while handheld.screen() == "table":
            if has_a_hint(handheld):
                handheld.keys(tap_on_tool(handheld, HINT))
                heaps.append(live() - len(handheld.board.panel.pixels))
                choose_row(handheld, "back")
            handheld.keys("ok")
        choose_row(handheld, "next")
    print(json.dumps(heaps))
