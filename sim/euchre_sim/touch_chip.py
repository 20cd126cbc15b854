"""A model of an XPT2046 and its glass, which objects to whatever the real chip would not accept."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre_handheld.drivers.ports import Wiring

_FASTEST_HZ = 2_500_000  # its data sheet's 200 ns high and 200 ns low
_START, _EIGHT_BITS_OR_SINGLE_ENDED, _PEN_OFF = 0x80, 0x0C, 0x01
_CHANNEL_Y, _CHANNEL_Z1, _CHANNEL_Z2, _CHANNEL_X = 1, 3, 4, 5
FIRM = 1500


class TouchError(BaseException):
    """Not an Exception, so that the firmware's own handler cannot swallow it."""


class TouchChip:
    def __init__(self, wiring: "Wiring", set_pen: "Callable[[bool], None]") -> None:
        """The glass is as the wiring says, until a test changes `swap`, `across` or `along`."""
        self.swap, self.across, self.along = wiring["touch_swap"], wiring["touch_x"], wiring["touch_y"]
        self.noise: Callable[[], int] = lambda: 0  # added to each reading of a position
        self.levels = {_CHANNEL_X: 0, _CHANNEL_Y: 4095, _CHANNEL_Z1: 0, _CHANNEL_Z2: 4095}
        self.pressed = False
        self._rotation, self._set_pen, self._pen_on = wiring["rotation"], set_pen, True

    def press(self, x: int, y: int, pressure: int = FIRM) -> None:
        """Puts a finger on that pixel of the picture, or moves it there."""
        x, y = ((x, y), (239 - y, x), (239 - x, 319 - y), (y, 319 - x))[self._rotation // 90]
        (left, right), (top, bottom) = self.across, self.along
        across, along = left + (right - left) * (2 * x + 1) // 480, top + (bottom - top) * (2 * y + 1) // 640
        self._set(along if self.swap else across, across if self.swap else along, pressure)

    def lift(self) -> None:
        self._set(0, 4095, 0)

    def _set(self, x: int, y: int, pressure: int) -> None:
        self.levels = {_CHANNEL_X: x, _CHANNEL_Y: y, _CHANNEL_Z1: pressure // 2, _CHANNEL_Z2: 4095 - pressure // 2}
        self.pressed = pressure > 0
        self._set_pen(self.pressed and self._pen_on)

    def transfer(self, sent: bytes, answer: bytearray, hertz: int, mode: int) -> None:
        """All that passes while the chip is selected. A reading starts one clock after its command."""
        if hertz > _FASTEST_HZ or mode:
            raise TouchError(f"touch was read at {hertz} Hz in SPI mode {mode}, and takes {_FASTEST_HZ} in mode 0")
        coming = 0
        for at, byte in enumerate(sent):
            answer[at], coming = coming >> 8, coming << 8 & 0xFFFF
            if byte & _START:
                channel = byte >> 4 & 7
                if (at and sent[at - 1]) or at + 3 > len(sent):
                    raise TouchError("a conversion was cut short")
                if byte & _EIGHT_BITS_OR_SINGLE_ENDED or channel not in self.levels:
                    raise TouchError(f"command {byte:#x} does not read the glass")
                level = self.levels[channel] + (self.noise() if channel in (_CHANNEL_X, _CHANNEL_Y) else 0)
                coming, self._pen_on = min(max(level, 0), 4095) << 3, not byte & _PEN_OFF
            elif byte:
                raise TouchError(f"{byte:#x} would start a command in mid-byte")
        self._set_pen(self.pressed and self._pen_on)
