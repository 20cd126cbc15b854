"""Hints, the review, skill and luck, My Game, Practice and Ask Expert."""

from euchre.notation import parse

from ..aiming import tap_at
from ..autoplay import choose_row, next_key, play_to, play_until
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
    choose_row(handheld, "back")
    play_to(handheld, lambda view: len(view.table.plays) % 4 > 1 and len(view.legal) > 2).keys("up")
    choose_row(handheld, "hint")
    yield "hint-card", handheld

    handheld = start(8)
    choose_row(handheld, "my-game")
    yield "my-game-empty", handheld
    choose_row(handheld, "back", "new-game")
    play_until(handheld, "hand-result", careless)
    yield "result-verdict", handheld
    yield from _reviewing(handheld)
    choose_row(handheld, "next")
    play_until(handheld, "game-result", careless)
    yield from _looking_back(handheld)
    yield from _practising(handheld)
    yield from _asking(handheld)


def _reviewing(handheld: "Handheld") -> "Iterator[Stop]":
    choose_row(handheld, "review")
    yield "review-deal", handheld
    handheld.keys("ok")
    yield "review-why", handheld
    choose_row(handheld, "try-it-again")
    yield "trial", handheld
    play_until(handheld, "trial-result")
    yield "trial-result", handheld
    choose_row(handheld, "done", "back")
    yield "review-stop", handheld
    for _ in range(9):
        handheld.keys(tap_at(200, 100))
    yield "review-taps", handheld
    handheld.keys(tap_at(20, handheld.app.scene.height - 10))


def _looking_back(handheld: "Handheld") -> "Iterator[Stop]":
    choose_row(handheld, "skill")
    yield "skill", handheld
    choose_row(handheld, "worst")
    yield "worst-moment", handheld
    handheld.app.close()
    handheld.app.close()
    choose_row(handheld, "back", "new-game")
    play_until(handheld, "game-result")
    choose_row(handheld, "my-game")
    yield "my-game", handheld
    choose_row(handheld, "habits")
    yield "habits", handheld
    choose_row(handheld, "back", "back", "menu", "learn", "past-games")
    yield "past-games", handheld
    choose_row(handheld, "1", "hands")
    yield "past-hands", handheld
    choose_row(handheld, "back", "back", "back")


def _practising(handheld: "Handheld") -> "Iterator[Stop]":
    choose_row(handheld, "practice")
    yield "practice", handheld
    choose_row(handheld, "mistakes")
    yield "own-mistake", handheld
    while handheld.screen() == "puzzle":
        handheld.keys(next_key(handheld, careless))
    yield "wrong-again", handheld
    choose_row(handheld, "next-puzzle")
    handheld.keys("up")
    yield "puzzle-pause", handheld
    choose_row(handheld, "leave-practice")
    handheld.app.screen.choose("leads")  # type: ignore[attr-defined]
    handheld.app.scene.flush()
    yield "dealing", handheld
    handheld.settle()
    yield "lead-puzzle", handheld
    handheld.keys("up")
    choose_row(handheld, "leave-practice", "back")


def _asking(handheld: "Handheld") -> "Iterator[Stop]":
    choose_row(handheld, "ask", *[str(parse(card)) for card in ("JS", "JC", "AS")])
    yield "ask-cards", handheld
    choose_row(handheld, *[str(parse(card)) for card in ("KH", "9C", "9S")])
    yield "ask-seat", handheld
    choose_row(handheld, "answer")
    yield "answer", handheld
    choose_row(handheld, "back", "round", "1", "answer")
    yield "answer-round-2", handheld
    handheld.app.screen.choose("play-it-out")  # type: ignore[attr-defined]
    handheld.app.scene.flush()
    yield "answer-dealing", handheld
