"""Plays the person's seat, by keys or by taps, for tests, pictures and benchmarks."""

from euchre.actions import CALL, DEFEND_ALONE
from euchre.players import normal
from euchre_handheld.table.felt import CHOICES, HAND
from euchre_handheld.table.prompts import BidPrompt, CardPrompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from euchre.players import Player
    from euchre.view import View

    from .handheld import Handheld

_FIRST_ROW = 3  # a menu's, as a slot


def _aim(handheld: "Handheld", choose: "Player") -> "tuple[BidPrompt | CardPrompt | None, int, int]":
    """The table's prompt, if it has one, the action wanted, and the focus that gives it."""
    prompt = getattr(handheld.app.screen, "prompt", None)
    if not isinstance(prompt, (BidPrompt, CardPrompt)):
        return None, 0, 0
    action, focus = choose(prompt.view), prompt.focus
    prompt.point_at(action)
    wanted, prompt.focus = prompt.focus, focus
    return prompt, action, wanted


def next_key(handheld: "Handheld", choose: "Player" = normal.choose) -> str:
    prompt, _, wanted = _aim(handheld, choose)
    if not prompt or wanted == prompt.focus:
        return "ok"
    if isinstance(prompt, BidPrompt) and wanted >> 2 != prompt.focus >> 2:
        return "down" if wanted > prompt.focus else "up"
    return "right"


def next_tap(handheld: "Handheld", choose: "Player" = normal.choose) -> tuple[int, int]:
    prompt, action, wanted = _aim(handheld, choose)
    slot = (
        _FIRST_ROW if not prompt else HAND + wanted if isinstance(prompt, CardPrompt) else CHOICES + 1 + (wanted >> 2)
    )
    item = handheld.app.scene.items[slot]
    assert item
    x = item[0] + item[2] - 77 + 30 * (wanted & 3) if CALL <= action < DEFEND_ALONE else item[0] + min(item[2], 40) // 2
    return x, item[1] + item[3] // 2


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
    """Opens these rows of menus in turn, by their keys."""
    for row in rows:
        handheld.keys(keys_to_row(handheld, row))


def keys_to_row(handheld: "Handheld", row: str) -> str:
    menu = handheld.app.screen
    rows = [name for name in menu.rows if menu.enabled(name)]  # type: ignore[attr-defined]
    steps = rows.index(row) - rows.index(menu.rows[menu.focus])  # type: ignore[attr-defined]
    return ("down " if steps > 0 else "up ") * abs(steps) + "ok"
