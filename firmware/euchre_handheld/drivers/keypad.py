"""Turns contacts into presses.

A press is any edge on a key that has been up and still for a while. Edges arrive by interrupt, so
a tap is caught even while the processor draws or erases flash; polling covers a missed interrupt.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .clock import Clock

UP, DOWN, LEFT, RIGHT, OK, BACK, SELECT = range(7)
KEY_NAMES = ("up", "down", "left", "right", "ok", "back", "select")
NO_KEY = -1
REPEAT = 8  # added to an arrow that is being held

_STILL_MS = 20  # contacts bounce for less than this, and fingers are slower
_TOGETHER_MS = 8  # a 5-way switch can close an arrow this soon after OK
_FIRST_REPEAT_MS, _REPEAT_MS, _STUCK_MS = 400, 140, 5000


class Keypad:
    came_back = False  # a keyboard has answered after being switched off

    def __init__(self, contacts: "list[Callable[[], int] | None]", clock: "Clock") -> None:
        """`contacts` reads each key, giving 0 while it is down."""
        self.contacts = contacts
        self.down = bytearray(1 if read and not read() else 0 for read in contacts)
        self.added = self.taken = 0  # places in the ring of presses
        self.waited = 0  # how long ago the OK that was just polled went down
        self.clock = clock
        self._edge = [(clock.now() - _STILL_MS) & 0x3FFFFFFF] * 7
        self._pressed = [-1] * 7  # when; -1 once a key has been down so long that it must be stuck
        self._presses = bytearray(16)
        self.held, self._repeat_at = NO_KEY, 0

    def handler(self, key: int) -> "Callable[[object], None]":
        def interrupt(_pin: object) -> None:
            try:
                self.sense(key)
            except RuntimeError:  # the stack is full. Uncaught, this would switch the interrupt off for good
                pass

        return interrupt

    def sense(self, key: int) -> None:
        """Notes an edge. This runs in a hard interrupt, so it may not allocate."""
        now, last = self.clock.now(), self._edge[key]
        self._edge[key] = now
        if not self.down[key] and (now - last) & 0x3FFFFFFF >= _STILL_MS:
            self.add_press(key, now)
        read = self.contacts[key]
        self.down[key] = 1 if read and not read() else 0

    def add_press(self, key: int, now: int) -> None:
        self._pressed[key] = now
        if (self.added + 1) & 15 != self.taken:
            self._presses[self.added] = key
            self.added = (self.added + 1) & 15

    def scan(self) -> None:
        """Notes the edges that no interrupt has."""
        for key in range(7):
            read = self.contacts[key]
            if read and read() == self.down[key]:
                self.sense(key)

    def poll(self) -> int:
        """The next press or repeat, or NO_KEY."""
        self.waited = 0
        self.scan()
        if self.taken == self.added:
            return self._repeat()
        key = self._presses[self.taken]
        confirms = key in (OK, SELECT)
        if confirms:
            self.waited = self.clock.since(self._pressed[key])
            if self.waited < _TOGETHER_MS:
                return NO_KEY
        self.taken = (self.taken + 1) & 15
        self.held, self._repeat_at = key if key < OK else NO_KEY, _FIRST_REPEAT_MS
        if not confirms:
            return key
        return NO_KEY if self.arrow_with_it() else OK

    def wait_until_still(self) -> None:
        """Before flash is erased: a bounce that is heard only after the stall would pass for a new press."""
        self.clock.sleep(max(0, _STILL_MS - min(self.clock.since(edge) for edge in self._edge)))

    def arrow_with_it(self) -> bool:
        since, age = self.clock.since, self.waited
        for arrow in range(OK):
            if self._pressed[arrow] < 0:
                continue
            held = since(self._pressed[arrow])
            still_down = self.down[arrow] or since(self._edge[arrow]) < age + _TOGETHER_MS
            if still_down and age - _TOGETHER_MS <= held < _STUCK_MS:
                return True
        return False

    def _repeat(self) -> int:
        key = self.held
        if key == NO_KEY or not self.down[key]:
            return NO_KEY
        held = self.clock.since(self._pressed[key])
        if held >= _STUCK_MS:
            self.held, self._pressed[key] = NO_KEY, -1
        elif held >= self._repeat_at and self.clock.since(self._edge[key]) >= _STILL_MS:
            self._repeat_at = held + _REPEAT_MS
            return key + REPEAT
        return NO_KEY
