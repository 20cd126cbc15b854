"""Games with other people."""

from ..autoplay import choose_row, play_to, play_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop


def stops(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    for row in ("friends", "seats"):
        choose_row(handheld, row)
        yield row, handheld
    choose_row(handheld, "seat1", "deal")
    yield "first-hand-over", handheld
    yield "turned-table", play_to(handheld, lambda view: view.seat == 1 and len(view.table.plays) > 4)
    play_until(handheld, "hand-over")
    yield "hand-over", handheld
    play_until(handheld, "hand-result")
    yield "shared-result", handheld
