"""Why to play a card that does not take the lead in the trick."""

from ..cards import beating, mask_of
from . import keeping
from .counting import mate, still_to_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def scene(view: "View", _card: int) -> "Fact":
    table = view.table
    winners = beating(table.best, table.trump)
    if table.allies(view.seat, table.winner):
        safe = not any(view.may_hold(seat) & winners for seat in still_to_play(view, False))
        return "mate-has-it" if safe else "mate-leads", mate(view), table.best
    if not mask_of(view.legal) & winners:
        return "out-of-reach", table.best
    if any(view.may_hold(seat) & winners for seat in still_to_play(view, True)):
        return "leave-to-mate", mate(view), table.best
    return "duck", table.best


def facts(view: "View", card: int, rivals: list[int]) -> "Iterator[Fact]":
    return keeping.facts(view, card, rivals)
