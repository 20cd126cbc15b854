"""An ST7789 or ILI9341 on SPI. They take the same commands, but for those in setup.py."""

from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ports import Bus, Pin
    from .clock import Clock

_SETTLE_MS = 121  # between a reset, SLPIN and SLPOUT; one more, for the tick that was under way


class Panel:
    def __init__(self, bus: "Bus", select: "Pin | None", data: "Pin", clock: "Clock", landscape: bool) -> None:
        self.width, self.height = (320, 240) if landscape else (240, 320)
        self.bus = bus
        self.changed = clock.now()  # when it was last reset, woken or put to sleep
        self.awake = self.on = False
        self._select, self._data, self._clock = select, data, clock
        self._span = bytearray(4)

    def command(self, code: bytes, data: "bytes | bytearray | memoryview" = b"") -> None:
        select = self._select
        if select:
            select(0)
        self._data(0)
        self.bus.write(code)
        if data:
            self._data(1)
            self.bus.write(data)
        if select:
            select(1)

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        span = self._span
        pack_into(">HH", span, 0, x, x + width - 1)
        self.command(b"\x2a", span)
        pack_into(">HH", span, 0, y, y + height - 1)
        self.command(b"\x2b", span)
        self.command(b"\x2c", pixels)

    def set_awake(self, awake: bool) -> None:
        if awake != self.awake:
            self._settle()
            self.command(b"\x11" if awake else b"\x10")
            self.awake, self.changed = awake, self._clock.now()
            self._clock.sleep(6)

    def switch_on(self) -> None:
        """Once there is a picture, so that what was in the panel's memory is never seen."""
        if not self.on:
            self._settle()
            self.command(b"\x29")
            self.on = True

    def _settle(self) -> None:
        self._clock.sleep(max(0, _SETTLE_MS - self._clock.since(self.changed)))
