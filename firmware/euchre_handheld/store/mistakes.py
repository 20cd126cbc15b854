"""The player's recent mistakes, for Practice.

Each is a hand's record from the history, cut off after the mistake, and then a byte each for its cost and its habit.
"""

from euchre.coach.habit_numbers import HABIT_UNIT, HABITS

from .history import PastHand, checked
from .reading import load
from .saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .records import Records

MOST_KEPT = 20


def marked(record: bytes, cost: int, habit: int) -> bytes:
    return record + bytes((min(255, cost // HABIT_UNIT), habit if habit >= 0 else HABITS))


def parse_mistakes(found: "Records") -> list[bytes]:
    """Release 1.1.0 kept neither byte, so its mistakes end in the choice itself."""
    mistakes = [checked(version, content) for version, content in found if content]
    mistakes = [marked(mistake, 0, HABITS) if mistake[-1] & BY_CHOICE else mistake for mistake in mistakes]
    for mistake in mistakes:
        if not checked(0, mistake[:-2])[-1] & BY_CHOICE or mistake[-1] > HABITS:
            raise ValueError("a hand that does not end at a choice")
    return mistakes


def waiting(files: "Files") -> list[bytes]:
    """Oldest first."""
    return load(files, "mistakes", parse_mistakes) or []


def add(files: "Files", mistakes: list[bytes]) -> bool:
    """A hand that is undone and played on has the same positions again, and they are kept once."""
    known = waiting(files)
    positions = [_position(mistake) for mistake in known]
    new = [mistake for mistake in mistakes if _position(mistake) not in positions]
    return not new or _save(files, (known + new)[-MOST_KEPT:])


def remove(files: "Files", mistake: bytes) -> None:
    _save(files, [other for other in waiting(files) if other != mistake])


def _position(mistake: bytes) -> tuple[object, ...]:
    hand = PastHand(mistake)
    return hand.seed, hand.deal, hand.log[:-3]


def _save(files: "Files", mistakes: list[bytes]) -> bool:
    return files.keep("mistakes", *(mistakes or [b""]))  # an empty file would be a damaged one
