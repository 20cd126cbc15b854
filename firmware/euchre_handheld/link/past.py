"""An earlier hand of the game, for an end that has fallen behind."""

from euchre.dealing import deal as dealt
from euchre.table import OVER

from ..store import history
from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game

    from ..store.files import Files


def actions_of(files: "Files", game: int, deal: int) -> bytes:
    """None at all if the history does not have that deal."""
    for record in history.records(files, game):
        hand = history.PastHand(record)
        if hand.deal == deal:
            return bytes(entry & ~BY_CHOICE for entry in hand.log)
    return b""


def finishes(game: "Game", deal: int, actions: bytes) -> bool:
    hand = dealt(game.rules, game.seed, deal >> 8, deal & 255)
    for action in actions:
        if action not in hand.legal():
            return False
        hand.apply(action)
    return hand.table.phase == OVER
