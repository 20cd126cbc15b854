"""A simulated board's drivers, with no game on top of them."""

from euchre_host.boards import wiring
from euchre_sim.board import Board, VirtualTime
from support.keeping import kept


def board_of(name, changes=(), time=None):
    return Board(wiring.load(name, changes), time or VirtualTime(2**30 - 1000))  # ticks_ms is about to wrap


def connect(board):
    setup = kept("euchre_handheld.drivers.setup")
    hardware = setup.connect(board.wiring, board, board.time)
    setup.configure(hardware.panel, board.wiring)
    return hardware
