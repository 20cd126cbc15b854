"""Plays the person's seat, by keys or by taps, for tests, pictures and benchmarks."""

from euchre.actions import is_card
from euchre.cards import NONE
from euchre.players import normal
from euchre_handheld.table.slots import CHIP_PITCH, CHOICES, HAND

from .handheld import TAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from euchre.players import Player
    from euchre.view import View
    from euchre_handheld.table.prompt import Prompt

    from .handheld import Handheld


def _aim(handheld: "Handheld", choose: "Player") -> "tuple[Prompt | None, int]":
    """The table's prompt, if it has one, and the focus that gives the action wanted."""
    prompt = getattr(handheld.app.screen, "prompt", None)
    if not prompt or prompt.action() == NONE:
        return None, 0
    focus = prompt.focus
    prompt.point_at(choose(prompt.view))
    wanted, prompt.focus = prompt.focus, focus
    return prompt, wanted


def _is_bid(prompt: "Prompt") -> bool:
    return not is_card(prompt.view.legal[0])


def next_key(handheld: "Handheld", choose: "Player" = normal.choose) -> str:
    """The next step towards the chosen action or, off the table, past the screen. A board with no keys is tapped."""
    if not handheld.app.hardware.has_keys:
        return next_tap(handheld, choose)
    prompt, wanted = _aim(handheld, choose)
    if not prompt or wanted == prompt.focus:
        return "ok"
    if _is_bid(prompt) and wanted >> 2 != prompt.focus >> 2:
        return "down" if wanted > prompt.focus else "up"
    return "right"


def next_tap(handheld: "Handheld", choose: "Player" = normal.choose) -> str:
    """The same for a finger, in the form that Handheld.keys() takes."""
    prompt, wanted = _aim(handheld, choose)
    screen: Any = handheld.app.screen
    if not prompt:
        return tap_on_row(handheld, screen.rows[screen.focus]) if hasattr(screen, "rows") else tap_at(120, 140)
    item = handheld.app.scene.items[CHOICES + (wanted >> 2) if _is_bid(prompt) else HAND + wanted]
    assert item
    x, y, width, height, _, _ = item
    if _is_bid(prompt) and wanted & 3 != prompt.focus & 3:
        return tap_at(x + width - CHIP_PITCH * (3 - (wanted & 3)) + CHIP_PITCH // 2, y + height // 2)
    return tap_at(x + 20, y + height // 2)


def tap_at(x: int, y: int) -> str:
    return f"{TAP}{x},{y}"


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
        handheld.keys(keys_to_row(handheld, row) if handheld.app.hardware.has_keys else tap_on_row(handheld, row))


def keys_to_row(handheld: "Handheld", row: str) -> str:
    menu: Any = handheld.app.screen
    rows = [name for name in menu.rows if menu.enabled(name)]
    steps = rows.index(row) - rows.index(menu.rows[menu.focus])
    return ("down " if steps > 0 else "up ") * abs(steps) + "ok"


def tap_on_row(handheld: "Handheld", row: str) -> str:
    menu: Any = handheld.app.screen
    return tap_at(*menu.spot_of(menu.rows.index(row)))
