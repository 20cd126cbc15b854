"""The computer players, with Normal standing in when Expert's weights cannot be read.

Only the one that thought last is held, so that a tight heap never has the code of two.
"""

from euchre.players import LEVELS, player

from ..graphics.loops import add_packed_row, add_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.expert.player import Expert
    from euchre.players import Player
    from euchre.view import View

    from ..store.files import Files

EXPERT = 2


class Computers:
    def __init__(self, files: "Files", scratch: bytearray) -> None:
        self._files, self._scratch = files, scratch
        self._weights_whole: bool | None = None  # until they have been checked
        self.release()

    def release(self) -> None:
        self.expert: Expert | None = None
        self._level = EXPERT
        self._player: Player | None = None

    def preparing(self) -> "Iterator[int]":
        """Makes Expert ready. The first time, it checks the weights in short steps, so keys are still heard."""
        if self._weights_whole is False or (self._weights_whole and self.expert):
            return
        self._load_expert()
        if not self._weights_whole:
            try:
                for _ in self.expert.checking() if self.expert else ():
                    yield 0
                self._weights_whole = True
            except ValueError:
                self._weights_whole, self.expert = False, None
                self._files.notify("no-expert")

    def _load_expert(self) -> None:
        """Not in the generator, whose variables would keep Expert's code in the heap long after its release."""
        self.release()

        from euchre.expert.player import Expert

        self.expert = Expert(adders=(add_packed_row, add_rows), scratch=self._scratch)

    def choose(self, level: int, view: "View") -> int:
        if level == EXPERT:
            for _ in self.preparing():
                pass
            if self.expert:
                return self.expert.choose(view)
            level -= 1
        if not self._player or level != self._level:
            self.release()
            self._level, self._player = level, player(LEVELS[level])
        return self._player(view)
