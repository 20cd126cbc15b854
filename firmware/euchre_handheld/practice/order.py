"""The order in which the player's own mistakes come back."""

from ..store import mistakes
from ..store.history import PastHand
from .kinds import OWN_MISTAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files


def due(files: "Files", kind: int) -> list[bytes]:
    """Those of a drill, the next one last.

    The hand with the worst comes first. A hand's own come in order of play, or one would give away an earlier one.
    """
    waiting = [mistake for mistake in mistakes.waiting(files) if kind in (OWN_MISTAKES, mistake[-1])]
    hands = [(past.seed, past.deal) for past in map(PastHand, waiting)]
    keys = []
    for at, hand in enumerate(hands):
        worst = max([mistake[-2] for mistake, other in zip(waiting, hands) if other == hand])
        keys.append((worst, hands.index(hand), -len(waiting[at]), at))
    return [waiting[key[3]] for key in sorted(keys)]
