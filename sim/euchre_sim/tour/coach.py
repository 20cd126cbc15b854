"""Hints, the review, skill and luck, and Practice."""

from ..aiming import tap_at
from ..autoplay import choose_row, next_key, play_until
from .stops import careless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..handheld import Handheld
    from .stops import Start, Stop


def stops(start: "Start") -> "Iterator[Stop]":
    handheld = start(8)
    handheld.keys("ok up")
    choose_row(handheld, "hint")
    yield "hint", handheld
    play_until(handheld, "hand-result", careless)
    yield "result-verdict", handheld
    choose_row(handheld, "review")
    yield "review-deal", handheld
    handheld.keys("ok")
    yield "review-stop", handheld
    for _ in range(9):
        handheld.keys(tap_at(200, 100))
    yield "review-taps", handheld
    handheld.keys(tap_at(20, handheld.app.scene.height - 10))
    choose_row(handheld, "next")
    play_until(handheld, "game-result", careless)
    yield from _looking_back(handheld)
    yield from _practising(handheld)


def _looking_back(handheld: "Handheld") -> "Iterator[Stop]":
    choose_row(handheld, "skill")
    yield "skill", handheld
    choose_row(handheld, "worst")
    yield "worst-moment", handheld
    handheld.app.close()
    choose_row(handheld, "back", "statistics")
    handheld.keys("right " * 4)
    yield "skill-plot", handheld
    choose_row(handheld, "back", "menu", "learn", "past-games")
    yield "past-games", handheld
    choose_row(handheld, "0", "hands")
    yield "past-hands", handheld
    choose_row(handheld, "back", "back", "back")


def _practising(handheld: "Handheld") -> "Iterator[Stop]":
    choose_row(handheld, "practice")
    yield "practice", handheld
    choose_row(handheld, "mistakes")
    yield "own-mistake", handheld
    _answer(handheld)
    yield "wrong-again", handheld
    handheld.keys("up")
    yield "puzzle-pause", handheld
    choose_row(handheld, "leave-practice")
    handheld.app.screen.choose("leads")  # type: ignore[attr-defined]
    handheld.app.scene.flush()
    yield "dealing", handheld
    handheld.settle()
    yield "lead-puzzle", handheld


def _answer(handheld: "Handheld") -> None:
    key = ""
    while key != "ok":
        key = next_key(handheld, careless)
        handheld.keys(key)
