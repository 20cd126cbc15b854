"""Finds the board's serial port, and says why when there is none to be had."""

import errno
import os
from pathlib import Path
from string import ascii_uppercase

import serial
from serial.tools import list_ports

from ..errors import UserError

# Raspberry Pi, Espressif, and the USB bridges on ESP32 boards: Silicon Labs, WCH and FTDI.
_VENDORS = (0x2E8A, 0x303A, 0x10C4, 0x1A86, 0x0403)
_BOOT_DRIVES = ("RPI-RP2", "RP2350")
_BOOT_IDS = ("2e8a:0003", "2e8a:000f")
GET_MICROPYTHON = "https://micropython.org/download"
HOLD_BOOT = "Some ESP32 boards take it only while their BOOT button is held."


def find_port() -> str:
    usb = [port for port in list_ports.comports() if port.vid is not None]
    likely = sorted(port.device for port in usb if port.vid in _VENDORS)
    if len(likely) == 1:
        return likely[0]
    if likely:
        raise UserError(f"More than one board is connected ({', '.join(likely)}): choose one with --port.")
    if in_bootsel_mode():
        raise UserError(
            f"The Pico is in BOOTSEL mode: drag MicroPython's UF2 from {GET_MICROPYTHON} onto its drive, and retry."
        )
    raise UserError(
        "No board was found: plug it in with a USB cable that carries data, or name it with --port.\n"
        "If you have put a boot.py on a Pico, S2 or S3, the port appears only once that program ends.\n"
        "On Linux, the brltty service can take the port of a Cheap Yellow Display or another board with a CH340: "
        "remove that package unless you use a braille display."
    )


def in_bootsel_mode() -> bool:
    for device in Path("/sys/bus/usb/devices").glob("*/idVendor"):
        if f"{device.read_text().strip()}:{device.with_name('idProduct').read_text().strip()}" in _BOOT_IDS:
            return True
    drives = [Path(f"{letter}:/") for letter in ascii_uppercase[3:]] if os.name == "nt" else []
    drives += [Path("/Volumes", name) for name in _BOOT_DRIVES]
    return any(os.path.exists(drive / "INFO_UF2.TXT") for drive in drives)


def why_not_open(port: str) -> UserError:
    """mpremote drops the cause of a failure to open, so this tries again to learn it."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        # On Windows, pyserial gives only the repr of the cause. Its words are translated, but its class is not.
        if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
            return UserError(f"{port} is busy: close the program that is using it, such as Thonny, and try again.")
        if number in (errno.EACCES, errno.EPERM):
            return UserError(
                f"No permission to use {port}: join its group (sudo usermod -aG dialout $USER) and log in again."
            )
        if number == errno.ENOENT or "FileNotFoundError(" in str(error):
            return UserError(f"There is no board at {port}: plug it in, or leave out --port to search for it.")
        return UserError(f"Cannot open {port} ({error}): check the port's name and that the board is on.")
    return UserError(f"{port} was busy for a moment: try again.")
