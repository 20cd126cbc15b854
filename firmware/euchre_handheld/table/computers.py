"""The computer players, with Normal standing in when Expert's weights cannot be read."""

from euchre.players import LEVELS, player
from euchre.players.expert import Expert
from euchre.players.network import WeightsError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.players.network import AddRows
    from euchre.view import View

    from ..store.files import Files

EXPERT = 2


class Computers:
    def __init__(self, files: "Files", adder: "AddRows") -> None:
        self.expert: Expert | None = None
        self._files, self._adder = files, adder
        self._tried = False

    def preparing(self) -> "Iterator[int]":
        """Checks the weights once, in short steps, so that keys are still heard."""
        if self._tried:
            return
        expert = Expert(adder=self._adder)
        try:
            for _ in expert.checking():
                yield 0
            self.expert = expert
        except WeightsError:
            self._files.notify("no-expert")
        self._tried = True

    def ready_expert(self) -> Expert | None:
        for _ in self.preparing():
            pass
        return self.expert

    def choose(self, level: int, view: "View") -> int:
        if level == EXPERT and self.expert:
            return self.expert.choose(view)
        return player(LEVELS[min(level, EXPERT - 1)])(view)
