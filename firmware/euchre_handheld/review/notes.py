"""Where Review stops: at people's mistakes, and at the partner's surprising choices."""

from euchre.points import MISTAKE, UNPRICED

from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..coach.grades import Grade
    from ..game.session import Session

SOUND, SURPRISING, DOUBTFUL, WRONG = range(4)  # Review stops at all but the first. A doubtful choice has no price


def stops_in(session: "Session", grades: "list[Grade]") -> list[tuple[int, int]]:
    """The kind of each, by how many of the hand's actions have been taken once it is made."""
    kinds = [
        (at + 1, WRONG if cost >= MISTAKE else DOUBTFUL if cost == UNPRICED else SOUND)
        if session.log[at] & BY_CHOICE
        else (at + 1, SURPRISING)
        for at, _, cost, _ in grades
    ]
    return [stop for stop in kinds if stop[1] != SOUND]


def next_stop(stops: list[tuple[int, int]], taken: int) -> tuple[int, str]:
    """Its place and the key of its button, or else 0 and "done"."""
    for at, kind in stops:
        if at > taken:
            return at, ("next-surprise", "next-doubt", "next-mistake")[kind - SURPRISING]
    return 0, "done"
