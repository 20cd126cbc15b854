"""Actions and their costs, in words."""

from euchre.actions import is_card
from euchre.points import POINT

from ..graphics.cardface import card_name
from ..ui.names import bid_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from ..ui.texts import Words


def action_text(say: "Words", table: "Table", seat: int, action: int) -> str:
    return card_name(action) if is_card(action) else bid_text(say, table, seat, action)


def points(say: "Words", cost: int, hands: int = 1) -> str:
    """A cost as a number of points."""
    return say("decimal", *divmod((100 * cost // hands + POINT // 2) // POINT, 100))
