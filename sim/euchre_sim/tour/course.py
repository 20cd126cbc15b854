"""Learn to Play, and Challenge."""

from euchre_handheld.challenge.attempt import DEALS, Attempt
from euchre_handheld.challenge.results import Results

from ..autoplay import choose_row, next_key, play_until
from .stops import careless, pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..handheld import Handheld
    from .stops import Start, Stop


def notes(handheld: "Handheld") -> "Iterator[str]":
    """Does as the open lesson says, stopping at each of its notes."""
    while handheld.screen() == "lesson":
        lesson: Any = handheld.app.screen
        prompt, place = lesson.prompt, len(lesson.session.log)
        yield lesson.note if prompt.note else ""
        while lesson.prompt is prompt:
            handheld.keys(next_key(handheld, lambda _, wanted=lesson.actions[place:]: wanted[0]))  # type: ignore[misc]


def _course(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    choose_row(handheld, "learn", "lesson")
    for lesson in ("tricks", "trump", "bowers"):
        choose_row(handheld, lesson)
        yield from pages(lesson, handheld)
    choose_row(handheld, "order")
    for note in notes(handheld):
        if note in ("welcome", "order", "ruff", "tricks", "outcome"):
            yield "lesson-" + note, handheld
    yield "course", handheld
    choose_row(handheld, "round-2")
    handheld.keys("up")
    yield "lesson-paused", handheld


def _challenge(start: "Start") -> "Iterator[Stop]":
    """The earlier deals are made up. Challenge 1's result is of the kind that release 1.1.0 kept."""
    handheld = start(3)
    app = handheld.app
    app.today = 12
    for serial, number in enumerate((1, 2, 11, 12), 1):
        attempt = Attempt(number, serial, True)
        attempt.points = [2, 1, -1, -1, 1, 1, -2, serial - 3, 4, 2, -1, 1, 1, 1, 1, -2]
        attempt.marked, attempt.lost = number > 1, [0, 3 * (number % 2 == 0), 0, 0, 0, 0, 0, 0]
        if number < app.today:
            Results(app.files).enter(attempt, number)
    attempt.points, attempt.lost = attempt.points[: 2 * DEALS - 2], attempt.lost[:-1]
    attempt.save(app.files)
    choose_row(handheld, "challenge")
    yield "challenge", handheld
    choose_row(handheld, "number")
    handheld.keys("up up up")
    yield "challenge-number", handheld
    handheld.keys("ok ok ok")
    yield "challenge-give-up", handheld
    choose_row(handheld, "give-up-no")
    handheld.keys("right ok")
    choose_row(handheld, "continue")
    yield "challenge-table", handheld
    play_until(handheld, "challenge-deal", careless)
    yield "challenge-deal", handheld
    choose_row(handheld, "compare")
    yield "challenge-plays", handheld
    choose_row(handheld, "back", "finish")
    yield "challenge-score", handheld
    handheld.keys("ok")
    choose_row(handheld, "results")
    yield "challenge-results", handheld
    handheld.keys("right" * (app.screen.pages > 1))  # type: ignore[attr-defined]
    choose_row(handheld, "3")
    yield "challenge-record", handheld


def stops(start: "Start") -> "Iterator[Stop]":
    yield from _course(start)
    yield from _challenge(start)
