"""Asks before a challenge is given up for another."""

from ..ui.dialog import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ui.navigation import Navigator


class GiveUp(Confirm):
    section = "challenge/menu"

    def __init__(self, app: "Navigator", number: int, on_yes: "Callable[[], None]") -> None:
        super().__init__(app, "give-up", on_yes)
        self._number = number

    def text(self) -> str:
        return self.say(self.message, self._number)
