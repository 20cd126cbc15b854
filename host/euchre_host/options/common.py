"""Options that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from euchre.game import SEED_LIMIT

AddCommand = Callable[[str, str], ArgumentParser]  # from its name and summary


def number(least: int, most: int = SEED_LIMIT) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or len(text) > 12 or not least <= int(text) <= most:
            raise ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")
        return int(text)

    return convert


def add_board(parser: ArgumentParser, default: str | None = None) -> None:
    """With an empty default, the command asks."""
    about = "a name that `euchre boards` lists, or a TOML file of your own wiring"
    parser.add_argument("--board", default=default, required=default is None, metavar="NAME", help=about)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting of the board")


def add_force(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--force", action="store_true", help=f"replace {what}")


def add_port(add_argument: Callable[..., object]) -> None:
    add_argument("--port", help="the board's serial port or a pyserial URL (default: the one board that is connected)")
