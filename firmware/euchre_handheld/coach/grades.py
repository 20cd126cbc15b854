"""Has Expert price choices, in short steps, so that keys are answered meanwhile."""

from euchre.cards import NONE
from euchre.points import EVEN

from ..game.computers import best_of
from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from euchre.expert.grading import Verdict
    from euchre.expert.results import Forecast
    from euchre.view import View

    from ..game.computers import Computers
    from ..game.session import Session

    # An action's place in the hand's log, Expert's choice, what was given up, and the habit that this shows, if any.
    Grade = tuple[int, int, int, int]


def _priced(view: "View", forecast: "Forecast", best: int) -> "Verdict":
    from euchre.expert.grading import priced

    return priced(view, forecast, best)


def habit_of(view: "View", best: int, taken: int) -> int:
    from euchre.coach import habits

    return habits.habit_of(view, best, taken)


def judging(computers: "Computers", view: "View", taken: int = NONE) -> "Generator[int, None, Verdict]":
    """If Expert agrees with the action that was `taken`, no other is priced."""
    forecast = yield from computers.foretelling(view)
    best = best_of(view, forecast)
    yield 0
    verdict: Verdict = (best, {best: 0}, {}) if best == taken else _priced(view, forecast, best)
    yield 0
    return verdict


def grading(
    computers: "Computers", session: "Session", places: list[int] | None = None
) -> "Generator[int, None, list[Grade] | None]":
    """Of the actions at those places or, by default, of people's choices. None if Expert's weights cannot be read."""
    if not (yield from computers.preparing()):
        return None
    hand, grades = session.hand.rewound(), []
    for at, entry in enumerate(session.log):
        action = entry & ~BY_CHOICE
        if entry & BY_CHOICE if places is None else at in places:
            view = hand.view(session.game.score_before)
            best, costs, _ = yield from judging(computers, view, action)
            grades.append((at, best, costs[action], habit_of(view, best, action) if costs[action] >= EVEN else NONE))
        hand.apply(action)
    return grades
