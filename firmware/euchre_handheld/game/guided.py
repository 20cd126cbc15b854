"""The hand of a lesson or a puzzle. The session outlives its screen, whose code it would hold if it were there."""

from .unaided import Unaided


class Guided(Unaided):
    def may_claim(self) -> bool:
        return False
