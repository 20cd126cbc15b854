"""euchre flash, build and doctor"""

import sys
from argparse import Namespace

from ..boards import wiring
from ..errors import UserError
from ..install import doctor as examination
from ..install import flash as installer
from ..install import uf2
from ..install.connection import connect
from ..packing import image


def flash(options: Namespace) -> None:
    checked = wiring.load(options.board, options.set)
    with connect(options.port) as link:
        installer.flash(link, checked)


def build(options: Namespace) -> None:
    checked = wiring.load(options.board, options.set)
    if checked["chip"] != "rp2":
        raise UserError("A UF2 file is for a Pico. For an ESP32, use `euchre flash`.")
    if options.firmware and options.firmware.resolve() == options.uf2.resolve():
        raise UserError("--uf2 would overwrite the --firmware file: choose another name.")
    firmware = uf2.read_firmware(options.firmware) if options.firmware else None
    layout = uf2.choose_layout(options.layout, firmware)
    options.uf2.write_bytes(uf2.build(image.board_files(checked, "armv6m"), uf2.LAYOUTS[layout], firmware))
    needs = "" if firmware else " The board must already have MicroPython for that layout."
    print(f"Wrote {options.uf2}, for the {layout} layout.{needs}")
    print("Warning: it replaces every file on the board, saves included. `euchre backup` keeps them.", file=sys.stderr)


def doctor(options: Namespace) -> None:
    with connect(options.port) as link:
        examination.examine(link)
