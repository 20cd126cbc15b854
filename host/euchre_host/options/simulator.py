"""The options of euchre play"""

from pathlib import Path

from .common import AddCommand, add_board, number


def add(command: AddCommand) -> None:
    play = command("play", "play in the simulator")
    add_board(play, "pico")
    play.add_argument("--headless", action="store_true", help="open no window, and run on virtual time")
    play.add_argument("--seed", type=number(0), metavar="N", help="the seed of new games (default: random)")
    play.add_argument("--code", help="play the deals of a game code, asking first if another game is in progress")
    play.add_argument("--state", type=Path, metavar="DIR", help="where saves are kept (default: your data folder)")
    play.add_argument("--keys", default="", help='keys to press first, such as "ok down ok"')
    play.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the screen at the end")
