from typing import Protocol

from euchre.view import View

class Prompt(Protocol):
    """Something at the table that waits for the player."""

    view: View
    focus: int
    claim: list[int]  # the cards in an order that takes every trick left, if that is on offer

    def move(self, key: int, fresh: bool, /) -> bool:
        """Moves the cursor by an arrow. False if that would leave by the top."""

    def aim(self, slot: int, x: int, /) -> bool:
        """Moves the cursor to what a finger is on, and says whether a tap there confirms it."""

    def point_at(self, action: int, /) -> None: ...
    def action(self) -> int: ...
    def draw(self) -> None: ...
