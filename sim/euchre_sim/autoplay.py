"""Plays the person's seat, by keys or by taps, for tests, pictures and benchmarks. By default it plays as Normal."""

from euchre.players import normal

from .aiming import key_towards, steps_to_row, tap_towards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.players import Player
    from euchre.view import View

    from .handheld import Handheld


def next_key(handheld: "Handheld", choose: "Player" = normal.choose) -> str:
    return key_towards(handheld, choose)


def next_tap(handheld: "Handheld", choose: "Player" = normal.choose) -> str:
    return tap_towards(handheld, choose)


def play_until(handheld: "Handheld", screen: str, choose: "Player" = normal.choose) -> None:
    for _ in range(5000):
        if handheld.screen() == screen:
            return
        handheld.keys(next_key(handheld, choose))
    raise RuntimeError("the game never reached " + screen)


def play_to(handheld: "Handheld", wanted: "Callable[[View], object]") -> "Handheld":
    """Plays on, into further games if need be, until the player faces such a position."""
    for _ in range(5000):
        view = handheld.view()
        if view and wanted(view):
            return handheld
        handheld.keys(next_key(handheld))
    raise RuntimeError("the position never came")


def choose_row(handheld: "Handheld", *rows: str) -> None:
    """Opens these rows of menus in turn, by their keys if the board has any."""
    for row in rows:
        for key in steps_to_row(handheld, row, not handheld.app.hardware.has_keys):
            handheld.keys(key)
