"""The computer players, with Normal standing in when Expert's weights cannot be read.

A tight heap never has the code of two, and Expert's parts take turns in it, a step each.
"""

from euchre.expert import WEIGHTS
from euchre.players import LEVELS, player

from ..graphics.loops import add_packed_row, add_rows
from ..loading import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from euchre.expert.encoding import Question
    from euchre.expert.player import Expert
    from euchre.expert.results import Forecast
    from euchre.players import Player
    from euchre.view import View

    from ..store.files import Files

NORMAL, EXPERT = 1, 2


# No generator imports these, since its variables would keep the code in the heap.
def _question(view: "View") -> "Question":
    from euchre.expert.encoding import question

    return question(view, view.legal)


def best_of(view: "View", forecast: "Forecast") -> int:
    from euchre.expert import choice

    return choice.best_of(view, forecast)


class Computers:
    def __init__(self, files: "Files", scratch: bytearray) -> None:
        self._files, self._scratch = files, scratch
        self._weights_whole: bool | None = None  # until they have been checked
        self.release()

    def release(self) -> None:
        self._expert: Expert | None = None
        self._level = EXPERT
        self._player: Player | None = None

    def preparing(self) -> "Generator[int, None, bool]":
        """Says whether there is an Expert. The first time, it checks the weights in short steps."""
        if self._weights_whole is None:
            from euchre.expert.checksum import checking

            try:
                for _ in checking(WEIGHTS, self._scratch):
                    yield 0
                self._weights_whole = True
            except ValueError:
                self._weights_whole = False
                self._files.notify("no-expert")
        return self._weights_whole

    def _networks(self) -> "Expert":
        from euchre.expert.player import Expert

        expert = self._expert or Expert(adders=(add_packed_row, add_rows), scratch=self._scratch)
        self._expert = expert if loader().room else None
        return expert

    def _forecast(self, view: "View", question: "Question") -> "Forecast":
        return self._networks().foretell(view, question)

    def foretelling(self, view: "View") -> "Generator[int, None, Forecast]":
        """Once preparing() has found that there is an Expert."""
        if self._player:
            self._player = None
            yield 0
        question = _question(view)
        yield 0
        forecast = self._forecast(view, question)
        yield 0
        return forecast

    def thinking(self, level: int, view: "View") -> "Generator[int, None, int]":
        if len(view.legal) == 1:
            return view.legal[0]
        if level == EXPERT and not (yield from self.preparing()):
            level = NORMAL
        if level == EXPERT and not loader().room:
            return best_of(view, (yield from self.foretelling(view)))
        return self.choose(level, view)

    def choose(self, level: int, view: "View") -> int:
        """At once, which for Expert takes a heap with room."""
        if level == EXPERT:
            return self._networks().choose(view)
        if not self._player or level != self._level:
            self._player = None
            self._level, self._player = level, player(LEVELS[level])
        return self._player(view)
