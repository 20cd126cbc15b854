"""Switches on with a finger on a glass whose axes are swapped, calibrates, and switches on again."""

import json

from euchre_sim.aiming import tap_on_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def switch_on(wiring, folder, held):
    board = Board(json.loads(wiring), VirtualTime())
    board.touch.swap = True
    if held:
        board.touch.press(70, 70)
    handheld = Handheld(board, folder, 3)
    board.touch.lift()
    handheld.run(300)
    print(handheld.screen())
    return handheld


def main(wiring, folder):
    switch_on(wiring, folder, True).keys("tap:24,24 tap:216,24 tap:216,296 tap:24,296 tap:120,160")
    handheld = switch_on(wiring, folder, False)
    handheld.keys(tap_on_row(handheld, "options"))
    print(handheld.screen())
