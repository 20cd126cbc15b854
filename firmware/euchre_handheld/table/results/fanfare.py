"""A big moment: suits burst from either end of the headline or, for a bad one, fall from it. Keys work meanwhile."""

from ...graphics.canvas import BOLD, CENTRE
from ...graphics.colours import FADED, FELT, GOLD, MINT, PAPER, PURE_RED
from ...graphics.items import label
from ...graphics.scene import SLOTS
from ...ui.bars import BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...drivers.clock import Clock
    from ...graphics.items import Item
    from ...graphics.scene import Scene

_LENGTH_MS, _FRAME_MS = 850, 33
_SIZE, _FALL = 18, 104
_SIGNS, _COLOURS = "✩♥♠✩♦♣", (GOLD, PURE_RED, PAPER, GOLD, PURE_RED, MINT)
# Each spark's way across, in 16ths of half the width, and the height that it is thrown to, in pixels.
_THROWS = ((-16, 70), (16, 90), (-14, 0), (14, 40), (-12, 120), (12, 10), (-10, 50), (10, 110), (-15, 30), (15, 0))


def fanfare(scene: "Scene", clock: "Clock", x: int, y: int, width: int, good: bool) -> "Iterator[int]":
    reach, began, shown = (width - _SIZE) // 2, clock.now(), -_FRAME_MS
    sparks: list[Item | None] = [None] * len(_THROWS)

    def put(at: int, spark: "Item | None") -> None:
        """In one of the last slots, unless the screen needs it."""
        if scene.items[SLOTS - 1 - at] in (None, sparks[at]):
            sparks[at] = spark
            scene.put(SLOTS - 1 - at, spark)

    while (now := clock.since(began)) < _LENGTH_MS:
        if now >= shown + _FRAME_MS:
            shown, done = now, now * 256 // _LENGTH_MS
            spread = 256 - ((256 - done) * (256 - done) >> 9) if good else 220
            for at, (across, lift) in enumerate(_THROWS):
                rise = lift * done * (256 - done) >> 16 if good else lift // 8
                left, top = x + reach + (reach * across * spread >> 12), y + 12 - rise + (_FALL * done * done >> 16)
                sign, colour = (_SIGNS[at % 6], _COLOURS[at % 6]) if good else (_SIGNS[1 + at % 2 + at // 5 * 3], FADED)
                put(at, label(sign, BOLD, left, max(BAR, top), _SIZE, CENTRE, colour, FELT))
        yield max(0, shown + _FRAME_MS - clock.since(began))
    for at in range(len(_THROWS)):
        put(at, None)
