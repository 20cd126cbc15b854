"""Games with other people."""

from ..aiming import tap_on_row
from ..autopair import play_both, until
from ..autoplay import choose_row, play_to, play_until
from ..line import unplug
from ..linked import pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop


def stops(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    for row in ("friends", "seats"):
        choose_row(handheld, row)
        yield row, handheld
    choose_row(handheld, "seat1", "1", "deal")
    yield "first-hand-over", handheld
    handheld.keys(tap_on_row(handheld, "ready"))
    yield "hand-over-tapped", handheld
    yield "turned-table", play_to(handheld, lambda view: view.seat == 1 and len(view.table.plays) > 4)
    play_until(handheld, "hand-over")
    yield "hand-over", handheld
    play_until(handheld, "hand-result")
    yield "shared-result", handheld
    yield from _by_cable(start)


def _by_cable(start: "Start") -> "Iterator[Stop]":
    inviter, guest = pair(start(3, house_rules=31), start(3))
    choose_row(inviter, "friends", "cable")
    yield "cable", inviter
    choose_row(inviter, "opponent")
    yield "invited", inviter
    choose_row(guest, "friends", "cable", "join")
    until(guest, lambda: not guest.waiting())
    yield "invitation", guest
    choose_row(guest, "accept")
    play_both(inviter, guest, lambda: guest.view() and guest.app.session and guest.app.session.hand.table.plays)
    until(inviter, inviter.waiting)
    guest.settle()
    yield "guest-table", guest
    yield "waiting-table", inviter
    inviter.keys("up")
    yield "linked-pause", inviter
    unplug(guest.board.port)
    until(guest, lambda: guest.screen() == "no-link")
    yield "no-link", guest
    choose_row(guest, "computer")
    yield "stand-in", guest
