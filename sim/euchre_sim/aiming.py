"""Finds the key or the tap that leads to an action or a row. It holds no computer player: autoplay.py adds one."""

from euchre.actions import is_call, is_card
from euchre.cards import NONE

from .handheld import TAP
from .kinds import is_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from euchre.players import Player
    from euchre_handheld.graphics.items import Box

    from .handheld import Handheld


def _aim(handheld: "Handheld", choose: "Player") -> "tuple[Any, int]":
    """The table's prompt, if it has one with a choice, and the action wanted."""
    view = handheld.view()
    wanted = choose(view) if view else NONE  # first, since a hint makes the prompt afresh
    return getattr(handheld.app.screen, "prompt") if view else None, wanted  # noqa: B009


def key_towards(handheld: "Handheld", choose: "Player") -> str:
    """The next step towards the chosen action or, off the table, past the screen. A board with no keys is tapped."""
    if not handheld.app.hardware.has_keys:
        return tap_towards(handheld, choose)
    prompt, wanted = _aim(handheld, choose)
    if not prompt:
        return "down" if handheld.screen() == "hand-over" and handheld.app.screen.focus < 0 else "ok"
    if wanted == prompt.action():
        return "ok"
    if prompt.tool != NONE or wanted in prompt.tools:
        return "down" if wanted in prompt.tools[prompt.tool + 1 :] else "up"
    now = prompt.action()
    row, wanted_row = (action & ~3 if is_call(action) else action for action in (now, wanted))
    return "right" if is_card(wanted) or row == wanted_row else "down" if wanted > now else "up"


def tap_towards(handheld: "Handheld", choose: "Player") -> str:
    """The same for a finger, in the form that Handheld.keys() takes."""
    prompt, wanted = _aim(handheld, choose)
    screen: Any = handheld.app.screen
    if not prompt:
        return tap_on_row(handheld, screen.choices[max(0, screen.focus)]) if is_menu(screen) else tap_at(120, 120)
    if wanted in prompt.tools:
        return tap_on_tool(handheld, wanted)
    if is_card(wanted):
        x, y = screen.felt.hand_spot(screen.felt.cards.index(wanted))
        return tap_at(x + 19, y + 30)
    return tap_in(prompt.boxes[prompt.button_for(wanted)])


def tap_on_tool(handheld: "Handheld", tool: int) -> str:
    """One of the small buttons beside the hand."""
    table: Any = handheld.app.screen
    return tap_in(table.felt.layout.tools[table.prompt.tools.index(tool)])


def tap_in(box: "Box") -> str:
    x, y, width, height = box
    return tap_at(x + width // 2, y + height // 2)


def tap_at(x: int, y: int) -> str:
    return f"{TAP}{x},{y}"


def steps_to_row(handheld: "Handheld", row: str, tapping: bool) -> "Iterator[str]":
    """Each key or tap must have been made before the next is asked for, since a tap may turn a page."""
    while turn := _turn_towards(handheld, row) if tapping else "":
        yield tap_on_row(handheld, turn)
    yield from [tap_on_row(handheld, row)] if tapping else keys_to_row(handheld, row).split()


def _turn_towards(handheld: "Handheld", row: str) -> str:
    """Not part of the generator, which would then keep the menu in the heap beside the screen that it opens."""
    menu: Any = handheld.app.screen
    index = menu.choices.index(row)
    return "" if menu.boxes[index] else "earlier" if any(menu.boxes[index : menu.first_button()]) else "later"


def keys_to_row(handheld: "Handheld", row: str) -> str:
    menu: Any = handheld.app.screen
    rows = [name for name in menu.choices if name != "earlier" or menu.page]
    steps = rows.index(row) - (rows.index(menu.choices[menu.focus]) if menu.focus >= 0 else -1)
    return ("down " if steps > 0 else "up ") * abs(steps) + "ok"


def tap_on_row(handheld: "Handheld", row: str) -> str:
    menu: Any = handheld.app.screen
    return tap_in(menu.boxes[menu.choices.index(row)])
