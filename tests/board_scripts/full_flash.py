"""Fills the flash in mid-game, and plays on. Prints the notices seen and the last screen."""

import json

from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

from .flash import Flash


def main(wiring, _folder):
    Flash(16).mount()
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), "/flash/saves", 4, {"speed": 3, "partner": 1})
    handheld.keys("ok")
    try:
        for number in range(99):
            with open("/flash/filler" + str(number), "wb") as file:
                file.write(bytes(3000))
    except OSError:
        pass
    while handheld.screen() not in ("game-result", "crash"):
        if handheld.screen() == "notice":
            print(handheld.app.screen.message)
        handheld.keys(next_key(handheld))
    print(handheld.screen())
