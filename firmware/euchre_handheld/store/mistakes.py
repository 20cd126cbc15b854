"""The player's recent mistakes, for Practice. Each is a hand's record from the history, cut off after the mistake."""

from .history import PastHand, checked
from .reading import load
from .saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .records import Records

MOST_KEPT = 20


def parse_mistakes(found: "Records") -> list[bytes]:
    mistakes = [checked(version, content) for version, content in found if content]
    if not all(mistake[-1] & BY_CHOICE for mistake in mistakes):
        raise ValueError("a hand that does not end at a choice")
    return mistakes


def waiting(files: "Files") -> list[bytes]:
    """Oldest first."""
    return load(files, "mistakes", parse_mistakes) or []


def add(files: "Files", mistakes: list[bytes]) -> bool:
    """A hand that is undone and played on has the same positions again, and they are kept once."""
    known = waiting(files)
    new = _not_among(known, mistakes)
    return not new or _save(files, (known + new)[-MOST_KEPT:])


def remove(files: "Files", mistake: bytes) -> None:
    _save(files, [other for other in waiting(files) if other != mistake])


def _not_among(known: list[bytes], mistakes: list[bytes]) -> list[bytes]:
    positions = [_position(mistake) for mistake in known]
    return [mistake for mistake in mistakes if _position(mistake) not in positions]


def _position(mistake: bytes) -> tuple[object, ...]:
    hand = PastHand(mistake)
    return hand.seed, hand.number, hand.redeals, hand.log[:-1]


def _save(files: "Files", mistakes: list[bytes]) -> bool:
    return files.keep("mistakes", *(mistakes or [b""]))  # an empty file would be a damaged one
