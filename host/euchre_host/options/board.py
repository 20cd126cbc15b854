"""The options of euchre boards, flash, build and doctor"""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from ..translations import LANGUAGES, language_called
from .common import AddCommand, add_board, add_force, add_port

_FLASH_SIZES = ("2", "4", "8", "16", "32")


def _megabytes(text: str) -> int:
    """As esptool and sellers write it."""
    number = text.upper().rstrip("MIB").strip()
    if number not in _FLASH_SIZES:
        raise ArgumentTypeError(f"'{text}' is not one of {', '.join(f'{size}MB' for size in _FLASH_SIZES)}")
    return int(number)


def _languages(text: str) -> tuple[str, ...]:
    asked = text.replace(",", " ").split()
    for code in asked or [text]:
        if not language_called(code):
            raise ArgumentTypeError(f"'{code}' is not one of {', '.join(LANGUAGES)}")
    return tuple(code for code in LANGUAGES if code in map(language_called, asked))


def _add_languages(parser: ArgumentParser) -> None:
    about = f"the languages to install (default: {','.join(LANGUAGES)})"
    parser.add_argument("--languages", type=_languages, default=LANGUAGES, metavar="CODES", help=about)


def add(command: AddCommand) -> None:
    command("boards", "list the boards that --board can name")

    flash = command("flash", "install the game on a board that has MicroPython")
    add_board(flash, default="")
    _add_languages(flash)
    flash.add_argument("--reset-wiring", action="store_true", help="drop the changes that earlier installs made")
    flash.add_argument("--set-aside-boot", action="store_true", help="rename a boot.py that stops the game")
    add_port(flash.add_argument)

    build = command("build", "make one file that installs the game on a Pico or an ESP32")
    add_board(build)
    _add_languages(build)
    out = build.add_mutually_exclusive_group(required=True)
    out.add_argument("--uf2", type=Path, metavar="OUT.uf2", help="the file to write, for a Pico")
    out.add_argument("--bin", type=Path, metavar="OUT.bin", help="the file to write, for an ESP32")
    build.add_argument("--firmware", type=Path, metavar="FILE", help="include this MicroPython; --bin needs it")
    layouts = ("pico", "pico-w", "pico2", "pico2-w")
    build.add_argument("--layout", choices=layouts, help="a Pico's layout (default: the firmware's, or else pico)")
    about = "an ESP32's flash, such as 8MB (default: the board's, if it comes in only one size)"
    build.add_argument("--flash-size", type=_megabytes, metavar="SIZE", help=about)
    add_force(build, "the file even if it is not an earlier build")

    add_port(command("doctor", "report on a board, and show its test card").add_argument)
