"""What the code that draws a page of advice may ask of it."""

from euchre.cards import NONE

from ..ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.expert.grading import Verdict
    from euchre.view import View

    from ..game.session import Session


class Shown(Page):
    section = "coach/advice"
    font = "symbols"
    session: "Session"  # which names the seats
    view: "View"
    verdict: "Verdict | None" = None
    best = rival = taken = NONE  # Expert's choice, the one that the reason speaks against, and the one that was made
    reason = price = ""
    most = 3  # of the choices that get a bar, where there is room

    def remark(self) -> str:
        """Said after the reason."""
        return ""

    def compared(self) -> list[int]:
        """The choices that always get a bar."""
        return [self.best, self.rival]

    def aside(self) -> str:
        return self.price or super().aside()

    def has_a_brief_form(self) -> bool:
        """It has small cards, and fewer bars."""
        return True
