"""Simulated pins, bus and clock, wired to a panel and keys as a board file says."""

from euchre_handheld.drivers.keypad import KEY_NAMES

from .panel import PanelModel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre_handheld.drivers.ports import Wiring

_ANALOGUE = {"up": ("pad_vertical", 65535), "down": ("pad_vertical", 32768)}
_ANALOGUE.update({"left": ("pad_horizontal", 65535), "right": ("pad_horizontal", 32768)})


class WiringError(BaseException):
    """The firmware used a pin in a way that would not work on the board."""


class VirtualTime:
    """Stands in for the `time` module. It moves only when someone sleeps."""

    def __init__(self, ms: int = 0) -> None:
        self.ms = ms

    def ticks_ms(self) -> int:
        return self.ms & 0x3FFFFFFF

    def sleep_ms(self, ms: int) -> None:
        self.ms += ms


class _Pin:
    def __init__(self, number: int) -> None:
        self.number = number
        self.mode: int | None = None
        self.pulled_up = self.grounded = False
        self.level = self.duty = self.hertz = self.volts = 0
        self.handler: Callable[[_Pin], None] | None = None
        self.on_rise: Callable[[], None] | None = None

    def __call__(self, level: int = -1) -> int:
        if level < 0:
            if not self.pulled_up:
                raise WiringError(f"pin {self.number} was read without a pull-up")
            return 0 if self.grounded else 1
        if self.mode != _PinMaker.OUT:
            raise WiringError(f"pin {self.number} was driven, and is not an output")
        if level > self.level and self.on_rise:
            self.on_rise()
        self.level = level
        return level

    def irq(self, handler: "Callable[[_Pin], None] | None", trigger: int = 0, *, hard: bool = False) -> None:
        self.handler = handler

    def freq(self, hertz: int) -> None:
        self.hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self.duty = duty

    def read_u16(self) -> int:
        return self.volts


class _PinMaker:
    IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

    def __init__(self) -> None:
        self.pins: dict[int, _Pin] = {}

    def __call__(self, number: int, mode: int | None = None, pull: int = 0, *, value: int = 0) -> _Pin:
        pin = self.pins.setdefault(number, _Pin(number))
        if mode is not None:
            pin.mode, pin.pulled_up, pin.level = mode, pull == self.PULL_UP, value
        return pin


class _AdcMaker:
    ATTN_11DB = 3

    def __call__(self, pin: _Pin, *, atten: int = 0) -> _Pin:
        return pin


class Board:
    """Stands in for the `machine` module, and is its own SPI bus."""

    def __init__(self, wiring: "Wiring", time: VirtualTime) -> None:
        self.wiring, self.time = wiring, time
        self.panel = PanelModel(
            wiring["controller"], wiring["colour_order"] == "bgr", wiring["invert"], lambda: time.ms
        )
        self.Pin, self.ADC = _PinMaker(), _AdcMaker()
        self.keys = [key for key in KEY_NAMES if key in wiring or (key in _ANALOGUE and _ANALOGUE[key][0] in wiring)]
        self._select, self._data = self.pin("cs"), self.Pin(wiring["dc"])
        if reset := self.pin("reset"):
            reset.on_rise = self.panel.reset

    def pin(self, name: str) -> _Pin | None:
        return self.Pin(self.wiring[name]) if name in self.wiring else None

    def freq(self, *_hertz: int) -> int:
        return 125_000_000

    def PWM(self, pin: _Pin, *, freq: int, duty_u16: int) -> _Pin:  # noqa: N802
        pin.hertz, pin.duty = freq, duty_u16
        return pin

    def SPI(self, _number: int, *, sck: _Pin, mosi: _Pin, **_options: object) -> "Board":  # noqa: N802
        if (sck.number, mosi.number) != (self.wiring["sck"], self.wiring["mosi"]):
            raise WiringError("the bus is not on the display's pins")
        return self

    def write(self, data: "bytes | bytearray | memoryview") -> None:
        if self._select and self._select.level:
            raise WiringError("the bus was written while the display was not selected")
        if self._data.level:
            self.panel.data(data)
        else:
            self.panel.command(data[0])

    def hold(self, key: str, down: bool) -> None:
        """Closes or opens a key's contact."""
        pin = self.pin(key)
        if not pin:
            name, volts = _ANALOGUE[key]
            self.Pin(self.wiring[name]).volts = volts if down else 0
        elif pin.grounded != down:
            pin.grounded = down
            if pin.handler:
                pin.handler(pin)

    def light(self) -> int:
        """How bright the picture is, out of 65535."""
        backlight = self.pin("backlight")
        return (backlight.duty if backlight else 65535) if self.panel.on and self.panel.awake else 0

    def tone(self) -> int:
        """The piezo's pitch, or 0."""
        piezo = self.pin("piezo")
        return piezo.hertz if piezo and piezo.duty else 0
