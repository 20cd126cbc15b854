"""Handhelds on a cable, on virtual time."""

from .handheld import Handheld
from .line import plug

LONGEST_WAIT_MS = 50_000  # for the other handheld; short of the minute after which a key would only wake the screen


class Linked(Handheld):
    """A handheld whose keys also wait for the other end's move."""

    def __init__(self, handheld: Handheld) -> None:
        self.board, self.time, self.app = handheld.board, handheld.time, handheld.app
        self.beside: Linked | None = None  # the other end, if it is in this program: its time keeps up
        self.patient = True

    def waiting(self) -> bool:
        """Whether the screen is waiting for the other handheld."""
        return bool(getattr(self.app.screen, "waiting", False))

    def step(self, most_ms: int) -> None:
        ms = min(self.app.step(), most_ms)
        self.time.ms += ms
        if ms and self.beside:
            Handheld.run(self.beside, ms)

    def run(self, ms: int) -> None:
        end = self.time.ms + ms
        while self.time.ms < end:
            self.step(end - self.time.ms)

    def settle(self) -> None:
        end = self.time.ms + LONGEST_WAIT_MS
        while self.time.ms < end and (not self.ready() or (self.patient and self.waiting())):
            self.step(LONGEST_WAIT_MS)
        super().settle()


def pair(one: Handheld, other: Handheld) -> tuple[Linked, Linked]:
    """Plugs two together. Whoever presses their keys decides whose turn it is, so neither waits for the other."""
    first, second = Linked(one), Linked(other)
    first.beside, second.beside = second, first
    first.patient = second.patient = False
    plug(one.board.port, other.board.port)
    return first, second
