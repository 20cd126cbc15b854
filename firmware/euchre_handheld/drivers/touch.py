"""Turns a resistive panel's readings into taps.

Readings go astray as a finger lands and lifts, so a touch is placed where they first agree. All is
judged in the chip's own units, 11 to 15 to a pixel, which keeps it true under a wrong calibration.
"""

from .xpt2046 import Xpt2046

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clock import Clock
    from .ports import Bus, Pin, Wiring

    # Whether the axes are swapped, then the readings at the left, right, top and bottom, at rotation 0.
    Calibration = tuple[int, ...]

_AGREE, _SLIDE = 110, 400  # distances: between two readings of a still finger, and that a shaky one may roll
_SETTLE_MS, _SHORTEST_TAP_MS = 10, 24
_LIFT_MS, _REST_MS = 12, 28  # a contact that comes back before the rest is over is the same finger, bouncing
_MOST_STRAYS, _MOST_UNCLEAR = 3, 40  # readings in a row


class Touch:
    def __init__(self, wiring: "Wiring", bus: "Bus", select: "Pin", pen: "Pin", clock: "Clock", hertz: int) -> None:
        """`hertz` is the display's rate if the bus is the display's, or else 0."""
        self.pen = pen  # low while the glass is pressed
        self.down = False
        self.waited = 0  # how much later than usual the last event was heard
        self.stock: Calibration = tuple([int(wiring["touch_swap"])] + wiring["touch_x"] + wiring["touch_y"])
        self.calibration = self.stock
        self._turns: int = wiring["rotation"] // 90
        self.reading = (0, 0)  # where the last touch landed
        self._chip = Xpt2046(bus, select, hertz, wiring["spi_mode"])
        self._clock = clock
        self._spoilt = True  # until the glass is seen to be free, for a finger that is there at power-on
        self._placed = self._settled = False
        self._strays = self._unclear = self._landed = self._seen = 0

    def cancel(self) -> None:
        """The present touch will give no tap."""
        self._spoilt = True

    def poll(self) -> "tuple[int, int, bool] | None":
        """(x, y, False) once a finger has settled, and (x, y, True) once it lifts without having slid."""
        if self.pen():
            if self.down:
                return self._lift()
            self._spoilt = False
            return None
        self._seen = self._clock.now()
        if not self.down:
            self.down, self._placed, self._settled = True, False, False
            self._strays = self._unclear = 0
        if self._spoilt or not self._follow():
            return None
        if self._settled or self._clock.since(self._landed) < _SETTLE_MS:
            return None
        self._settled = True
        return self._event(False)

    def glance(self) -> None:
        """Places a finger that is on the glass now. The next poll() gives its tap, though it has lifted by then."""
        for _ in range(_SETTLE_MS):
            if not self._settled:
                self.poll()
            if self._settled or self._spoilt or self.pen():
                return
            self._clock.sleep(2)

    def _follow(self) -> bool:
        """Takes a reading, and says whether the finger is clearly where it landed."""
        chip = self._chip
        if not chip.read():
            self._unclear += self._placed
            self._spoilt = self._unclear > _MOST_UNCLEAR
            return False
        self._unclear = 0
        away = max(abs(chip.x - self.reading[0]), abs(chip.y - self.reading[1]))
        if self._placed:
            self._strays = self._strays + 1 if away > (_SLIDE if self._settled else _AGREE) else 0
        elif self._strays and away <= _AGREE:
            self._placed, self._strays = True, 0
        else:
            self.reading, self._landed = (chip.x, chip.y), self._seen
            self._strays += 1
        self._spoilt = self._strays > _MOST_STRAYS
        return not self._strays

    def _lift(self) -> "tuple[int, int, bool] | None":
        clock = self._clock
        gone = clock.since(self._seen)
        if gone < _LIFT_MS:
            return None
        tapped = self._settled and not self._spoilt and not self._strays
        self.down = self._spoilt = gone < _REST_MS
        self._settled = False
        return self._event(True) if tapped and clock.since(self._landed) >= _SHORTEST_TAP_MS + _LIFT_MS else None

    def _event(self, tapped: bool) -> tuple[int, int, bool]:
        self.waited = max(0, self._clock.since(self._seen) - _LIFT_MS)
        x, y = self.upright(self.reading, self.calibration)
        x, y = self.turned(min(max(x, 0), 239), min(max(y, 0), 319))
        return x, y, tapped

    def upright(self, reading: tuple[int, int], calibration: "Calibration") -> tuple[int, int]:
        """The point that a reading stands for, with the glass held as at rotation 0."""
        swap, left, right, top, bottom = calibration
        return (reading[swap] - left) * 240 // (right - left), (reading[1 - swap] - top) * 320 // (bottom - top)

    def turned(self, x: int, y: int) -> tuple[int, int]:
        """Where a point of the upright glass is in the picture."""
        width, height = 240, 320
        for _ in range(self._turns):
            x, y, width, height = y, width - 1 - x, height, width
        return x, y
