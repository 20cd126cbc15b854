"""Takes a hint at every turn, and prints what each adds to the live heap while it shows."""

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
    added = []
    for _ in range(hands):
        while handheld.screen() == "table":
            if has_a_hint(handheld):
                before = live()
                handheld.keys(tap_on_tool(handheld, HINT))
                added.append(live() - before)
            handheld.keys("ok")
        choose_row(handheld, "next")
    print(json.dumps(added))
