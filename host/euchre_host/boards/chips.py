"""Which pins of each chip can do which job."""

from collections.abc import Container
from typing import Any, NamedTuple

from euchre_handheld.drivers.keypad import KEY_NAMES
from euchre_handheld.drivers.setup import VSYS, bus_hertz

from ..errors import UserError

ANALOGUE = ("pad_vertical", "pad_horizontal")
TOUCH_PINS = ("touch_sck", "touch_mosi", "touch_miso", "touch_cs", "touch_irq")
KEYBOARD_PINS = ("keyboard_sda", "keyboard_scl")
LINK_PINS = ("link_tx", "link_rx")
BATTERY_KEYS = ("battery_pin", "battery_divider", "battery_drop_mv", "battery_empty_mv", "battery_full_mv")
_READ_AS_VOLTAGES = (*ANALOGUE, "battery_pin")
_DISPLAY_PINS = ("sck", "mosi", "cs", "dc", "reset", "backlight")
PINS = (*_DISPLAY_PINS, "piezo", *KEY_NAMES, *_READ_AS_VOLTAGES, *TOUCH_PINS, *KEYBOARD_PINS, *LINK_PINS)
_DRIVEN_FROM_OUTSIDE = ("touch_miso", "touch_irq", "link_rx")


class _Espressif(NamedTuple):
    pins: Container[int]
    flash: range
    serial: tuple[int, int]  # UART0, which has the REPL
    usb: tuple[int, ...]
    analogue: range
    inputs_only: range


_ESPRESSIF = {
    "esp32": _Espressif(
        {*range(40)} - {20, 24, 28, 29, 30, 31}, range(6, 12), (1, 3), (), range(32, 40), range(34, 40)
    ),
    "esp32-s2": _Espressif(
        {*range(22), *range(26, 47)}, range(26, 33), (43, 44), (19, 20), range(1, 11), range(46, 47)
    ),
    "esp32-s3": _Espressif({*range(22), *range(26, 49)}, range(26, 33), (43, 44), (19, 20), range(1, 11), range(0)),
    "esp32-c3": _Espressif(range(22), range(14, 18), (20, 21), (18, 19), range(5), range(0)),
}
CHIPS = ("rp2", *_ESPRESSIF)

_PICO_PINS = (*range(23), 26, 27, 28)
# What a job is called, and the remainder that its pin's number leaves when divided by 2 or 4.
_RP2_FUNCTIONS = {
    "sck": ("the SPI clock", 4, 2),
    "mosi": ("SPI data", 4, 3),
    "keyboard_sda": ("I2C data", 2, 0),
    "keyboard_scl": ("the I2C clock", 2, 1),
    "link_tx": ("a UART's TX", 4, 0),
    "link_rx": ("a UART's RX", 4, 1),
}
_ESP32_NATIVE_BUSES = {(14, 13): (1, 12), (18, 23): (2, 19)}  # by clock and data: the bus, and its MISO
_ESP32_ROUTED_HZ = 26_700_000
_MOST_PICO_MV, _MOST_ESP32_MV = 3300, 2450  # that an analogue pin reads truly
_LEAST_BATTERY_SPAN_MV = 200


def pin_name(chip: str, number: int) -> str:
    return f"GP{number}" if chip == "rp2" else f"GPIO{number}"


def _one_of(pins: list[int]) -> str:
    return f"GP{', '.join(map(str, pins[:-1]))} or {pins[-1]}"


def _span(pins: range) -> str:
    return f"GPIO{pins[0]} to GPIO{pins[-1]}" if len(pins) > 1 else f"pins such as GPIO{pins[0]}"


def _rp2_objection(job: str, pin: int) -> str | None:
    if job == "battery_pin":
        return None if 26 <= pin <= VSYS else "use GP26 to GP28 to read a voltage, or GP29 for VSYS"
    if pin not in _PICO_PINS:
        return "a Pico brings out only GP0 to GP22 and GP26 to GP28"
    name, step, remainder = _RP2_FUNCTIONS.get(job, ("", 1, 0))
    if pin % step != remainder:
        return f"{name} needs {_one_of([other for other in _PICO_PINS if other % step == remainder])}"
    if job in ANALOGUE and pin < 26:
        return "only GP26 to GP28 can read a voltage"
    return None


def _espressif_objection(name: str, job: str, pin: int) -> str | None:
    chip = _ESPRESSIF[name]
    if pin not in chip.pins:
        return f"an {name.upper()} has no such pin"
    if pin in chip.flash:
        return f"{_span(chip.flash)} belong to the flash chip"
    for pair, use in ((chip.serial, "the USB serial link"), (chip.usb, "USB")):
        if pin in pair:
            return f"GPIO{pair[0]} and GPIO{pair[1]} carry {use}"
    if job in _READ_AS_VOLTAGES:
        return None if pin in chip.analogue else f"use {_span(chip.analogue)} to read a voltage"
    if pin in chip.inputs_only and job not in _DRIVEN_FROM_OUTSIDE:
        return f"{_span(chip.inputs_only)} {'have no pull-up' if job in KEY_NAMES else 'are inputs only'}"
    return None


def check_pins(wiring: dict[str, Any]) -> None:
    chip = wiring["chip"]
    jobs: dict[int, str] = {}
    used = [(job, wiring[job]) for job in PINS if job in wiring] + [("hold_high", pin) for pin in wiring["hold_high"]]
    for job, pin in used:
        objection = _rp2_objection(job, pin) if chip == "rp2" else _espressif_objection(chip, job, pin)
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


def check_battery(wiring: dict[str, Any]) -> None:
    if not wiring.keys() & BATTERY_KEYS:
        return
    if missing := [f"'{key}'" for key in BATTERY_KEYS if key not in wiring]:
        raise UserError(f"A battery gauge also needs {', '.join(missing)}.")
    rp2, divider, full = wiring["chip"] == "rp2", wiring["battery_divider"], wiring["battery_full_mv"]
    if full - wiring["battery_empty_mv"] < _LEAST_BATTERY_SPAN_MV:
        raise UserError(f"'battery_full_mv' must be at least {_LEAST_BATTERY_SPAN_MV} above 'battery_empty_mv'.")
    if rp2 and wiring["battery_pin"] == VSYS and divider != 3:
        raise UserError("GP29 has a third of VSYS, so 'battery_divider' must be 3.")
    at_pin, most = (full - wiring["battery_drop_mv"]) / divider, _MOST_PICO_MV if rp2 else _MOST_ESP32_MV
    if at_pin > most:
        raise UserError(
            f"A full battery would put {at_pin:.0f} mV on {pin_name(wiring['chip'], wiring['battery_pin'])}, "
            f"which reads up to {most}: fit a larger divider, and give it as 'battery_divider'."
        )


def bus_numbers(wiring: dict[str, Any]) -> dict[str, int]:
    """Which of the chip's SPI, I2C and UART units the pins belong to."""
    rp2 = wiring["chip"] == "rp2"
    numbers = {"spi": _rp2_spi(wiring) if rp2 else _espressif_spi(wiring)}
    if "keyboard" in wiring:
        numbers["i2c"] = _rp2_unit(wiring, KEYBOARD_PINS, 0, 2, "I2C buses", "6 and 7") if rp2 else 0
    if "link_tx" in wiring:
        numbers["link_uart"] = _rp2_unit(wiring, LINK_PINS, 4, 8, "UARTs", "0 and 1") if rp2 else 1
    return numbers


def _rp2_unit(wiring: dict[str, Any], jobs: tuple[str, str], shift: int, run: int, kind: str, example: str) -> int:
    """The chip's two units of a kind take turns along its pins, `run` at a time."""
    first, second = ((wiring[job] + shift) // run % 2 for job in jobs)
    if first != second:
        pins = " and ".join(f"'{job}' GP{wiring[job]}" for job in jobs)
        raise UserError(f"{pins} are on different {kind}: use a pair such as {example}.")
    return int(first)


def _shared_miso(wiring: dict[str, Any]) -> int | None:
    return None if "touch_sck" in wiring else wiring.get("touch_miso")


def _rp2_spi(wiring: dict[str, Any]) -> int:
    bus = _rp2_unit(wiring, ("sck", "mosi"), 0, 8, "SPI buses", "18 and 19")
    inputs = [pin for pin in _PICO_PINS if pin % 4 == 0 and pin // 8 % 2 == bus]
    if _shared_miso(wiring) not in (None, *inputs):
        raise UserError(f"On the display's bus, 'touch_miso' needs {_one_of(inputs)}.")
    return bus


def _espressif_spi(wiring: dict[str, Any]) -> int:
    if wiring["chip"] != "esp32":
        return 1
    bus, miso = _ESP32_NATIVE_BUSES.get((wiring["sck"], wiring["mosi"]), (2, None))
    if bus_hertz(wiring) > _ESP32_ROUTED_HZ and (miso is None or _shared_miso(wiring) not in (None, miso)):
        needs = f"'touch_miso' on {miso}: move it" if miso else "'sck' and 'mosi' on 18 and 23, or 14 and 13: move them"
        raise UserError(f"Above 26.7 MHz an ESP32 needs {needs}, or set spi_hz = 26_666_667.")
    return bus
