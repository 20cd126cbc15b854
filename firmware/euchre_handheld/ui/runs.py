"""Keeps a doubled press, or a run of hurrying ones, from choosing what comes up under the finger.

The layout does most of this, since no choice is put where people are told to hurry. This is for a finger that
hurries somewhere else, and for OK, which has no place.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drivers.clock import Clock

_TREMOR_MS = 350  # presses this close together are one press, however many there are
_DOUBLE_MS = 620  # after a press that changed the screen, another this soon is its double
_RUN_MS = 1350  # a longer pause ends a hurry
_NEAR, _WANDERING = 32, 62  # pixels either way: about one spot, and the reach of a finger that does not aim
OK_KEY, OTHER_KEY = -100, -200  # places off the screen, which stand for keys


class Runs:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.x = self.y = OTHER_KEY  # of the last tap or key
        self.trembled = False  # it came hard upon the one before
        self.doubled = False  # and that one was obeyed
        self._at = self._obeyed_at = clock.now()
        self._double_ms = -1  # unless the last press that was obeyed has changed the screen
        self._reach = 0  # unless someone is hurrying
        self._in_a_run = False  # the last press hurried, and did not choose
        self.lowest = 0  # on the screen, of the taps of the run

    def spend(self, double_ms: int = _DOUBLE_MS) -> None:
        """The last press has done its work."""
        self._double_ms = double_ms

    def hurry(self, only_expected: bool = False) -> None:
        """The last press begins a run, or goes on with one."""
        self._reach, self._in_a_run = _WANDERING, not only_expected

    def narrow(self) -> None:
        """Any run is over as soon as the finger leaves its spot."""
        self._reach = min(self._reach, _NEAR)

    def calm(self) -> None:
        """The last press set nothing going, after all."""
        self._reach = 0

    def spent_for(self, x: int, y: int, waited: int = 0) -> int:
        """For how many more milliseconds a press there would choose nothing, counted from `waited` ago."""
        since = self._clock.since
        across = 0 if self._reach == _WANDERING and self._in_a_run else abs(x - self.x)  # two thumbs may take turns
        takes_over = x == OK_KEY and self._reach and self.x >= 0  # from a finger that has set the cards going
        if x == OTHER_KEY or (max(across, abs(y - self.y)) > (self._reach or _NEAR) and not takes_over):
            return 0
        if self._reach:
            return max(0, _RUN_MS - since(self._at) + waited)
        if self._double_ms < 0:
            return 0
        double_ms = self._double_ms if x == OK_KEY else self._double_ms * 3 // 2  # a finger has to lift and land
        return max(0, max(_TREMOR_MS - since(self._at), double_ms - since(self._obeyed_at)) + waited)

    def meant(self, x: int, y: int, waited: int = 0) -> bool:
        """Notes a tap or a key that was made `waited` ago, and says whether to obey it."""
        spent, self.trembled = self.spent_for(x, y, waited), self._clock.since(self._at) - waited < _TREMOR_MS
        self.doubled = self.trembled and self._at == self._obeyed_at
        self.x, self.y, self._at = x, y, self._clock.now() - waited
        self.lowest = max(self.lowest, y) if spent else y
        if not spent:
            self._obeyed_at, self._double_ms, self._reach = self._at, -1, 0
        return not spent
