"""Has Expert grade the choices of a hand, one at each step, so that keys are answered meanwhile."""

from euchre.expert.grading import grade

from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..game.computers import Computers
    from ..game.session import Session

    Grade = tuple[int, int, int]  # an action's place in the hand's log, Expert's choice, and what was given up


def grading(
    computers: "Computers", session: "Session", places: list[int] | None = None
) -> "Generator[int, None, list[Grade] | None]":
    """Of the actions at those places or, by default, of people's choices. None if Expert's weights cannot be read."""
    yield from computers.preparing()
    if not computers.expert:
        return None
    hand, grades = session.hand.rewound(), []
    for at, entry in enumerate(session.log):
        if entry & BY_CHOICE if places is None else at in places:
            yield 0
            grades.append((at,) + grade(computers.expert, hand.view(session.game.score_before), entry & ~BY_CHOICE))
        hand.apply(entry & ~BY_CHOICE)
    computers.release()
    return grades
