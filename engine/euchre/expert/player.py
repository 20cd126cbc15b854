"""Expert: small trained networks that foretell how the hand will end, and so what each action does for the game."""

from array import array

from ..actions import OFFERS, REDEAL, is_card
from ..cards import NONE
from ..maxims import by_house_rule, plain_card
from ..sums import add_packed_row, add_rows
from ..table import GOING_UNDER, PLAYING
from . import encoding, manners, network, odds, results
from .features import STAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View

    # Expert's choice, the weights of each legal action in turn, and the worths. Arrays take less room than lists.
    Forecast = tuple[int, array[int], array[int]]

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"
_LEAST = -(1 << 29)


class Expert:
    def __init__(
        self, path: str = WEIGHTS, *, adders: "network.Adders | None" = None, scratch: bytearray | None = None
    ) -> None:
        """`scratch` is a buffer that is idle during each call: a broken-up heap may have no room for a new one."""
        self._networks = network.Networks(path, adders or (add_packed_row, add_rows), scratch)

    def checking(self) -> "Iterator[None]":
        """Reads the whole of the weights, a little at each step. Raises WeightsError unless they are whole."""
        from .checksum import checking

        return checking(self._networks.path, self._networks.block())

    def weigh(self, view: "View", actions: list[int]) -> list[list[int]]:
        """For each action, a weight for each result, in proportion to its chance. Equal cards have the same."""
        usual = manners.usual_cards(view)
        return self._weigh(view, [usual.get(action, action) for action in actions])

    def _weigh(self, view: "View", actions: list[int]) -> list[list[int]]:
        rules = view.table.rules
        on, groups = encoding.encode(view, actions)
        sums = self._networks.evaluate((rules.seats == 3) * STAGES + encoding.stage(view), on)
        kinds, weights, possible = results.kinds(rules), [], 0
        for at, action in enumerate(actions):
            if not possible or not is_card(action):  # it is the same for every card
                possible = results.possible(view, action)
            weights.append(odds.weigh(sums, groups[at], possible, kinds))
        return weights

    def worths(self, view: "View") -> list[int]:
        """What each result does for winning the game, in POINT to a point. Far from the target, that is its points."""
        return self._networks.worths(results.situation(view))

    def values(self, view: "View", actions: list[int]) -> list[int]:
        """The mean worth of each action's results."""
        worths = self.worths(view)
        return [results.value_of(weights, worths) for weights in self.weigh(view, actions)]

    def foretell(self, view: "View") -> "Forecast":
        """All that grading.py needs of Expert, which a tight heap can then let go."""
        weights, worths = self.weigh(view, view.legal), self.worths(view)
        values = {action: results.value_of(weights[at], worths) for at, action in enumerate(view.legal)}
        return self.choose(view, values), array("H", [each for some in weights for each in some]), array("h", worths)

    def choose(self, view: "View", known: dict[int, int] | None = None) -> int:
        """The best action once manners are counted. `known` may give the value of every legal action."""
        legal, table = view.legal, view.table
        if len(legal) == 1:
            return legal[0]
        if table.phase == GOING_UNDER:
            return by_house_rule(view)
        if table.decided():
            return plain_card(view)
        if table.phase == PLAYING and table.led == NONE:
            from ..claim import sure_winners

            if winners := sure_winners(view):
                return winners[0]
        usual = manners.usual_cards(view)
        sensible = view.sensible()
        actions = [action for action in legal if action not in usual and (action in sensible or action in OFFERS)]
        if len(actions) == 1:
            return actions[0]
        if known:
            values = [known[action] for action in actions]
        else:
            worths = self.worths(view)
            values = [results.value_of(weights, worths) for weights in self._weigh(view, actions)]
        best, most = 0, _LEAST
        for at, action in enumerate(actions):
            if values[at] > most or action == REDEAL:  # its cost alone is below 0, and a cost is slow to work out
                merit = values[at] - manners.cost(view, action)
                if merit > most:
                    best, most = action, merit
        return best
