"""Taps Next Hand wholly within one step of the main loop, and prints the screen that this leads to."""

import json

from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld, spot_of


def main(wiring, during, folder):
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, 3)
    app, glass = handheld.app, handheld.board.touch
    handheld.settle()
    while handheld.screen() != "hand-result":
        handheld.keys(next_key(handheld))
    handheld.run(2000)
    next_hand = spot_of(next_key(handheld))

    def slow_work():
        handheld.time.ms += 400
        glass.press(*next_hand)
        if during == "saving":
            app.files.write("errors.log", b"")
        else:
            app.loader.let_go(True)
            from euchre_handheld.store import crashlog  # noqa: F401
        handheld.time.ms += 100
        glass.lift()
        handheld.time.ms += 400

    if during == "making":
        app.go("hand-result")
        slow_work()
    else:
        app.defer(slow_work)
    handheld.run(1000)
    print(handheld.screen())
