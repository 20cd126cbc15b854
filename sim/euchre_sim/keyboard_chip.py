"""A model of the PicoCalc's keyboard processor, which objects to whatever the real one would not accept."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ADDRESS, _FASTEST_HZ, _QUEUE_LENGTH = 0x1F, 10_000, 31
_EVENTS, _BATTERY, _WRITE_BACKLIGHT = 0x09, 0x0B, 0x85
_PRESSED, _RELEASED = 1, 3
_EIO = 5
CODES = {"up": 0xB5, "down": 0xB6, "left": 0xB4, "right": 0xB7, "ok": 0x0A, "back": 0xB1}


class KeyboardError(BaseException):
    """Not an Exception, so that the firmware's own handler cannot swallow it."""


class KeyboardChip:
    """Also stands in for the I2C bus that it is on."""

    def __init__(self, percent: "Callable[[], int]") -> None:
        self._percent = percent  # of the battery, or -1 with the cells out
        self.charging = False
        self.hertz = 0
        self.powered = True
        self.backlight = 32
        self.events: list[tuple[int, int]] = []  # a state and a key's code
        self._down: set[str] = set()
        self._answer: tuple[int, int] | None = None

    def hold(self, key: str, down: bool) -> None:
        if down != (key in self._down):
            (self._down.add if down else self._down.discard)(key)
            if len(self.events) < _QUEUE_LENGTH:
                self.events.append((_PRESSED if down else _RELEASED, CODES[key]))

    def _address(self, address: int) -> None:
        if self.hertz > _FASTEST_HZ:
            raise KeyboardError(f"the keyboard was spoken to at {self.hertz} Hz, and takes {_FASTEST_HZ}")
        if address != ADDRESS or not self.powered:
            raise OSError(_EIO)

    def writeto(self, address: int, data: "bytes | bytearray") -> None:
        self._address(address)
        if len(data) == 1 and data[0] == _EVENTS:
            self._answer = self.events.pop(0) if self.events else (0, 0)
        elif len(data) == 1 and data[0] == _BATTERY:
            self._answer = (_BATTERY, self._percent() & 0xFF | self.charging << 7)
        elif len(data) == 2 and data[0] == _WRITE_BACKLIGHT:
            self.backlight, self._answer = data[1], (data[0] & 0x7F, data[1])
        else:
            raise KeyboardError(f"the keyboard has no command {bytes(data).hex()}")

    def readfrom_into(self, address: int, answer: bytearray) -> None:
        self._address(address)
        if self._answer is None or len(answer) != 2:
            raise KeyboardError("the keyboard gives two bytes, once, after a register is named")
        answer[0], answer[1] = self._answer
        self._answer = None
