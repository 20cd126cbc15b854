"""Expert: small trained networks that value each action by what it does for winning the game."""

from ..actions import is_alone
from ..cards import NONE
from ..maxims import by_house_rule, plain_card
from ..points import POINT
from ..sums import add_rows
from . import features, manners, network
from .features import STAGES
from .manners import ALONE_COST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"
# The networks were not trained on these rules, so each moves the worth of a loner by a fixed amount. Partner's best
# is worth more than this, but a person would then sit out most hands.
_FOR_PARTNERS_BEST, _FOR_EUCHRED_LONER = POINT * 3 // 4, POINT // 5


class Expert:
    def __init__(
        self, path: str = WEIGHTS, *, adder: "network.AddRows" = add_rows, scratch: bytearray | None = None
    ) -> None:
        """`scratch` is a buffer that is idle during each call: a broken-up heap may have no room for a new one."""
        self._networks = network.Networks(path, adder, scratch)
        self.checking = self._networks.checking

    def values(self, view: "View", actions: list[int]) -> list[int]:
        """Each action's true worth, in POINT to a point, and the same for equal cards.

        Only the differences mean anything. They mean nothing for an exchange, for an action that is not
        sensible, or once the hand is decided, since training met none of those.
        """
        usual = manners.usual_cards(view)
        return self._values(view, [usual.get(action, action) for action in actions])

    def _values(self, view: "View", actions: list[int]) -> list[int]:
        on, outputs = features.encode(view, actions)
        values = self._networks.evaluate((view.table.rules.seats == 3) * STAGES + features.stage(view), on, outputs)
        rules = view.table.rules
        # The networks learn a loner's worth less its cost, so that they are sharpest where the choice is close.
        for_alone = ALONE_COST
        if view.table.trump == NONE:
            for_alone += rules.partners_best * _FOR_PARTNERS_BEST - rules.euchred_loner_scores_4 * _FOR_EUCHRED_LONER
        return [value + is_alone(actions[at]) * for_alone for at, value in enumerate(values)]

    def choose(self, view: "View", known: dict[int, int] | None = None) -> int:
        """The best action once manners are counted. `known` may give the value of every sensible action."""
        if (action := by_house_rule(view)) != NONE:
            return action
        actions = view.sensible()
        if len(actions) == 1:
            return actions[0]
        if view.table.decided():
            return plain_card(view)
        usual = manners.usual_cards(view)
        actions = [action for action in actions if usual.get(action, action) == action]
        if len(actions) == 1:
            return actions[0]
        values = [known[action] for action in actions] if known else self._values(view, actions)
        merits = [value - manners.cost(view, actions[at]) for at, value in enumerate(values)]
        return actions[merits.index(max(merits))]
