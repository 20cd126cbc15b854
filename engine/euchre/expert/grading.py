"""The odds of each action, and what a choice gives up against Expert's. See docs/coach.md."""

from ..points import UNPRICED
from ..table import GOING_UNDER
from .certainty import open_results
from .choice import choose
from .results import RESULTS, value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from .player import Expert, Forecast

CERTAIN = 1000  # as a chance


def odds(view: "View", forecast: "Forecast") -> dict[int, list[int]]:
    """For each legal action, the chance of each result. Only what cannot happen has none."""
    return {action: _chances(forecast, at, open_results(view, action)) for at, action in enumerate(view.legal)}


def _weights(forecast: "Forecast", at: int) -> list[int]:
    return list(forecast[0][at * RESULTS : (at + 1) * RESULTS])


def _chances(forecast: "Forecast", at: int, results: int) -> list[int]:
    weights = [weight * (results >> result & 1) for result, weight in enumerate(_weights(forecast, at))]
    total = sum(weights)
    chances = [weight and max(1, (CERTAIN * weight + total // 2) // total) for weight in weights]
    chances[chances.index(max(chances))] += CERTAIN - sum(chances)
    return chances


def priced(view: "View", forecast: "Forecast") -> tuple[int, dict[int, int]]:
    """Expert's choice, and what each legal action's odds give up against its odds, in POINT to a point.

    Nothing costs less than 0, though Expert's manners may keep it from an action that it rates higher.
    The networks do not tell apart the cards that could go under, so their cost is UNPRICED.
    """
    worths, place = forecast[1], view.legal.index
    best = choose(view, lambda _, actions: [value_of(_weights(forecast, place(action)), worths) for action in actions])
    if view.table.phase == GOING_UNDER:
        return best, {card: 0 if card == best else UNPRICED for card in view.legal}
    values = {action: value_of(chances, worths) for action, chances in odds(view, forecast).items()}
    return best, {action: max(0, values[best] - value) for action, value in values.items()}


def costs(expert: "Expert", view: "View") -> tuple[int, dict[int, int]]:
    """The same in one step, where there is room for Expert and this module together."""
    return priced(view, expert.foretell(view))


def grade(expert: "Expert", view: "View", action: int) -> tuple[int, int]:
    """Expert's choice, and what the action gives up against it."""
    best, found = costs(expert, view)
    return best, found[action]
