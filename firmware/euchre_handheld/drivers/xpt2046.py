"""Reads an XPT2046 touch controller, on a bus of its own or on the display's."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ports import Bus, Pin

_TOUCH_HZ = 1_000_000  # it takes 2 MHz at most
# Each command is sent as the last answer ends: pressure, x and y four times each, and pressure again.
# The first of each four only lets the voltage settle. Every one leaves the pen interrupt on.
_COMMANDS = b"\xb0\0\xc0\0" + b"\xd0\0" * 4 + b"\x90\0" * 4 + b"\xb0\0\xc0\0\0"
_X_AT, _Y_AT, _LAST_PRESSURE_AT = 3, 7, 10
_LEAST_PRESSURE, _MOST_SPREAD = 400, 100


class Xpt2046:
    def __init__(self, bus: "Bus", select: "Pin", display_hertz: int, display_mode: int) -> None:
        """`display_hertz` is 0 unless the bus must be handed back to the display."""
        self.x = self.y = 0
        self._bus, self._select = bus, select
        self._hertz, self._mode = display_hertz, display_mode
        self._answers = bytearray(len(_COMMANDS))
        self.read()  # another program may have left the pen interrupt off

    def read(self) -> bool:
        """Sets x and y, and says whether they can be trusted."""
        bus = self._bus
        if self._hertz:
            bus.init(baudrate=_TOUCH_HZ, polarity=0, phase=0)
        self._select(0)
        bus.write_readinto(_COMMANDS, self._answers)
        self._select(1)
        if self._hertz:
            bus.init(baudrate=self._hertz, polarity=self._mode >> 1, phase=self._mode & 1)
        self.x, self.y = self._median(_X_AT), self._median(_Y_AT)
        return self.x > 0 and self.y > 0 and self._firm(0) and self._firm(_LAST_PRESSURE_AT)

    def _answer(self, at: int) -> int:
        return (self._answers[2 * at + 1] << 5 | self._answers[2 * at + 2] >> 3) & 4095

    def _firm(self, at: int) -> bool:
        return self._answer(at) + 4095 - self._answer(at + 1) >= _LEAST_PRESSURE

    def _median(self, at: int) -> int:
        """0 if the three disagree, or are at the end of the scale, as with a broken wire."""
        first, second, third = self._answer(at), self._answer(at + 1), self._answer(at + 2)
        least, most = min(first, second, third), max(first, second, third)
        return first + second + third - least - most if most - least <= _MOST_SPREAD and most < 4095 else 0
