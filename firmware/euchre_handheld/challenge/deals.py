"""A challenge's table. Nothing here may change or follow the options, or handhelds could not compare results."""

from euchre.game import SEED_LIMIT, Game
from euchre.rules import Rules

from ..game.computers import EXPERT
from ..game.unaided import Unaided
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from .attempt import Attempt


def session_of(attempt: "Attempt") -> Unaided:
    """Each deal is played at 0-0, so that none depends on another, and the dealer is stuck, so that each scores."""
    game = Game(Rules(stick_the_dealer=True), SEED_LIMIT - attempt.number, number=attempt.deal())
    session = Unaided(game, EXPERT, EXPERT)
    session.use(game.hand, attempt.log)
    return session


def net(table: "Table") -> int:
    """What a deal came to for the player's side."""
    ours, theirs = table.points()
    return ours - theirs


def signed(points: int) -> str:
    return ("+" if points > 0 else "") + str(points)


def shown(result: int, marked: bool) -> str:
    """Marks out of 100, or else points with their sign."""
    return str(result) if marked else ("+" if result >= 0 else "") + str(result)


def share_line(language: str, number: int, result: int, marked: bool, first_try: bool) -> str:
    say = Words(language, "challenge/share")
    return say("share-marks" if marked else "share", number, shown(result, marked)) + (
        "" if first_try else say("replay")
    )
