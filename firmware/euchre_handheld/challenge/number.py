"""Picks a challenge by its number."""

from ..ui.pad import BLANK, Pad
from .results import LAST_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class ChallengeNumber(Pad):
    app: "App"
    section = "challenge/menu"
    alphabet = "1234567890"

    def __init__(self, app: "App", signs: list[str] | None = None) -> None:
        super().__init__(app, signs or [BLANK] * len(str(LAST_NUMBER)))

    def advice(self) -> str:
        return self.advise("advice")

    def play(self) -> None:
        from .start import offer_challenge

        if number := int("0" + "".join(self.signs).replace(BLANK, "")):
            offer_challenge(self.app, number)
        else:
            self.fault = "no-number"
