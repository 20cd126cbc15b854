"""Buttons: how they look, how a row of them shares its width, and which one a finger means."""

from ..graphics.canvas import BOLD
from ..graphics.colours import DARK, FELT, GOLD, INK, PAPER
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..graphics.canvas import Canvas
    from ..graphics.items import Box, Item

GAP, PADDING = 4, 6
_SLACK = 10  # a finger this near counts, so no gap between buttons is dead


def button(place: "Box", text: str, focused: bool, behind: int = FELT) -> "Item":
    x, y, width, height = place
    return item(x, y, width, height, paint_button, text, focused, behind)


def paint_button(
    canvas: "Canvas", x: int, y: int, width: int, height: int, text: str, focused: bool, behind: int
) -> None:
    face = GOLD if focused else DARK if behind == FELT else FELT
    canvas.plate(text, BOLD, x, y, width, height, INK if focused else PAPER, face, behind)


def spread(needs: list[int], row: "Box", gap: int = GAP) -> "list[Box]":
    """Side by side, and all of one width unless some need more."""
    x, y, width, height = row
    room, sharing = width - gap * (len(needs) - 1), len(needs)
    for need in sorted(needs, reverse=True) if max(needs) * sharing > room else ():
        if need * sharing > room and sharing > 1:
            room, sharing = room - need, sharing - 1
    boxes = []
    for need in needs:
        boxes.append((x, y, max(need, room // sharing), height))
        x += boxes[-1][2] + gap
    return boxes


def nearest(boxes: "Sequence[Box | None]", x: int, y: int) -> int:
    """The place of the box that a finger is on or beside, or -1."""
    found, least = -1, _SLACK + 1
    for at, box in enumerate(boxes):
        if box:
            left, top, width, height = box
            away = max(left - x, x - left - width + 1, top - y, y - top - height + 1)
            if away < least:
                found, least = at, away
    return found
