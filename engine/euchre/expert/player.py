"""Expert: small trained networks that foretell how the hand will end, and so what each action does for the game.

Putting the question, answering it and choosing are loaded apart, so that they can take turns in a tight heap.
"""

from array import array

from ..actions import is_card
from ..sums import add_packed_row, add_rows
from . import WEIGHTS, network, odds, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from .encoding import Question
    from .results import Forecast


def _question(view: "View", actions: list[int], may_be_equal: bool = True) -> "Question":
    from .encoding import question

    return question(view, actions, may_be_equal)


class Expert:
    def __init__(
        self, path: str = WEIGHTS, *, adders: "network.Adders | None" = None, scratch: bytearray | None = None
    ) -> None:
        """`scratch` is a buffer that is idle during each call: a broken-up heap may have no room for a new one."""
        self._networks = network.Networks(path, adders or (add_packed_row, add_rows), scratch)

    def checking(self) -> "Iterator[None]":
        from .checksum import checking

        return checking(self._networks.path, self._networks.block())

    def weigh(self, view: "View", actions: list[int]) -> list[list[int]]:
        """For each action, a weight for each result, in proportion to its chance. Equal cards have the same."""
        return self._answer(view, actions, _question(view, actions))

    def _answer(self, view: "View", actions: list[int], question: "Question") -> list[list[int]]:
        entry, on, groups = question
        sums = self._networks.evaluate(entry, on)
        kinds, weights, possible = results.kinds(view.table.rules), [], 0
        for at, action in enumerate(actions):
            if not possible or not is_card(action):  # it is the same for every card
                possible = results.possible(view, action)
            weights.append(odds.weigh(sums, groups[at], possible, kinds))
        return weights

    def worths(self, view: "View") -> list[int]:
        """What each result does for winning the game, in POINT to a point. Far from the target, that is its points."""
        return self._networks.worths(results.situation(view))

    def values(self, view: "View", actions: list[int], may_be_equal: bool = True) -> list[int]:
        """The mean worth of each action's results."""
        worths, question = self.worths(view), _question(view, actions, may_be_equal)
        return [results.value_of(weights, worths) for weights in self._answer(view, actions, question)]

    def foretell(self, view: "View", question: "Question | None" = None) -> "Forecast":
        """All that choosing and grading need of the networks. `question` is of every legal action."""
        weights = self._answer(view, view.legal, question or _question(view, view.legal))
        return array("H", [each for some in weights for each in some]), array("h", self.worths(view))

    def choose(self, view: "View") -> int:
        """The best action once manners are counted."""
        from .choice import choose

        return choose(view, lambda _, actions: self.values(view, actions, False))
