"""A hand that is played beside the game in progress, with no help."""

from .session import Session


class Unaided(Session):
    def may_hint(self) -> bool:
        return False

    def may_undo(self) -> bool:
        return False


class Guided(Unaided):
    """A lesson's or a puzzle's. The session outlives its screen, whose code it would hold if it were defined there."""

    def may_claim(self) -> bool:
        return False
