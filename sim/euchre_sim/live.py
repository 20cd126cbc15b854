"""A handheld in real time, for a window or a web page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .handheld import Handheld

_APART_MS = 30  # a keyboard's events can come all at once, which the keypad would take for bounce
_LONGEST_CATCH_UP_MS = 1000


class Live:
    def __init__(self, handheld: "Handheld") -> None:
        self.handheld = handheld
        self.down: set[str] = set()
        self._events: list[tuple[str, bool]] = []
        self._last_event = handheld.time.ms - _APART_MS

    def key(self, name: str, down: bool) -> None:
        if name in self.handheld.board.keys and down != (name in self.down):
            (self.down.add if down else self.down.discard)(name)
            self._events.append((name, down))

    def release_all(self) -> None:
        for name in sorted(self.down):
            self.key(name, False)

    def quiet(self) -> bool:
        """Whether every key is up, and has been for long enough that a new press would count."""
        return not self.down and not self._events and self.handheld.time.ms > self._last_event + _APART_MS

    def advance(self, ms: int) -> None:
        """Runs for as long as has really passed."""
        handheld = self.handheld
        end = handheld.time.ms + min(ms, _LONGEST_CATCH_UP_MS)
        while self._events and self._last_event + _APART_MS < end:
            handheld.run(self._last_event + _APART_MS - handheld.time.ms)
            handheld.board.hold(*self._events.pop(0))
            self._last_event = handheld.time.ms
        handheld.run(end - handheld.time.ms)
