"""Expert: small trained networks that value each action by what it does for winning the game."""

from ..actions import REDEAL
from ..table import BIDDING
from . import features, network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"


class Expert:
    def __init__(self, path: str = WEIGHTS, *, adder: "network.AddRows" = network.add_rows) -> None:
        self._networks = network.Networks(path, adder)
        self.checking = self._networks.checking

    def values(self, view: "View", actions: list[int]) -> list[int]:
        """Each action's worth, in network.POINT to a point. Only the differences mean anything."""
        table = view.table
        on, outputs = features.encode(view, actions)
        return self._networks.evaluate((table.rules.seats == 3) * 2 + (table.phase != BIDDING), on, outputs)

    def choose(self, view: "View") -> int:
        actions = view.sensible()
        if len(actions) == 1 or actions[-1] == REDEAL:
            return actions[-1]
        values = self.values(view, actions)
        return actions[values.index(max(values))]
