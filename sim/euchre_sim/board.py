"""Simulated pins, bus and clock, wired to a panel, keys and chips as a board file says."""

from euchre_handheld.drivers.keypad import KEY_NAMES

from .line import Port
from .panel import PanelModel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre_handheld.drivers.ports import Wiring

    from .battery import Cell

_ANALOGUE = {"up": ("pad_vertical", 65535), "down": ("pad_vertical", 32768)}
_ANALOGUE.update({"left": ("pad_horizontal", 65535), "right": ("pad_horizontal", 32768)})
_ESP32_HZ = 80_000_000
HEALTHY_PERCENT = 80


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
        self.pulled_up = self.grounded = self.driven = False
        self.level = self.duty = self.hertz = self.volts = 0
        self.handler: Callable[[_Pin], None] | None = None
        self.on_rise: Callable[[], None] | None = None

    def __call__(self, level: int = -1) -> int:
        if level < 0:
            if not self.pulled_up and not (self.driven and self.mode == _PinMaker.IN):
                raise WiringError(f"pin {self.number} was read without a pull-up")
            return 0 if self.grounded else 1
        if self.mode != _PinMaker.OUT:
            raise WiringError(f"pin {self.number} was driven, and is not an output")
        if level > self.level and self.on_rise:
            self.on_rise()
        self.level = level
        return level

    def ground(self, grounded: bool) -> None:
        if grounded != self.grounded:
            self.grounded = grounded
            if self.handler:
                self.handler(self)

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
    board: object = None  # its named pins

    def __init__(self) -> None:
        self.pins: dict[int, _Pin] = {}

    def __call__(self, number: int, mode: int | None = None, pull: int | None = None, *, value: int = 0) -> _Pin:
        pin = self.pins.setdefault(number, _Pin(number))
        if mode is not None:
            pin.mode, pin.pulled_up, pin.level = mode, pull == self.PULL_UP, value
        return pin


class _AdcMaker:
    ATTN_11DB = 3

    def __init__(self, board: "Board") -> None:
        self._board = board

    def __call__(self, pin: _Pin, *, atten: int = 0) -> "_Pin | Cell | None":
        if self._board.wiring["chip"] != "rp2" and atten != self.ATTN_11DB:
            raise WiringError(f"pin {pin.number} reads only to about 1 V without attenuation")
        return self._board.cell if pin is self._board.pin("battery_pin") else pin


class _Bus:
    """An SPI bus, with the display on it, or the touch chip, or both."""

    def __init__(self, board: "Board", shows: bool, feels: bool) -> None:
        self._board, self._shows, self._feels = board, shows, feels
        self._select, self._data, self._touch_select = board.pin("cs"), board.pin("dc"), board.pin("touch_cs")
        self.hertz = self.mode = 0

    def init(self, *, baudrate: int, polarity: int, phase: int) -> None:
        self.hertz, self.mode = baudrate, 2 * polarity + phase
        if self._shows and self._board.wiring["chip"] != "rp2":  # it takes the nearest of 80 MHz over a whole number
            divisor = _ESP32_HZ // baudrate
            above, below = _ESP32_HZ // divisor, _ESP32_HZ // (divisor + 1)
            self.hertz = above if above - baudrate <= baudrate - below else below

    def write(self, data: "bytes | bytearray | memoryview") -> None:
        wiring, panel = self._board.wiring, self._board.panel
        if not self._shows or (self._select and self._select.level):
            raise WiringError("the bus was written while the display was not selected")
        if self._feels and self._touch_select and not self._touch_select.level:
            raise WiringError("the display was written while the touch chip was selected")
        if not wiring["spi_hz"] // 2 <= self.hertz <= wiring["spi_hz"] or self.mode != wiring["spi_mode"]:
            raise WiringError(f"the display was written at {self.hertz} Hz in SPI mode {self.mode}")
        if self._data and self._data.level:
            panel.data(data)
        else:
            panel.command(data[0])

    def write_readinto(self, data: bytes, answer: bytearray) -> None:
        touch, select = self._board.touch, self._touch_select
        if not (touch and self._feels and select) or select.level or select.mode != _PinMaker.OUT:
            raise WiringError("the bus was read while the touch chip was not selected")
        if self._shows and not (self._select and self._select.level):
            raise WiringError("touch was read while the display was selected")
        touch.transfer(data, answer, self.hertz, self.mode)


class Board:
    """Stands in for the `machine` module."""

    def __init__(self, wiring: "Wiring", time: VirtualTime, keeps_picture: bool = True) -> None:
        self.wiring, self.time = wiring, time
        bgr, landscape = wiring["colour_order"] == "bgr", wiring["rotation"] % 180 == 90
        self.panel = PanelModel(wiring["controller"], bgr, wiring["invert"], lambda: time.ms, landscape, keeps_picture)
        self.Pin, self.ADC = _PinMaker(), _AdcMaker(self)
        self.keys = [key for key in KEY_NAMES if key in wiring or (key in _ANALOGUE and _ANALOGUE[key][0] in wiring)]
        self.labels: dict[str, str] = {}  # what is printed on each key, where the board says
        if "key_labels" in wiring:
            self.labels = dict(zip(("up", "down", "right", "ok"), wiring["key_labels"]))
        if reset := self.pin("reset"):
            reset.on_rise = self.panel.reset
        self.port = Port()  # for the link cable
        self.touch = None
        if pen := self.pin("touch_irq"):
            from .touch_chip import TouchChip

            pen.driven = True
            self.touch = TouchChip(wiring, pen.ground)
        self.battery_percent = HEALTHY_PERCENT if "battery_pin" in wiring or "keyboard" in wiring else -1
        self.cell = None
        if "battery_pin" in wiring:
            from .battery import Cell

            self.cell = Cell(self)
        self.keyboard = None
        if "keyboard" in wiring:
            from .keyboard_chip import KeyboardChip

            self.keyboard = KeyboardChip(lambda: self.battery_percent)
            self.keys, self.labels = list(KEY_NAMES[:6]), {"ok": "Enter", "back": "Esc"}

    def pin(self, name: str) -> _Pin | None:
        return self.Pin(self.wiring[name]) if name in self.wiring else None

    def _expect(self, **pins: _Pin | None) -> None:
        for name, pin in pins.items():
            if pin is not self.pin(name):
                raise WiringError(f"a bus was opened without the board's {name} pin")

    def freq(self, *_hertz: int) -> int:
        return 125_000_000

    def PWM(self, pin: _Pin, *, freq: int, duty_u16: int) -> _Pin:  # noqa: N802
        pin.hertz, pin.duty = freq, duty_u16
        return pin

    def SPI(self, _number: int, *, sck: _Pin, mosi: _Pin, miso: _Pin | None = None, **settings: int) -> _Bus:  # noqa: N802
        self._expect(sck=sck, mosi=mosi)
        bus = _Bus(self, True, miso is not None and miso is self.pin("touch_miso"))
        bus.init(**settings)
        return bus

    def SoftSPI(self, *, sck: _Pin, mosi: _Pin, miso: _Pin, **settings: int) -> _Bus:  # noqa: N802
        self._expect(touch_sck=sck, touch_mosi=mosi, touch_miso=miso)
        bus = _Bus(self, False, True)
        bus.init(**settings)
        return bus

    def I2C(self, _number: int, *, sda: _Pin, scl: _Pin, freq: int) -> object:  # noqa: N802
        self._expect(keyboard_sda=sda, keyboard_scl=scl)
        if self.keyboard:
            self.keyboard.hertz = freq
        return self.keyboard

    def UART(self, number: int, _baud: int, *, tx: _Pin, rx: _Pin) -> Port:  # noqa: N802
        self._expect(link_tx=tx, link_rx=rx)
        if number != self.wiring["link_uart"]:
            raise WiringError(f"UART {number} does not have the link's pins")
        self.port.received = b""  # nothing was listening
        return self.port

    def key_named(self, name: str) -> str | None:
        """One of this board's keys, by what it does or by what is printed on it."""
        for key in self.keys:
            if name.lower() in (key, self.labels.get(key, key).lower()):
                return key
        return None

    def hold(self, key: str, down: bool) -> None:
        """Presses or releases a key. One that the board lacks does nothing."""
        if key not in self.keys:
            return
        if self.keyboard:
            self.keyboard.hold(key, down)
        elif pin := self.pin(key):
            pin.ground(down)
        else:
            name, volts = _ANALOGUE[key]
            self.Pin(self.wiring[name]).volts = volts if down else 0

    def light(self) -> int:
        """How bright the picture is, out of 65535."""
        backlight = self.pin("backlight")
        duty = backlight.duty if backlight else self.keyboard.backlight * 257 if self.keyboard else 65535
        return duty if self.panel.on and self.panel.awake else 0

    def tone(self) -> int:
        """The piezo's pitch, or 0."""
        piezo = self.pin("piezo")
        return piezo.hertz if piezo and piezo.duty else 0
