"""The `euchre` command. Each command's code is imported only when it runs."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NoReturn

import euchre

from .errors import UserError
from .terminal import complain, inert


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(inert(message))


def _parser() -> ArgumentParser:
    parser = _Parser(prog="euchre", description="Euchre for a MicroPython handheld, and its tools.")
    parser.add_argument("--version", action="version", version=f"euchre {euchre.__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(module: str, name: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(module=module)
        return added

    for module in ("simulator", "board", "stored", "bots"):
        import_module(f"euchre_host.options.{module}").add(partial(command, module))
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
        complain(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except OSError as error:
        complain(f"Cannot use {error.filename}: {error.strerror}." if error.filename else error)
    except KeyboardInterrupt:
        complain("Stopped. It is safe to run this again.")
        return 130
    else:
        return 0
    return 1
