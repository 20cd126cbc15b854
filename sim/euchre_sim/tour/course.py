"""Learn to Play."""

from ..autoplay import choose_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop


def stops(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    choose_row(handheld, "learn", "lesson")
    presses = ["ok"] * 3 + ["ok ok", "down ok", "ok ok", "right right ok"] + ["ok ok"] * 3 + ["ok"] * 4
    for step, keys in enumerate(presses):
        yield f"lesson-{step + 1}", handheld
        handheld.keys(keys)
