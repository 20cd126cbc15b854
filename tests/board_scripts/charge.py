"""Runs a battery down. Prints each reading, and the bytes that the gauge holds."""

import gc
import json

from euchre_handheld.loading import loader
from euchre_sim.board import Board, VirtualTime


def live():
    loader().let_go()
    gc.collect()
    return gc.mem_alloc()


def connected(board, wiring):
    from euchre_handheld.drivers.setup import connect

    return connect(wiring, board, board.time)


def main(wiring, _folder):
    board = Board(json.loads(wiring), VirtualTime())
    without = {key: value for key, value in board.wiring.items() if key != "battery_pin"}
    for _ in range(3):  # until what loading left behind has gone
        hardware = connected(board, without)
        before = live()
    hardware = connected(board, board.wiring)
    held, readings = live() - before, []
    for percent in (100, 80, 82, 15, 1):
        board.battery_percent = percent
        readings.append(hardware.charge())
    print(json.dumps({"readings": readings, "held": held}))
