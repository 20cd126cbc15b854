"""Connects a board's parts from its wiring. Needed only at power-on."""

import sys

from .beeper import Beeper
from .clock import Clock
from .hardware import Hardware
from .keypad import DOWN, KEY_NAMES, LEFT, OK, RIGHT, UP, Keypad
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Bus, Gauge, Light, Machine, Pin, Pwm, Time, Wiring

_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_ROTATIONS = (0, _MX | _MV, _MX | _MY, _MY | _MV)
# An ILI9341's power, VCOM, frame rate and scan direction: each a command and its data.
_GENERIC_SETUP = (b"\xc0\x23", b"\xc1\x10", b"\xc5\x3e\x28", b"\xc7\x86", b"\xb1\x00\x18", b"\xb6\x08\x82\x27")
_ODROID_GO_SETUP = (b"\xc0\x1b", b"\xc1\x12", b"\xc5\x3e\x3c", b"\xc7\x91", b"\xb1\x00\x1b", b"\xb6\x0a\xa2\x27")
_ESP32_SOURCE_HZ = 80_000_000
_OWN_TOUCH_BUS_HZ, _KEYBOARD_HZ = 500_000, 10_000
_BACKLIGHT_HZ = 1900  # as the boards' makers drive them, which is from 1 to 2 kHz
VSYS = 29  # a Pico's own pin, with a third of its supply
_USB_SENSE, _RADIO_SELECT = 24, 25


def bus_hertz(wiring: "Wiring") -> int:
    """An ESP32 takes the nearest rate that it can make, even a faster one, so it is asked for one that it can."""
    asked: int = wiring["spi_hz"]
    return asked if wiring["chip"] == "rp2" else _ESP32_SOURCE_HZ // (_ESP32_SOURCE_HZ // (asked + 1) + 1)


def open_bus(wiring: "Wiring", machine: "Machine") -> "Bus":
    mode, pin = wiring["spi_mode"], machine.Pin
    options = {"baudrate": bus_hertz(wiring), "polarity": mode >> 1, "phase": mode & 1}
    if wiring["chip"] == "rp2":
        machine.freq(machine.freq(), machine.freq())  # or SPI is silently held to 24 MHz
    else:
        options["miso"] = None  # rp2 refuses this before 1.25
    if "touch" in wiring and "touch_sck" not in wiring:
        options["miso"] = pin(wiring["touch_miso"])
    bus: Bus = machine.SPI(wiring["spi"], sck=pin(wiring["sck"]), mosi=pin(wiring["mosi"]), **options)
    return bus


def connect(wiring: "Wiring", machine: "Machine", time: "Time") -> Hardware:
    """Also resets the panel, which then needs a while before configure()."""

    def output(number: int, level: int) -> "Pin":
        pin: Pin = machine.Pin(number, machine.Pin.OUT, value=level)
        return pin

    def pwm(name: str, hertz: int) -> "Pwm | None":
        return machine.PWM(output(wiring[name], 0), freq=hertz, duty_u16=0) if name in wiring else None

    clock = Clock(time)
    bus = open_bus(wiring, machine)  # first, because on rp2 it claims a MISO pin that we may need back
    for number in wiring["hold_high"]:
        output(number, 1)
    touch_select = output(wiring["touch_cs"], 1) if "touch" in wiring else None
    backlight: Light | None = pwm("backlight", _BACKLIGHT_HZ)
    select = output(wiring["cs"], 1) if "cs" in wiring else None
    panel = Panel(bus, select, output(wiring["dc"], 1), clock, wiring["rotation"] % 180 == 90)
    if "reset" in wiring:
        reset = output(wiring["reset"], 0)
        clock.sleep(2)
        reset(1)
    else:
        panel.command(b"\x01")
    panel.changed = clock.now()

    pins = {
        key: machine.Pin(wiring[name], machine.Pin.IN, machine.Pin.PULL_UP)
        for key, name in enumerate(KEY_NAMES)
        if name in wiring
    }
    clock.sleep(1)  # for the pull-ups to raise the lines
    keypad = Keypad(_contacts(wiring, machine, clock, pins), clock)
    gauge: Gauge | None = None
    if "keyboard" in wiring:
        from .keyboard import Keyboard

        sda, scl = machine.Pin(wiring["keyboard_sda"]), machine.Pin(wiring["keyboard_scl"])
        keypad = gauge = keyboard = Keyboard(machine.I2C(wiring["i2c"], sda=sda, scl=scl, freq=_KEYBOARD_HZ), clock)
        backlight = backlight or keyboard
    hardware = Hardware(clock, panel, backlight, keypad, Beeper(pwm("piezo", 1000), clock))
    hardware.gauge = _battery(wiring, machine) if "battery_pin" in wiring else gauge
    for key, pin in pins.items():
        hardware.key_pins.append(pin)
        options = {"hard": True} if wiring["chip"] == "rp2" else {}  # esp32 has no hard pin interrupts
        pin.irq(keypad.handler(key), machine.Pin.IRQ_FALLING | machine.Pin.IRQ_RISING, **options)
    hardware.wiring = wiring if "keyboard" in wiring else {}
    _describe_keys(hardware, wiring)
    if touch_select:
        _connect_touch(hardware, wiring, machine, touch_select)
    if "link_uart" in wiring:
        hardware.link = (machine, wiring["link_uart"], wiring["link_tx"], wiring["link_rx"])
    if sys.platform == "esp32":
        from select import poll

        hardware.doze = poll().ipoll  # with nothing to watch, it only waits; sleep_ms spins for its last 10 ms
    return hardware


def _contacts(
    wiring: "Wiring", machine: "Machine", clock: Clock, pins: "dict[int, Pin]"
) -> "list[Callable[[], int] | None]":
    contacts: list[Callable[[], int] | None] = [pins.get(key) for key in range(len(KEY_NAMES))]
    for name, full, half in (("pad_vertical", UP, DOWN), ("pad_horizontal", LEFT, RIGHT)):
        if name in wiring:
            from .analogue import Axis

            options = {} if wiring["chip"] == "rp2" else {"atten": machine.ADC.ATTN_11DB}
            axis = Axis(machine.ADC(machine.Pin(wiring[name]), **options), clock)
            contacts[full], contacts[half] = axis.full, axis.half
    return contacts


def _battery(wiring: "Wiring", machine: "Machine") -> "Gauge":
    from .battery import SAMPLES, Battery

    pin, on_usb = machine.Pin, None
    if wiring["chip"] == "rp2":
        read, per_mv = machine.ADC(pin(wiring["battery_pin"])).read_u16, 65535 / 3300
        if wiring["battery_pin"] == VSYS:
            # A Pico W senses USB through its radio, which is slow to start, so there only the voltage tells.
            if hasattr(pin.board, "WL_GPIO2"):
                pin(_RADIO_SELECT, pin.OUT, value=1)  # which also joins VSYS to its pin
            else:
                on_usb = pin(_USB_SENSE, pin.IN)
    else:  # only read_uv() applies the chip's calibration
        read, per_mv = machine.ADC(pin(wiring["battery_pin"]), atten=machine.ADC.ATTN_11DB).read_uv, 1000

    def total(millivolts: int) -> int:
        return int((millivolts - wiring["battery_drop_mv"]) / wiring["battery_divider"] * per_mv * SAMPLES)

    empty, full = total(wiring["battery_empty_mv"]), wiring["battery_full_mv"]
    step = (total(full) - empty) // 100
    return Battery(read, on_usb, (empty * 3 // 4, total(full + full // 10), empty - step // 2, step))


def _describe_keys(hardware: Hardware, wiring: "Wiring") -> None:
    contacts = hardware.keypad.contacts
    hardware.has_keys = all(contacts[key] for key in (UP, DOWN, RIGHT, OK))
    if hardware.has_keys and not contacts[LEFT]:
        up, down, right, ok = wiring.get("key_labels") or ("", "", "", "")
        hardware.legend = f"{up}▲ {down}▼ {right}► " + (ok + " OK").strip()


def _connect_touch(hardware: Hardware, wiring: "Wiring", machine: "Machine", select: "Pin") -> None:
    from .touch import Touch

    pin, bus, hertz = machine.Pin, hardware.panel.bus, bus_hertz(wiring)
    if "touch_sck" in wiring:  # by software, which suits any pins and is quick enough for 25 bytes
        lines = {name: pin(wiring["touch_" + name]) for name in ("sck", "mosi", "miso")}
        bus, hertz = machine.SoftSPI(baudrate=_OWN_TOUCH_BUS_HZ, polarity=0, phase=0, **lines), 0
    pen = pin(wiring["touch_irq"], pin.IN, pin.PULL_UP if wiring["chip"] == "rp2" else None)  # the chip has its own
    hardware.touch = Touch(wiring, bus, select, pen, hardware.clock, hertz)
    if wiring["chip"] != "rp2":
        pen.irq(id, pin.IRQ_FALLING)  # any handler will do: the interrupt is only to end a doze
        hardware.key_pins.append(pen)


def restart_panel(panel: Panel, wiring: "Wiring") -> None:
    """For new settings, or for a panel that has been without power, as a PicoCalc's is while its case is off."""
    panel.command(b"\x01")
    panel.changed, panel.awake, panel.on, panel.left, panel.top = panel.clock.now(), False, False, 0, 0
    configure(panel, wiring)


def configure(panel: Panel, wiring: "Wiring") -> None:
    panel.set_awake(True)
    turns, square = wiring["rotation"] // 90, wiring["controller"] == "st7365p"
    order = _ROTATIONS[turns]
    if square:  # either shape of picture fits upright, and its glass is mirrored
        order = _ROTATIONS[turns & 2] ^ _MX
    elif wiring["controller"] == "ili9341":
        for command in _GENERIC_SETUP if wiring["panel_setup"] == "generic" else _ODROID_GO_SETUP:
            panel.command(command[:1], command[1:])
        if wiring["panel_setup"] == "generic":  # its glass is mirrored; the ODROID-GO's scan undoes that
            order ^= _MX
    if wiring["mirror"]:
        order ^= _MY if order & _MV else _MX
    panel.command(b"\x3a", b"\x55")  # 16 bits a pixel
    panel.command(b"\x36", bytes([order | (_BGR if wiring["colour_order"] == "bgr" else 0)]))
    panel.command(b"\x21" if wiring["invert"] else b"\x20")
    panel.command(b"\x13")
    if square:
        from .square_panel import centre_picture

        centre_picture(panel, bool(order & _MY))
