"""Expert: small trained networks that value each action by what it does for winning the game."""

from ..actions import REDEAL, is_alone
from ..cards import ACE, NONE, beating, mask_of, power, suit_cards, suit_of
from ..table import BIDDING
from . import features, network
from .maxims import lowest, plain_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View

WEIGHTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "expert.bin"
_AS_GOOD = network.POINT // 8
# Training asks a clear gain of every loner. The Canadian rule forces some more, so it asks this much again.
_CANADIAN_MARGIN = network.POINT // 16
_OVERTAKING_MARGIN = network.POINT // 32  # it looks like a blunder, so it must gain more than the networks' noise


class Expert:
    def __init__(
        self, path: str = WEIGHTS, *, adder: "network.AddRows" = network.add_rows, scratch: bytearray | None = None
    ) -> None:
        """`scratch` is a buffer that is idle during each call: a broken-up heap may have no room for a new one."""
        self._networks = network.Networks(path, adder, scratch)
        self.checking = self._networks.checking

    def values(self, view: "View", actions: list[int]) -> list[int]:
        """Each action's worth, in network.POINT to a point. Only the differences mean anything."""
        table = view.table
        on, outputs = features.encode(view, actions)
        values = self._networks.evaluate((table.rules.seats == 3) * 2 + (table.phase != BIDDING), on, outputs)
        # Cutthroat's last player, when the other defender has the trick already
        taken = table.rules.seats == 3 and len(table.plays) % 3 == 2 and table.allies(view.seat, table.winner)
        for at, action in enumerate(actions):
            if taken and beating(table.best, table.trump) >> action & 1:
                values[at] -= _OVERTAKING_MARGIN
            if table.rules.canadian_loner and is_alone(action):
                values[at] -= _CANADIAN_MARGIN
        return values

    def choose(self, view: "View") -> int:
        actions = view.sensible()
        if len(actions) == 1 or actions[-1] == REDEAL:
            return actions[-1]
        if view.table.decided():  # nothing is at stake, so training taught it nothing here
            return plain_card(view)
        values = self.values(view, actions)
        most = max(values)
        best = actions[values.index(most)]
        if view.table.led == NONE:
            return best
        return _cheapest_loser(view, best, [card for at, card in enumerate(actions) if values[at] > most - _AS_GOOD])


def _cheapest_loser(view: "View", best: int, as_good: list[int]) -> int:
    """To a partner, a high card thrown away is a blunder or a private signal, so a lower one goes instead."""
    trump = view.table.trump
    winners = beating(view.table.best, trump)
    if winners >> best & 1:
        return best
    losers = mask_of(as_good) & ~winners
    return lowest(losers if power(best, trump) >= ACE else losers & suit_cards(suit_of(best, trump), trump), trump)
