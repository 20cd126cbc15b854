"""Picks a challenge by its number, a digit at a time."""

from ..ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class ChallengeNumber(Menu):
    app: "App"
    section = "challenge/menu"
    rows = ("digit0", "digit1", "digit2", "digit3", "play", "back")

    def __init__(self, app: "App", number: int = 1) -> None:
        super().__init__(app)
        self._number = number

    def _unit(self, row: str) -> int:
        return (1000, 100, 10, 1)[self.rows.index(row)]

    def label(self, row: str) -> str:
        return self.say(row, self._number)

    def value(self, row: str) -> str:
        return str(self._number // self._unit(row) % 10) if row.startswith("digit") else ""

    def enabled(self, row: str) -> bool:
        return row != "play" or self._number > 0

    def note(self, row: str) -> str:
        return self.advise("digit-note") if self.value(row) else ""

    def adjust(self, row: str, step: int) -> None:
        digit = int(self.value(row))
        self._number += ((digit + step) % 10 - digit) * self._unit(row)
        self.app.trail[-1].arguments = (self._number,)  # for coming back from a question
        self.show()

    def choose(self, row: str) -> None:
        from .start import offer_challenge

        offer_challenge(self.app, self._number)
