"""The table's pace, and cards on the move. Each generator yields the milliseconds to wait."""

from euchre.cards import NONE, cards_in, mask_of

from ..graphics.cardface import EDGED, FACE_DOWN
from .felt import DECK, MOVING
from .names import is_you

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .felt import Felt

    Spot = tuple[int, int]

_PACES = (180, 100, 55, 0)  # per cent, by the speed setting
_FRAME_MS, _DEAL_MS, _READ_MS = 16, 80, 600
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

    def deal(self) -> "Iterator[int]":
        felt, table, session = self._felt, self._felt.table, self._felt.session
        seats, mine = table.rules.seats, cards_in(session.hand.dealt[session.viewer])
        felt.put_seats(NONE)
        for seat in range(seats):
            felt.put_figure(seat, 0)
        felt.put_status(felt.say("you-deal" if is_you(session, table.dealer) else "deals", felt.names[table.dealer]))
        felt.put_card(DECK, FACE_DOWN, felt.layout.deck)
        yield 0
        for turn in range(2 * seats):
            seat = (table.dealer + 1 + turn) % seats
            size = 2 + (turn % seats + turn // seats + 1) % 2  # three and two, then two and three
            (x, y), (to_x, to_y) = felt.layout.deck, felt.spot(seat)
            yield from self.slide([(FACE_DOWN, (x, y), (to_x + 8 * card - 8, to_y)) for card in range(size)], _DEAL_MS)
            held = size if turn < seats else 5
            felt.put_figure(seat, held)
            if seat == session.viewer:
                felt.put_hand(mask_of(mine[:held]))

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
        felt.clear(MOVING, len(cards))
