"""Where a seat stands as it leads."""

from ..actions import CALL
from ..cards import count, suit_cards, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact


def standing(view: "View", card: int) -> "Fact":
    table = view.table
    opponents = [seat for seat in range(table.rules.seats) if not table.allies(seat, view.seat) and view.may_hold(seat)]
    trumps = min(count(view.enemy_trumps()), len(opponents) * count(view.cards))
    if not trumps:
        return ("trump-gone",)
    if view.seat == table.maker:
        return "you-made", str(trumps)
    if table.allies(view.seat, table.maker):
        return "partner-made", str(trumps), CALL + table.trump
    if table.alone:
        return ("against-loner",)
    side_lead = view.cards & suit_cards(table.trump, table.trump) and suit_of(card, table.trump) != table.trump
    return ("hold-trump",) if side_lead else ("they-made", str(trumps))
