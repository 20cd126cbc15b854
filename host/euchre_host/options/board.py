"""The options of euchre flash, build and doctor"""

from pathlib import Path

from .common import AddCommand, add_board, add_port


def add(command: AddCommand) -> None:
    flash = command("flash", "install the game on a board that has MicroPython")
    add_board(flash)
    add_port(flash.add_argument)

    build = command("build", "make one drag-and-drop file for a Pico")
    add_board(build)
    build.add_argument("--uf2", type=Path, required=True, metavar="OUT.uf2", help="the file to write")
    build.add_argument("--firmware", type=Path, metavar="MICROPYTHON.uf2", help="include this MicroPython")
    layouts = ("pico", "pico-w", "pico2", "pico2-w")
    build.add_argument("--layout", choices=layouts, help="the flash layout (default: the firmware's, or else pico)")

    add_port(command("doctor", "report on a board, and show its test card").add_argument)
