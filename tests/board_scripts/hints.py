"""Takes a hint at every turn, and prints what each adds to the live heap while it shows."""

import gc
import json

from euchre_handheld.table.hint import give
from euchre_sim.autoplay import choose_row, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def live():
    gc.collect()
    return gc.mem_alloc()


def main(wiring, hands, folder):
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, 3, {"speed": 3, "partner": 2})
    handheld.keys("ok")
    added, asked = [], [None]

    def hinted(view):
        app = handheld.app
        if view is asked[0]:
            return app.computers.choose(2, view)
        asked[0] = view
        before = live()
        give(app, app.screen, view)
        app.step()
        added.append(live() - before)
        return app.screen.prompt.action()

    for _ in range(hands):
        play_until(handheld, "hand-result", hinted)
        choose_row(handheld, "next")
    print(json.dumps(added))
