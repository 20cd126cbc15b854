"""A hand that is played beside the game in progress, with no help."""

from .session import Session


class Unaided(Session):
    def may_hint(self) -> bool:
        return False

    def may_undo(self) -> bool:
        return False
