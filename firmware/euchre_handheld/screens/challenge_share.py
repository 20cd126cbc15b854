"""The line that tells others of a challenge's result."""

from ..game.challenge import signed
from ..ui.texts import Words


def share_line(language: int, number: int, result: int, first_try: bool) -> str:
    say = Words(language, "challenge-share")
    return say("share", number, signed(result)) + ("" if first_try else say("replay"))
