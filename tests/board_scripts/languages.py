"""Prints the main menu's first row at power-on, and again after each step through the languages in Options."""

import json

from euchre_sim.autoplay import choose_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def main(wiring, stored, folder):
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, 3, {"language": stored})
    for key in ("right", "left", ""):
        print(handheld.app.screen.label("new-game"))
        choose_row(handheld, "options")
        while handheld.app.screen.rows[handheld.app.screen.focus] != "language":
            handheld.keys("down")
        handheld.keys(key)
        choose_row(handheld, "back")
