"""The table's pace, and cards on the move. Each generator yields the milliseconds to wait."""

from ..graphics.cardface import EDGED
from .slots import MOVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .felt import Felt

    Spot = tuple[int, int]

_PACES = (180, 100, 55, 0)  # per cent, by the speed setting
_FRAME_MS, _READ_MS = 16, 1000
_SHORTEST_READ_MS = 350  # even at Instant, a finished trick is seen
MOVE_MS = 140


class Motion:
    def __init__(self, felt: "Felt") -> None:
        self._felt = felt
        self.hurries = 0  # keys and taps since the last prompt
        self.rushing = False  # to the result, after a claim or when nobody is left to play

    def paced(self, ms: int) -> int:
        return 0 if self.rushing else ms * _PACES[self._felt.app.settings.speed] // 100 >> min(2 * self.hurries, 8)

    def reading_time(self) -> int:
        return max(self.paced(_READ_MS), 0 if self.rushing or self.hurries else _SHORTEST_READ_MS)

    def slide(self, cards: "list[tuple[int, Spot, Spot]]", ms: int = MOVE_MS) -> "Iterator[int]":
        """Slides cards from one spot to another, slowing as they land."""
        felt, hurries = self._felt, self.hurries
        clock = felt.app.clock
        began, ms = clock.now(), self.paced(ms)
        while hurries == self.hurries and (left := ms - _FRAME_MS - clock.since(began)) > 0:
            left = left * (left + ms) * 128 // (ms * ms)  # of 256
            for slot, (card, (x, y), (to_x, to_y)) in enumerate(cards):
                spot = (to_x + ((x - to_x) * left >> 8), to_y + ((y - to_y) * left >> 8))
                felt.put_card(MOVING + slot, card, spot, EDGED)
            yield _FRAME_MS
        felt.scene.empty(MOVING, len(cards))
