"""Hints and the review."""

from ..autoplay import choose_row, play_until
from .stops import careless, pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop


def stops(start: "Start") -> "Iterator[Stop]":
    handheld = start(8)
    handheld.keys("ok up")
    choose_row(handheld, "hint")
    yield "hint", handheld
    play_until(handheld, "hand-result", careless)
    choose_row(handheld, "review")
    yield from pages("review", handheld)
