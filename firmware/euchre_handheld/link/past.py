"""An earlier hand of the game, for an end that has fallen behind."""

from ..store import history
from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files


def actions_of(files: "Files", game: int, deal: int) -> bytes:
    """None at all if the history does not have that deal."""
    for record in history.records(files, game):
        hand = history.PastHand(record)
        if hand.number << 8 | hand.redeals == deal:
            return bytes(entry & ~BY_CHOICE for entry in hand.log)
    return b""
