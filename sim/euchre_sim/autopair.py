"""Plays both people of a linked game, for tests and pictures."""

from euchre.players import normal

from .autoplay import choose_row, next_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.players import Player

    from .linked import Linked


def until(handheld: "Linked", done: "Callable[[], object]") -> None:
    """Lets time pass on both."""
    for _ in range(400):
        if done():
            handheld.settle()
            return
        handheld.run(50)
    raise RuntimeError("it never happened, on " + handheld.screen())


def invite(inviter: "Linked", guest: "Linked", role: str = "partner") -> None:
    """From both main menus, as far as the guest's seeing the rules."""
    choose_row(inviter, "friends", "cable", role)
    if inviter.screen() == "confirm":
        choose_row(inviter, "replace-yes")
    choose_row(guest, "friends", "cable", "join")
    until(guest, lambda: not guest.waiting())


def play_both(one: "Linked", other: "Linked", done: "Callable[[], object]", choose: "Player" = normal.choose) -> None:
    for _ in range(20_000):
        if done():
            return
        for handheld in (one, other):
            if handheld.view() or handheld.screen() == "hand-result":
                handheld.settle()
                handheld.keys(next_key(handheld, choose))
                break
        else:
            one.run(50)
    raise RuntimeError("the game stopped on " + one.screen() + " and " + other.screen())
