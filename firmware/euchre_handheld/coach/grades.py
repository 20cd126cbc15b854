"""Has Expert grade the choices of a hand, one at each step, so that keys are answered meanwhile.

A tight heap has no room for Expert beside the code that prices its forecasts, so the hand is gone through twice.
"""

from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from euchre.expert.player import Forecast
    from euchre.view import View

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
    forecasts, grades = [], []
    for _, view in _choices(session, places):
        yield 0
        forecasts.append(computers.expert.foretell(view))
    computers.release()
    yield 0  # so that Expert has left the heap
    for at, view in _choices(session, places):
        yield 0
        grades.append(_grade(at, session.log[at] & ~BY_CHOICE, view, forecasts.pop(0)))
    return grades


def _choices(session: "Session", places: list[int] | None) -> "Iterator[tuple[int, View]]":
    hand = session.hand.rewound()
    for at, entry in enumerate(session.log):
        if entry & BY_CHOICE if places is None else at in places:
            yield at, hand.view(session.game.score_before)
        hand.apply(entry & ~BY_CHOICE)


def _grade(at: int, action: int, view: "View", forecast: "Forecast") -> "Grade":
    from euchre.expert.grading import priced

    best, costs = priced(view, forecast)
    return at, best, costs[action]
