"""The options of euchre play"""

from argparse import ArgumentTypeError
from pathlib import Path

from ..trial_options import CHOICES, parse_option
from .common import AddCommand, add_board, add_force, number

_SEATS = ("south", "west", "north", "east")


def _people(text: str) -> int:
    """A bit for each seat."""
    names = text.lower().replace(",", " ").split()
    for name in names or [text]:
        if name not in _SEATS:
            raise ArgumentTypeError(f"'{name}' is not a seat: choose from {', '.join(_SEATS)}")
    return sum(1 << seat for seat, name in enumerate(_SEATS) if name in names)


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.strip().rpartition(":")
    return host.strip("[]") or "127.0.0.1", number(1, 65535)(port)


def add(command: AddCommand) -> None:
    play = command("play", "play in the simulator")
    add_board(play, "pico")
    play.add_argument("--headless", action="store_true", help="open no window, and run on virtual time")
    play.add_argument("--seed", type=number(0), metavar="N", help="the seed of new games (default: random)")
    play.add_argument("--code", help="play the deals of a game code, asking first if another game is in progress")
    play.add_argument("--state", type=Path, metavar="DIR", help="where saves are kept (default: your data folder)")
    play.add_argument("--keys", default="", help='keys to press first, such as "ok down ok tap:120,100"')
    about = "the seats that people have in new games, such as south,north (default: south)"
    play.add_argument("--people", type=_people, default=1, metavar="SEATS", help=about)
    about = f"try an option without storing it, such as language=pt; repeat it for more. Names: {', '.join(CHOICES)}"
    play.add_argument("--option", type=parse_option, action="append", default=[], metavar="NAME=VALUE", help=about)
    link = play.add_mutually_exclusive_group().add_argument
    link("--link", metavar="PORT", help="the link cable: a serial port, or a pyserial URL such as socket://HOST:NUMBER")
    about = "wait for another simulator's --link, on loopback unless a host is given"
    link("--link-listen", type=_address, metavar="[HOST:]NUMBER", help=about)
    play.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the screen at the end")
    add_force(play, "FILE.png even if it is not an earlier screenshot")
