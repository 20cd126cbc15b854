"""The odds of each action, and what a choice gives up against Expert's. See docs/coach.md."""

from ..points import CERTAIN, UNPRICED
from ..table import GOING_UNDER
from .certainty import open_results
from .results import value_of, weights_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from .player import Expert
    from .results import Forecast

    # Expert's choice, and for each legal action what it gives up against that, and the chance of each result.
    Verdict = tuple[int, dict[int, int], dict[int, list[int]]]


def odds(view: "View", forecast: "Forecast") -> dict[int, list[int]]:
    """For each legal action, the chance of each result. Only what cannot happen has none."""
    return {action: _chances(forecast, at, open_results(view, action)) for at, action in enumerate(view.legal)}


def _chances(forecast: "Forecast", at: int, results: int) -> list[int]:
    weights = [weight * (results >> result & 1) for result, weight in enumerate(weights_at(forecast, at))]
    total = sum(weights)
    chances = [weight and max(1, (CERTAIN * weight + total // 2) // total) for weight in weights]
    chances[chances.index(max(chances))] += CERTAIN - sum(chances)
    return chances


def priced(view: "View", forecast: "Forecast", best: int) -> "Verdict":
    """Costs are in POINT to a point, against Expert's choice, `best`.

    Nothing costs less than 0, though Expert's manners may keep it from an action that it rates higher.
    The networks do not tell apart the cards that could go under, so their cost is UNPRICED.
    """
    chances = odds(view, forecast)
    if view.table.phase == GOING_UNDER:
        return best, {card: 0 if card == best else UNPRICED for card in view.legal}, chances
    most = value_of(chances[best], forecast[1])
    return best, {action: max(0, most - value_of(chances[action], forecast[1])) for action in view.legal}, chances


def verdict(expert: "Expert", view: "View") -> "Verdict":
    """In one step, where there is room for all of Expert together."""
    from .choice import best_of

    forecast = expert.foretell(view)
    return priced(view, forecast, best_of(view, forecast))
