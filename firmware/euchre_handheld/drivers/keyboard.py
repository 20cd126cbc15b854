"""The PicoCalc's keyboard, whose own processor queues its keys, sets the backlight and reads the battery, over I2C."""

from .keypad import BACK, DOWN, LEFT, OK, RIGHT, UP, Keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .clock import Clock
    from .ports import I2c

_ADDRESS, _NEXT_EVENT, _SET_BACKLIGHT = 0x1F, b"\x09", 0x85
_BATTERY, _CHARGING = b"\x0b", 0x80
_WENT_DOWN, _CAME_UP = 1, 3
_QUEUE_LENGTH = 31
_SHIFTS = (0xA2, 0xA3)  # with one down, some keys come up unreported
_DIMMEST, _BRIGHTEST = 16, 240  # newer firmware takes only these and the multiples of 16 between
# The arrows; Enter and the space bar; Esc and Backspace.
_KEY_OF_CODE = {0xB5: UP, 0xB6: DOWN, 0xB4: LEFT, 0xB7: RIGHT, 0x0A: OK, 0x20: OK, 0xB1: BACK, 0x08: BACK}
_ASK_MS = 20  # at 10 kHz, each question holds the processor for 5 ms
_RETRY_MS = 500  # it is silent while the case is switched off and the Pico runs from USB
_QUIET_MS = 450  # a key that is held is reported again sooner than this


class Keyboard(Keypad):
    def __init__(self, bus: "I2c", clock: "Clock") -> None:
        super().__init__([None] * 7, clock)
        self.contacts = [self._contact(key) if key <= BACK else None for key in range(7)]
        self._bus, self._event = bus, bytearray(2)
        self._light, self._light_due = bytearray((_SET_BACKLIGHT, 0)), False
        self._asked, self._pause = clock.now(), 0
        self._unsure, self._last_news = 0, self._asked  # a bit for each key that may have been held all along
        self._failures, self._answered = 0, False  # in a row; ever
        for _ in range(_QUEUE_LENGTH):  # what was typed before now is no press
            self.scan()
            self.taken = self.added

    def _contact(self, key: int) -> "Callable[[], int]":
        return lambda: 1 - self.down[key]

    def duty_u16(self, duty: int) -> None:
        """Sets the backlight, as a PWM pin would."""
        level = duty and _DIMMEST + (duty >> 8) * (_BRIGHTEST - _DIMMEST) // 255
        self._light[1], self._light_due, self._pause = level, True, 0
        self.scan()

    def charge(self) -> int:
        """The keys wait in their queue meanwhile. It says 0 until it has measured, and 255 with no cells."""
        if self._failures:  # scan() will find when it is back
            return -1
        try:
            self._bus.writeto(_ADDRESS, _BATTERY)
            self._bus.readfrom_into(_ADDRESS, self._event)
        except OSError:
            return -1
        percent = self._event[1] & ~_CHARGING
        return percent if 0 < percent <= 100 else -1

    def scan(self) -> None:
        if self.clock.since(self._asked) < self._pause:
            return
        self._asked = self.clock.now()
        try:
            if self._light_due:
                self._bus.writeto(_ADDRESS, self._light)
                self._light_due = False
            self._bus.writeto(_ADDRESS, _NEXT_EVENT)
            self._bus.readfrom_into(_ADDRESS, self._event)
        except OSError:
            self._pause, self._light_due = _RETRY_MS, self._light[1] > 0
            self._failures += 1
            self._lose_track()
            return
        if self._failures:
            self.came_back |= self._failures > 1 or not self._answered
            self._failures, self._last_news = 0, self._asked
        self._answered = True
        self._pause = 0 if self._event[0] else _ASK_MS
        self._take(self._event[0], self._event[1])

    def _take(self, state: int, code: int) -> None:
        key = _KEY_OF_CODE.get(code)
        if not state:
            self._unsure *= self.clock.since(self._last_news) < _QUIET_MS
        elif code in _SHIFTS:
            self._lose_track()
        elif key is not None:
            # It says "went down" again and again of a key that is held.
            if state == _WENT_DOWN and not (self.down[key] or self._unsure >> key & 1):
                self.add_press(key, self._asked)
            self.down[key] = state != _CAME_UP
            self._unsure &= ~(1 << key)

    def _lose_track(self) -> None:
        """An arrow stops at once. A key that chooses must not count twice."""
        self._unsure |= self.down[OK] << OK | self.down[BACK] << BACK
        self._last_news = self._asked
        self.down[:] = bytes(7)

    def wait_until_still(self) -> None:
        """Its keys do not bounce."""

    def arrow_with_it(self) -> bool:
        """A typist often presses Enter before the arrow is up, and means both."""
        return False
