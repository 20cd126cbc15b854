"""An ST7789, ILI9341 or ST7365P on SPI. They take the same commands, but for those in setup.py."""

from struct import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clock import Clock
    from .ports import Bus, Pin

_SETTLE_MS = 121  # between a reset, SLPIN and SLPOUT; one more, for the tick that was under way


class Panel:
    def __init__(self, bus: "Bus", select: "Pin | None", data: "Pin", clock: "Clock", landscape: bool) -> None:
        self.width, self.height = (320, 240) if landscape else (240, 320)
        self.left = self.top = 0  # where the picture lies on a larger panel
        self.bus = bus
        self.changed = clock.now()  # when it was last reset, woken or put to sleep
        self.awake = self.on = False
        self._select, self._data, self.clock = select, data, clock

    def command(self, code: bytes, data: bytes = b"") -> None:
        self._begin(code)
        if data:
            self.bus.write(data)
        self.close_window()

    def open_window(self, left: int, top: int, right: int, bottom: int) -> None:
        """What is then written to the bus fills it, row by row."""
        self.command(b"\x2a", pack(">HH", self.left + left, self.left + right - 1))
        self.command(b"\x2b", pack(">HH", self.top + top, self.top + bottom - 1))
        self._begin(b"\x2c")

    def close_window(self) -> None:
        if self._select:
            self._select(1)

    def _begin(self, code: bytes) -> None:
        if self._select:
            self._select(0)
        self._data(0)
        self.bus.write(code)
        self._data(1)

    def set_awake(self, awake: bool) -> None:
        if awake != self.awake:
            self._settle()
            self.command(b"\x11" if awake else b"\x10")
            self.awake, self.changed = awake, self.clock.now()
            self.clock.sleep(6)

    def switch_on(self) -> None:
        """Once there is a picture, so that what was in the panel's memory is never seen."""
        if not self.on:
            self._settle()
            self.command(b"\x29")
            self.on = True

    def _settle(self) -> None:
        self.clock.sleep(max(0, _SETTLE_MS - self.clock.since(self.changed)))
