"""Which pins of each chip can do which job."""

from typing import Any

from euchre_handheld.drivers.keypad import KEY_NAMES

from ..errors import UserError

ANALOGUE = ("pad_vertical", "pad_horizontal")
OUTPUTS = ("sck", "mosi", "cs", "dc", "reset", "backlight", "piezo")
PINS = (*OUTPUTS, *KEY_NAMES, *ANALOGUE)

_ESP32_NATIVE_BUSES = {(14, 13): 1, (18, 23): 2}
_ESP32_ROUTED_HZ = 26_700_000


def pin_name(chip: str, number: int) -> str:
    return f"GP{number}" if chip == "rp2" else f"GPIO{number}"


def _rp2_objection(job: str, pin: int) -> str | None:
    if pin not in (*range(23), 26, 27, 28):
        return "a Pico brings out only GP0 to GP22 and GP26 to GP28"
    if job == "sck" and pin % 4 != 2:
        return "the SPI clock needs GP2, 6, 10, 14, 18, 22 or 26"
    if job == "mosi" and pin % 4 != 3:
        return "SPI data needs GP3, 7, 11, 15, 19 or 27"
    if job in ANALOGUE and pin < 26:
        return "only GP26 to GP28 can read a voltage"
    return None


def _esp32_objection(job: str, pin: int) -> str | None:
    if pin > 39 or pin in (20, 24, 28, 29, 30, 31):
        return "an ESP32 has no such pin"
    if 6 <= pin <= 11:
        return "GPIO6 to GPIO11 belong to the flash chip"
    if pin in (1, 3):
        return "GPIO1 and GPIO3 carry the USB serial link"
    if job in ANALOGUE:
        return None if pin >= 32 else "use GPIO32 to GPIO39 to read a voltage"
    if pin >= 34:
        return f"GPIO34 to GPIO39 {'have no pull-up' if job in KEY_NAMES else 'are inputs only'}"
    return None


def check_pins(wiring: dict[str, Any]) -> None:
    chip = wiring["chip"]
    jobs: dict[int, str] = {}
    used = [(job, wiring[job]) for job in PINS if job in wiring] + [("hold_high", pin) for pin in wiring["hold_high"]]
    for job, pin in used:
        objection = (_rp2_objection if chip == "rp2" else _esp32_objection)(job, pin)
        if objection:
            raise UserError(f"{pin_name(chip, pin)} cannot be '{job}': {objection}.")
        if pin in jobs:
            raise UserError(
                f"{pin_name(chip, pin)} is used twice, for '{jobs[pin]}' and '{job}'. "
                "A pin that you did not set is the base board's: move it, or set it to none."
            )
        jobs[pin] = job
    sharing = "backlight" in wiring and "piezo" in wiring and wiring["backlight"] // 2 % 8 == wiring["piezo"] // 2 % 8
    if chip == "rp2" and sharing:
        raise UserError("'backlight' and 'piezo' share a PWM slice, so tunes would flicker the light: move one.")


def bus_number(wiring: dict[str, Any]) -> int:
    sck, mosi = wiring["sck"], wiring["mosi"]
    if wiring["chip"] == "rp2":
        if sck // 8 % 2 != mosi // 8 % 2:
            raise UserError(
                f"'sck' GP{sck} and 'mosi' GP{mosi} are on different SPI buses: use a pair such as 18 and 19."
            )
        return int(sck // 8 % 2)
    if (sck, mosi) not in _ESP32_NATIVE_BUSES and wiring["spi_hz"] > _ESP32_ROUTED_HZ:
        raise UserError(
            "Above 26.7 MHz an ESP32 needs 'sck' and 'mosi' on 18 and 23, or 14 and 13: "
            "move them, or set spi_hz = 26_666_667."
        )
    return _ESP32_NATIVE_BUSES.get((sck, mosi), 2)
