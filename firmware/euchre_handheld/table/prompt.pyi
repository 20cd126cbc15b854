from typing import Protocol

from euchre.view import View

class Prompt(Protocol):
    """Something at the table that waits for the player."""

    view: View
    focus: int

    def move(self, key: int) -> bool: ...
    def tap(self, slot: int, x: int, /) -> bool: ...
    def draw(self) -> None: ...
