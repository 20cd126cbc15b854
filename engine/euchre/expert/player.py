"""Expert: small trained networks that foretell how the hand will end, and so what each action does for the game."""

from array import array

from ..actions import is_card
from ..sums import add_packed_row, add_rows
from . import encoding, network, odds, results
from .features import STAGES
from .usual import usual_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..view import View
    from .choice import Judge

    # The weights of each legal action in turn, and the worths. Arrays take less room than lists.
    Forecast = tuple[array[int], array[int]]

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"


class Expert:
    def __init__(
        self, path: str = WEIGHTS, *, adders: "network.Adders | None" = None, scratch: bytearray | None = None
    ) -> None:
        """`scratch` is a buffer that is idle during each call: a broken-up heap may have no room for a new one."""
        self._networks = network.Networks(path, adders or (add_packed_row, add_rows), scratch)
        self._choose: Callable[[View, Judge], int] | None = None

    def checking(self) -> "Iterator[None]":
        """Reads the whole of the weights, a little at each step. Raises WeightsError unless they are whole."""
        from .checksum import checking

        return checking(self._networks.path, self._networks.block())

    def weigh(self, view: "View", actions: list[int]) -> list[list[int]]:
        """For each action, a weight for each result, in proportion to its chance. Equal cards have the same."""
        usual = usual_cards(view)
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
        usual = usual_cards(view)
        return self._values(view, [usual.get(action, action) for action in actions])

    def _values(self, view: "View", actions: list[int]) -> list[int]:
        worths = self.worths(view)
        return [results.value_of(weights, worths) for weights in self._weigh(view, actions)]

    def foretell(self, view: "View") -> "Forecast":
        """All that grading.py needs of Expert, which a tight heap can then let go."""
        weights = self.weigh(view, view.legal)
        return array("H", [each for some in weights for each in some]), array("h", self.worths(view))

    def choose(self, view: "View", known: dict[int, int] | None = None) -> int:
        """The best action once manners are counted. `known` may give the value of every legal action."""
        if not self._choose:  # a forecast has no need of that code
            from .choice import choose

            self._choose = choose
        return self._choose(view, (lambda _, actions: [known[action] for action in actions]) if known else self._values)
