"""Which MicroPython and which chip the game can go on: the same for a board and for a firmware file."""

import re
from pathlib import Path

from ..errors import UserError
from ..terminal import warn
from .connection import Facts
from .ports import GET_MICROPYTHON

OLDEST_MICROPYTHON, NEWEST_KNOWN = (1, 24), (1, 29)
_OLDEST_BY_CHIP = dict.fromkeys(("esp32-s2", "esp32-s3", "esp32-c3"), (1, 24, 1))  # PWM can crash 1.24.0 on these
_MPY_FORMAT = 6
# For a firmware file, which cannot be asked. A Pico 2 runs a Pico's code.
ARCHITECTURES = {
    "rp2": "armv6m",
    "esp32": "xtensawin",
    "esp32-s2": "xtensawin",
    "esp32-s3": "xtensawin",
    "esp32-c3": "rv32imc",
}
# The banner, or the platform module's string, which has the version even where a fork's banner has not.
_VERSION = re.compile(rb"MicroPython(?: v|-)(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def chip_name(chip: str) -> str:
    return "a Pico" if chip == "rp2" else f"an {chip.upper()}" if chip.startswith("esp") else f"'{chip}'"


def _check_age(subject: str, version: tuple[int, ...], chip: str) -> None:
    oldest = _OLDEST_BY_CHIP.get(chip, OLDEST_MICROPYTHON)
    if version < oldest:
        wanted = f"get {_dotted(oldest)} or newer from {GET_MICROPYTHON}"
        raise UserError(f"{subject} MicroPython {_dotted(version)}, which is too old: {wanted}.")


def _too_new(version: tuple[int, ...], verb: str) -> str:
    known = f"{_dotted(OLDEST_MICROPYTHON)} to {_dotted(NEWEST_KNOWN)}"
    return f"MicroPython {_dotted(version)} {verb} load this release's compiled files: use {known}."


def check_chip(subject: str, found: str, wanted: str, cure: str) -> None:
    if found not in ARCHITECTURES:
        known = ", ".join(map(chip_name, ARCHITECTURES))
        raise UserError(f"{subject} {chip_name(found)}, and the game runs only on these: {known}.")
    if found != wanted:
        raise UserError(f"{subject} {chip_name(found)}, but --board describes {chip_name(wanted)}: {cure}.")


def check_board(facts: Facts, chip: str) -> None:
    _check_age("The board has", facts.version, facts.chip)
    if facts.mpy & 0xFF != _MPY_FORMAT:
        raise UserError(_too_new(facts.version, "on this board cannot"))
    if facts.is_microcontroller:
        check_chip(
            "The board is", facts.chip, chip, f'see `euchre boards`, or give a wiring with chip = "{facts.chip}"'
        )


def version_in(code: bytes) -> tuple[int, ...]:
    """Empty if the firmware does not give one."""
    found = _VERSION.search(code)
    return tuple(int(part) for part in found.groups() if part) if found else ()


def check_firmware(path: Path, code: bytes, chip: str, names_a_known_board: bool = False) -> None:
    version = version_in(code)
    if not version:
        if b"CircuitPython" in code or not (names_a_known_board or b"MicroPython" in code):
            raise UserError(f"{path} is not MicroPython: get that from {GET_MICROPYTHON}.")
        oldest = _dotted(OLDEST_MICROPYTHON)
        warn(f"{path} does not give its version, and the game needs {oldest} or newer.")
        return
    _check_age(f"{path} is", version, chip)
    if version[:2] > NEWEST_KNOWN:
        warn(_too_new(version, "may not"))
