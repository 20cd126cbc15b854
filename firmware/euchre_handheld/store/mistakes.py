"""The player's recent mistakes, for Practice. Each is a hand's record from the history, cut off after the mistake."""

from .files import seal
from .history import parse_hands
from .reading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files

MOST_KEPT = 20


def waiting(files: "Files") -> list[bytes]:
    """Oldest first."""
    return load(files, "mistakes", b"H", parse_hands) or []


def add(files: "Files", mistakes: list[bytes]) -> None:
    known = waiting(files)
    if new := [mistake for mistake in mistakes if mistake not in known]:
        _save(files, (known + new)[-MOST_KEPT:])


def remove(files: "Files", mistake: bytes) -> None:
    _save(files, [other for other in waiting(files) if other != mistake])


def _save(files: "Files", mistakes: list[bytes]) -> None:
    files.replace("mistakes", b"".join(seal(b"H", mistake) for mistake in mistakes))
