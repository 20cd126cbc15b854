"""The `euchre` command's options. Each command's code is imported only when it runs."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

import euchre
from euchre.game import SEED_LIMIT
from euchre.players import LEVELS
from euchre.rules import GAME_TYPES, HOUSE_RULES

from .errors import UserError

SHIPPED_HANDS, SHIPPED_SEED = 16_000_000, 1  # the run that made expert.bin


def _number(least: int, most: int = SEED_LIMIT) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or len(text) > 12 or not least <= int(text) <= most:
            raise ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")
        return int(text)

    return convert


def _add_board(parser: ArgumentParser, default: str | None = None) -> None:
    about = "pico, esp32, picopad, odroid-go, or a TOML file of your own wiring"
    parser.add_argument("--board", default=default, required=not default, metavar="NAME", help=about)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting of the board")


def _add_port(add_argument: Callable[..., object]) -> None:
    add_argument("--port", help="the board's serial port or a pyserial URL (default: the one board that is connected)")


def _add_place(parser: ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group()
    _add_port(place.add_argument)
    place.add_argument("--simulator", action="store_true", help="use the simulator's saves, not a board's")
    place.add_argument("--state", type=Path, metavar="DIR", help="use the simulator's saves in this folder")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="euchre", description="Euchre for a MicroPython handheld, and its tools.")
    parser.add_argument("--version", action="version", version=f"euchre {euchre.__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(module=module)
        return added

    play = command("play", "simulator", "play in the simulator")
    _add_board(play, "pico")
    play.add_argument("--headless", action="store_true", help="open no window, and run on virtual time")
    play.add_argument("--seed", type=_number(0), metavar="N", help="the seed of new games (default: random)")
    play.add_argument("--code", help="play the deals of a game code, asking first if another game is in progress")
    play.add_argument("--state", type=Path, metavar="DIR", help="where saves are kept (default: your data folder)")
    play.add_argument("--keys", default="", help='keys to press first, such as "ok down ok"')
    play.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the screen at the end")

    flash = command("flash", "board", "install the game on a board that has MicroPython")
    _add_board(flash)
    _add_port(flash.add_argument)

    build = command("build", "board", "make one drag-and-drop file for a Pico")
    _add_board(build)
    build.add_argument("--uf2", type=Path, required=True, metavar="OUT.uf2", help="the file to write")
    build.add_argument("--firmware", type=Path, metavar="MICROPYTHON.uf2", help="include this MicroPython")
    layouts = ("pico", "pico-w", "pico2", "pico2-w")
    build.add_argument("--layout", choices=layouts, help="the flash layout (default: the firmware's, or else pico)")

    _add_port(command("doctor", "board", "report on a board, and show its test card").add_argument)

    backup = command("backup", "stored", "copy the saves of a board or the simulator to a file")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.add_argument("--force", action="store_true", help="overwrite FILE")
    _add_place(backup)

    restore = command("restore", "stored", "put a backup on a board or in the simulator")
    restore.add_argument("file", type=Path, metavar="FILE")
    _add_place(restore)

    export = command("export", "stored", "write the last 20 games in Euchre Game Notation, a file each")
    export.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="FOLDER", help="default: this one")
    _add_place(export)

    review = command("review", "stored", "replay a record, with Expert's comments")
    review.add_argument("file", type=Path, metavar="FILE.egn")
    review.add_argument("--json", action="store_true", help="print one JSON object")

    bot = command("bot", "bots", "answer positions on standard input, in the bot protocol")
    bot.add_argument("--level", choices=LEVELS, help="default: normal, or expert with --weights")
    bot.add_argument("--weights", type=Path, metavar="FILE", help="other weights for Expert")

    match = command("match", "bots", "measure one player against another on paired deals")
    match.add_argument("first", help=f"{', '.join(LEVELS)}, or a command that speaks the bot protocol")
    match.add_argument("second", help="likewise")
    match.add_argument("--game", choices=GAME_TYPES, default="standard")
    for rule in HOUSE_RULES:
        match.add_argument("--" + rule.replace("_", "-"), action="store_true")
    match.add_argument("-n", type=_number(2), default=2000, help="deals or games, each played from every side")
    match.add_argument("--games", action="store_true", help="play whole games, and report the share won")
    match.add_argument("--seed", type=_number(0), default=0)

    train = command("train", "bots", "train Expert's weights from nothing (needs the train extra)")
    train.add_argument("--out", type=Path, default=Path("expert.bin"), metavar="FILE")
    train.add_argument("--hands", type=_number(1), default=SHIPPED_HANDS, help="four-seat hands to play")
    train.add_argument("--seed", type=_number(0), default=SHIPPED_SEED)
    train.add_argument("--checkpoints", type=Path, metavar="DIR", help="default: your cache folder")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    return reporting(lambda: getattr(import_module(f"euchre_host.commands.{options.module}"), options.command)(options))


def reporting(work: Callable[[], object]) -> int:
    """Does the work, and returns the exit status. What a user can mend gets a sentence, not a traceback."""
    try:
        work()
    except UserError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except OSError as error:
        print(f"Cannot use {error.filename}: {error.strerror}." if error.filename else error, file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped. It is safe to run this again.", file=sys.stderr)
        return 130
    else:
        return 0
    return 1
