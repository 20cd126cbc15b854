"""euchre boards, flash, build and doctor"""

import sys
from argparse import Namespace
from contextlib import ExitStack, suppress

from .. import writing
from ..boards import catalogue, wiring
from ..boards.asking import which_board
from ..errors import UserError
from ..install import doctor as examination
from ..install import esp_image, one_file, suitability, uf2, upgrade
from ..install import flash as installer
from ..install.connection import connect
from ..terminal import tell, warn


def boards(_: Namespace) -> None:
    width = max(map(len, wiring.NAMES))
    for name in wiring.NAMES:
        print(f"{name:{width}}  {catalogue.about(name)}")


def flash(options: Namespace) -> None:
    options.board = options.board or which_board()
    _warn_of_cells(options)
    with ExitStack() as stack:
        try:
            board = stack.enter_context(connect(options.port, lambda fault: options.set_aside_boot or _agrees(fault)))
        except UserError:
            # A wiring may be sound only with the changes that the board holds. With no board, judge it alone.
            wiring.load(options.board, options.set)
            raise
        installer.flash(board, options.board, options.set, options.reset_wiring, options.languages)


def _warn_of_cells(options: Namespace) -> None:
    with suppress(UserError):  # a wiring at fault is reported later
        if wiring.load(options.board).get("keyboard") == "picocalc":
            warn(
                "take the cells out of a PicoCalc before you plug a cable into the Pico's own USB socket. "
                "An owner reports that it bypasses the charger, and overcharges them."
            )


def _agrees(fault: str) -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    tell(f"The board's boot.py {fault}, which keeps the game from starting. Rename it boot.py.old? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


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
    if options.bin and not options.firmware:
        raise UserError("--bin needs --firmware: MicroPython's .bin file for the chip, which says where files go.")
    writing.check(out, options.force, (uf2 if options.uf2 else esp_image).holds_only_the_game)
    (_build_uf2 if options.uf2 else _build_bin)(options, record)
    warn(
        "it replaces every file on the board, saves included. `euchre backup` keeps the saves, the wiring and the "
        "touch calibration. No backup holds your own programs and files: copy those first, "
        "with `mpremote cp -r : FOLDER`."
    )
    _warn_of_cells(options)


def _build_uf2(options: Namespace, record: upgrade.Record) -> None:
    if options.flash_size:
        raise UserError("--flash-size is for an ESP32. For a Pico, use --layout.")
    content, name = one_file.for_a_pico(record, options.firmware, options.layout, options.languages)
    writing.write(options.uf2, content)
    needs = "" if options.firmware else " The board must already have MicroPython 1.24 or newer for that layout."
    tell(f"Wrote {options.uf2}, for the {name} layout.{needs}")


def _build_bin(options: Namespace, record: upgrade.Record) -> None:
    if options.layout:
        raise UserError("--layout is for a Pico. For an ESP32, use --flash-size.")
    chip, sizes = record.wiring["chip"], catalogue.MEGABYTES.get(record.file.get("base", record.board), ())
    megabytes = options.flash_size or (sizes[0] if chip == "esp32" and len(sizes) == 1 else None)
    content, layout = one_file.for_an_esp32(record, options.firmware, megabytes, options.languages)
    writing.write(options.bin, content)
    size = f"{'exactly' if layout.follows_flash_size else 'at least'} {layout.end / esp_image.MEGABYTE:g} MB"
    tell(f"Wrote {options.bin}, for {suitability.chip_name(chip)} with {size} of flash.")
    if layout.follows_flash_size:
        print("It will not start with any other size. `esptool flash-id` shows yours, and --flash-size sets it.")
    tell(f"Write it at offset 0x0: esptool --chip {chip.replace('-', '')} write-flash 0x0 {options.bin}")


def doctor(options: Namespace) -> None:
    with connect(options.port) as link:
        examination.examine(link)
