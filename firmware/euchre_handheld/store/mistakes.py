"""The player's recent mistakes, for Practice. Each is a hand's record from the history, cut off after the mistake."""

from .files import seal
from .history import PastHand, parse_hands
from .reading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files

MOST_KEPT = 20


def waiting(files: "Files") -> list[bytes]:
    """Oldest first."""
    return load(files, "mistakes", b"H", parse_hands) or []


def add(files: "Files", mistakes: list[bytes]) -> None:
    """A hand that is undone and played on has the same positions again, and they are kept once."""
    known = waiting(files)
    positions = [_position(mistake) for mistake in known]
    if new := [mistake for mistake in mistakes if _position(mistake) not in positions]:
        _save(files, (known + new)[-MOST_KEPT:])


def remove(files: "Files", mistake: bytes) -> None:
    _save(files, [other for other in waiting(files) if other != mistake])


def _position(mistake: bytes) -> tuple[object, ...]:
    hand = PastHand(mistake)
    return hand.seed, hand.number, hand.redeals, hand.log[:-1]


def _save(files: "Files", mistakes: list[bytes]) -> None:
    files.replace("mistakes", b"".join(seal(b"H", mistake) for mistake in mistakes))
