"""Why to pass."""

from ..actions import CALL, ORDER
from ..cards import LEFT_BOWER, power
from .holding import described, strength

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact

_TEMPTING = 8  # a strength


def _best_other(view: "View") -> int:
    return max(strength(view, suit) << 2 | suit for suit in range(4) if suit != view.table.up_suit) & 3


def _on_offer(view: "View") -> int:
    return view.table.up_suit if view.table.round == 1 else _best_other(view)


def scene(view: "View", _action: int) -> "Fact":
    return described(view, _on_offer(view))


def facts(view: "View", _action: int, _rivals: list[int]) -> "Iterator[Fact]":
    table, worth, other = view.table, strength(view, _on_offer(view)), _best_other(view)
    place, partners = (view.seat - table.dealer) % table.rules.seats, table.rules.seats == 4
    against_dealer = place and not (partners and place == 2)
    if table.round == 1 and ORDER not in view.legal and worth >= _TEMPTING:
        yield ("only-alone",)
    if table.round == 1 and against_dealer and power(table.up, table.up_suit) >= LEFT_BOWER:
        yield "gives-bower", table.up
    if table.round == 1 and strength(view, other) >= max(_TEMPTING, worth + 1):
        yield "wait-first" if place == 1 else "better-suit", CALL + other
    if partners and view.needs(1) == 2 and worth >= _TEMPTING - 2:
        yield ("euchre-loses",)
    if table.round == 2:
        if against_dealer and table.rules.stick_the_dealer:
            yield ("stick-them",)
        if partners and place in (1, 2):
            yield ("partner-to-call",)
        yield ("throw-in",) if not place else ("no-help",) if partners else ("one-on-two",)
    elif not against_dealer:
        yield "partner-may-take" if place else "even-with", table.up
    else:
        if partners and place == 3 and worth >= _TEMPTING - 2:
            yield "third-seat", table.up
        yield ("lie-in-wait",) if worth >= _TEMPTING + 2 else ("gives-trump", table.up)
