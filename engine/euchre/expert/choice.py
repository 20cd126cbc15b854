"""Makes Expert's choice from the values of the actions. A tight heap loads this apart from the networks."""

from .. import maxims
from ..actions import OFFERS, REDEAL
from ..cards import NONE
from ..claim import sure_winners
from ..maxims import by_house_rule, plain_card
from ..table import GOING_UNDER
from . import manners
from .results import value_of, weights_at
from .usual import usual_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..view import View
    from .results import Forecast

    Judge = Callable[[View, list[int]], list[int]]  # gives the value of each of those actions

_LEAST = -(1 << 29)


def best_of(view: "View", forecast: "Forecast") -> int:
    place = view.legal.index
    return choose(view, lambda _, some: [value_of(weights_at(forecast, place(each)), forecast[1]) for each in some])


def choose(view: "View", judge: "Judge") -> int:
    """The best action once manners are counted. The judge is asked only if there is a real choice."""
    legal, table = view.legal, view.table
    if len(legal) == 1:
        return legal[0]
    if table.phase == GOING_UNDER:
        return by_house_rule(view)
    if table.decided():
        return plain_card(view)
    if table.led == NONE and (winners := sure_winners(view)):
        return winners[0]
    usual, sensible = usual_cards(view), maxims.sensible(view)
    actions = [action for action in legal if action not in usual and (action in sensible or action in OFFERS)]
    if len(actions) == 1:
        return actions[0]
    values, best, most = judge(view, actions), 0, _LEAST
    for at, action in enumerate(actions):
        if values[at] > most or action == REDEAL:  # its cost alone is below 0, and a cost is slow to work out
            merit = values[at] - manners.cost(view, action)
            if merit > most:
                best, most = action, merit
    return best
