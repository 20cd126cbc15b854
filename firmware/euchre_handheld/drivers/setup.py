"""Connects a board's parts from its wiring. Needed only at power-on."""

from .beeper import Beeper
from .clock import Clock
from .hardware import Hardware
from .keypad import DOWN, KEY_NAMES, LEFT, RIGHT, UP, Keypad
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Bus, Machine, Pin, Pwm, Time, Wiring

_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_ROTATIONS = (0, _MX | _MV, _MX | _MY, _MY | _MV)
# An ILI9341's power, VCOM, frame rate and scan direction: each a command and its data.
_ILI9341_SETUPS = {
    "generic": (b"\xc0\x23", b"\xc1\x10", b"\xc5\x3e\x28", b"\xc7\x86", b"\xb1\x00\x18", b"\xb6\x08\x82\x27"),
    "odroid-go": (b"\xc0\x1b", b"\xc1\x12", b"\xc5\x3e\x3c", b"\xc7\x91", b"\xb1\x00\x1b", b"\xb6\x0a\xa2\x27"),
}


def open_bus(wiring: "Wiring", machine: "Machine") -> "Bus":
    mode, pin = wiring["spi_mode"], machine.Pin
    options = {"baudrate": wiring["spi_hz"], "polarity": mode >> 1, "phase": mode & 1}
    if wiring["chip"] == "rp2":
        machine.freq(machine.freq(), machine.freq())  # or SPI is silently held to 24 MHz
    else:
        options["miso"] = None  # rp2 refuses this before 1.25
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
    backlight = pwm("backlight", 20_000)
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
    hardware = Hardware(clock, panel, backlight, keypad, Beeper(pwm("piezo", 1000), clock))
    for key, pin in pins.items():
        hardware.key_pins.append(pin)
        options = {"hard": True} if wiring["chip"] == "rp2" else {}  # esp32 has no hard pin interrupts
        pin.irq(keypad.handler(key), machine.Pin.IRQ_FALLING | machine.Pin.IRQ_RISING, **options)
    return hardware


def _contacts(
    wiring: "Wiring", machine: "Machine", clock: Clock, pins: "dict[int, Pin]"
) -> "list[Callable[[], int] | None]":
    contacts: list[Callable[[], int] | None] = [pins.get(key) for key in range(len(KEY_NAMES))]
    for name, full, half in (("pad_vertical", UP, DOWN), ("pad_horizontal", LEFT, RIGHT)):
        if name in wiring:
            from .analogue import Axis

            options = {"atten": machine.ADC.ATTN_11DB} if wiring["chip"] == "esp32" else {}
            axis = Axis(machine.ADC(machine.Pin(wiring[name]), **options), clock)
            contacts[full], contacts[half] = axis.full, axis.half
    return contacts


def configure(panel: Panel, wiring: "Wiring") -> None:
    panel.set_awake(True)
    order = _ROTATIONS[wiring["rotation"] // 90]
    if wiring["controller"] == "ili9341":
        for command in _ILI9341_SETUPS[wiring["panel_setup"]]:
            panel.command(command[:1], command[1:])
        if wiring["panel_setup"] == "generic":  # its glass is mirrored; the ODROID-GO's scan undoes that
            order ^= _MX
    if wiring["mirror"]:
        order ^= _MY if order & _MV else _MX
    panel.command(b"\x3a", b"\x55")  # 16 bits a pixel
    panel.command(b"\x36", bytes([order | (_BGR if wiring["colour_order"] == "bgr" else 0)]))
    panel.command(b"\x21" if wiring["invert"] else b"\x20")
    panel.command(b"\x13")
