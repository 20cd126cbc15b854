"""Counts the bytes that a board's drivers allocate while nobody touches it."""

import gc
import json

from euchre_handheld.drivers.setup import connect
from euchre_sim.board import Board, VirtualTime


def nothing(_address, _data):
    pass


class SilentKeyboard:
    """The model keeps notes, which would be counted."""

    writeto = readfrom_into = nothing


def main(wiring, _folder):
    board = Board(json.loads(wiring), VirtualTime())
    if board.keyboard:
        board.I2C = lambda *_, **__: SilentKeyboard
    hardware = connect(board.wiring, board, board.time)
    gc.collect()
    before = gc.mem_alloc()
    for _ in range(100):
        hardware.keypad.poll()
        if hardware.touch:
            hardware.touch.poll()
        hardware.wait(10)
    print(gc.mem_alloc() - before)
