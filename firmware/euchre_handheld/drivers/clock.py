"""Milliseconds on a counter that wraps, and numbers that nobody can foresee."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ports import Time


def random_number() -> int:
    return int.from_bytes(os.urandom(4), "big") >> 2


class Clock:
    def __init__(self, time: "Time") -> None:
        self.now = time.ticks_ms
        self.sleep = time.sleep_ms

    def since(self, then: int) -> int:
        """Never negative, unlike ticks_diff, which turns a moment six days old into the future."""
        return (self.now() - then) & 0x3FFFFFFF
