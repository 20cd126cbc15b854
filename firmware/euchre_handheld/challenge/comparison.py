"""Tells a challenge's deal as the player played it, and the same deal as Expert did."""

from ..graphics.canvas import BOLD, CENTRE
from ..graphics.colours import MINT
from ..ui import deeds
from ..ui.texts import Words
from .deals import net, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from ..ui.flow import Flow
    from ..ui.page import Page
    from .attempt import Attempt


def add_comparison(screen: "Page", flow: "Flow", attempt: "Attempt", tables: "tuple[Table, Table]") -> None:
    """`tables` are the player's and Expert's."""
    say, space = Words(screen.app.settings.language, deeds.SECTION, screen.say), 0 if flow.wide else 8
    lead, (own, experts) = net(tables[0]) - net(tables[1]), attempt.totals()
    flow.text(say("better" if lead > 0 else "worse" if lead else "same", abs(lead)), BOLD, CENTRE)
    for place, table in enumerate(tables):
        name = say("level2" if place else "you")
        maker = say("seat" + str(table.maker)) if table.maker else name
        story = deeds.outcome(say, table, maker, not place and not table.maker % 2)
        flow.text(say("scored", name, signed(net(table))), align=CENTRE, space=space)
        if not screen.brief:
            flow.text(story, align=CENTRE, ink=MINT, space=0)
    flow.text(say("so-far", signed(own + net(tables[0])), signed(experts + net(tables[1]))), align=CENTRE, space=space)
