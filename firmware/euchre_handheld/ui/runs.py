"""Keeps a run of taps on one spot, or of presses of OK, from carrying over to what comes next.

People tap twice, and tap on and on to hurry the cards. Once the run has done its work it is spent,
and the rest of it means nothing, however long it goes on.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drivers.clock import Clock

_TAP_GAP_MS, _OK_GAP_MS = 750, 650  # a longer pause ends a run; a finger is polled, so it can be heard late
_SPOT = 24  # pixels either way
OK_KEY, OTHER_KEY = -100, -200  # places off the screen, which stand for keys


class Runs:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.x = self.y = OTHER_KEY  # of the last tap or key
        self._at, self._spent = clock.now(), False

    def spend(self) -> None:
        self._spent = self.x != OTHER_KEY

    def spent_for(self, x: int, y: int) -> int:
        """How many milliseconds a tap there would still be part of a spent run."""
        if not self._spent or abs(x - self.x) > _SPOT or abs(y - self.y) > _SPOT:
            return 0
        return max(0, (_OK_GAP_MS if x == OK_KEY else _TAP_GAP_MS) - self._clock.since(self._at))

    def meant(self, x: int, y: int) -> bool:
        """Notes a tap or a key, and says whether to obey it."""
        self._spent = self.spent_for(x, y) > 0
        self.x, self.y, self._at = x, y, self._clock.now()
        return not self._spent
