"""euchre boards, flash, build and doctor"""

import sys
from argparse import Namespace
from contextlib import ExitStack

from ..boards import wiring
from ..errors import UserError
from ..install import doctor as examination
from ..install import esp_image, suitability, uf2, upgrade
from ..install import flash as installer
from ..install.connection import connect


def boards(_: Namespace) -> None:
    width = max(map(len, wiring.NAMES))
    for name in wiring.NAMES:
        lines = (wiring.BOARDS / f"{name}.toml").read_text("utf-8").splitlines()
        about = next(line for line in lines if line.startswith("#")).lstrip("# ")
        print(f"{name:{width}}  {about}")


def flash(options: Namespace) -> None:
    with ExitStack() as stack:
        try:
            board = stack.enter_context(connect(options.port))
        except UserError:
            # A wiring may be sound only with the changes that the board holds. With no board, judge it alone.
            wiring.load(options.board, options.set)
            raise
        installer.flash(board, options.board, options.set, options.reset_wiring, options.languages)


def build(options: Namespace) -> None:
    record = upgrade.fresh(options.board, options.set)
    chip = record.wiring["chip"]
    if options.uf2 and chip != "rp2":
        raise UserError("A UF2 file is for a Pico. For an ESP32, use --bin.")
    if options.bin and chip == "rp2":
        raise UserError("A .bin file is for an ESP32. For a Pico, use --uf2.")
    out, flag = (options.uf2, "--uf2") if options.uf2 else (options.bin, "--bin")
    if options.firmware and out.exists() and options.firmware.exists() and out.samefile(options.firmware):
        raise UserError(f"{flag} would overwrite the --firmware file: choose another name.")
    (_build_uf2 if options.uf2 else _build_bin)(options, record)
    print("Warning: it replaces every file on the board, saves included. `euchre backup` keeps them.", file=sys.stderr)


def _game(options: Namespace, record: upgrade.Record) -> dict[str, bytes]:
    return installer.files_for(record, suitability.ARCHITECTURES[record.wiring["chip"]], options.languages)


def _build_uf2(options: Namespace, record: upgrade.Record) -> None:
    if options.flash_size:
        raise UserError("--flash-size is for an ESP32. For a Pico, use --layout.")
    firmware = uf2.read_firmware(options.firmware) if options.firmware else None
    if firmware:
        suitability.check_firmware(options.firmware, firmware.code, bool(firmware.layout))
    layout = uf2.choose_layout(options.layout, firmware)
    options.uf2.write_bytes(uf2.build(_game(options, record), uf2.LAYOUTS[layout], firmware))
    needs = "" if firmware else " The board must already have MicroPython 1.24 or newer for that layout."
    print(f"Wrote {options.uf2}, for the {layout} layout.{needs}")


def _build_bin(options: Namespace, record: upgrade.Record) -> None:
    if options.layout:
        raise UserError("--layout is for a Pico. For an ESP32, use --flash-size.")
    if not options.firmware:
        raise UserError("--bin needs --firmware: MicroPython's .bin file for the chip, which says where files go.")
    path, chip = options.firmware, record.wiring["chip"]
    firmware = esp_image.read_firmware(path)
    suitability.check_chip(f"{path} is for", firmware.chip, chip, "download MicroPython for that chip")
    layout = esp_image.choose_layout(path, firmware, options.flash_size and options.flash_size * esp_image.MEGABYTE)
    suitability.check_firmware(path, firmware.flash)
    options.bin.write_bytes(esp_image.build(_game(options, record), layout, firmware))
    size = f"{'exactly' if layout.follows_flash_size else 'at least'} {layout.end / esp_image.MEGABYTE:g} MB"
    print(f"Wrote {options.bin}, for {suitability.chip_name(chip)} with {size} of flash.")
    if layout.follows_flash_size:
        print("It will not start with any other size. `esptool flash-id` shows yours, and --flash-size sets it.")
    print(f"Write it at offset 0x0: esptool --chip {chip.replace('-', '')} write-flash 0x0 {options.bin}")


def doctor(options: Namespace) -> None:
    with connect(options.port) as link:
        examination.examine(link)
