"""A challenge's table. Nothing here may change or follow the options, or handhelds could not compare results."""

from euchre.game import SEED_LIMIT, Game
from euchre.rules import Rules

from .computers import EXPERT
from .unaided import Unaided

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.attempt import Attempt


def session_of(attempt: "Attempt") -> Unaided:
    """Each deal is played at 0-0, so that none depends on another, and the dealer is stuck, so that each scores."""
    game = Game(Rules(stick_the_dealer=True), SEED_LIMIT - attempt.number, number=attempt.deal())
    session = Unaided(game, EXPERT, EXPERT)
    session.use(game.hand, attempt.log)
    return session


def signed(points: int) -> str:
    return ("+" if points > 0 else "") + str(points)
