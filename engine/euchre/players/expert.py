"""Expert: small trained networks that value each action by what it does for winning the game."""

from ..actions import REDEAL, is_alone
from ..table import BIDDING
from . import features, network
from .maxims import plain_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"
# Training asks a clear gain of every loner. The Canadian rule forces some more, so it asks this much again.
_CANADIAN_MARGIN = network.POINT // 16


class Expert:
    def __init__(self, path: str = WEIGHTS, *, adder: "network.AddRows" = network.add_rows) -> None:
        self._networks = network.Networks(path, adder)
        self.checking = self._networks.checking

    def values(self, view: "View", actions: list[int]) -> list[int]:
        """Each action's worth, in network.POINT to a point. Only the differences mean anything."""
        table = view.table
        on, outputs = features.encode(view, actions)
        values = self._networks.evaluate((table.rules.seats == 3) * 2 + (table.phase != BIDDING), on, outputs)
        margin = _CANADIAN_MARGIN * table.rules.canadian_loner
        return [value - margin * is_alone(actions[at]) for at, value in enumerate(values)]

    def choose(self, view: "View") -> int:
        actions = view.sensible()
        if len(actions) == 1 or actions[-1] == REDEAL:
            return actions[-1]
        if view.table.decided():  # nothing is at stake, so training taught it nothing here
            return plain_card(view)
        values = self.values(view, actions)
        return actions[values.index(max(values))]
