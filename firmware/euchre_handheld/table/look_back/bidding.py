"""Every call of this hand so far."""

from euchre.table import Table

from ...graphics.canvas import CENTRE
from ...graphics.cardface import card_name
from ...ui.figures import add_figures
from ...ui.names import bid_text
from .session_pages import SessionPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.flow import Flow


class Bidding(SessionPages):
    def lay_out(self, flow: "Flow") -> None:
        table, say = self.session.hand.table, self.say
        seats, replay = table.rules.seats, Table(table.rules, table.dealer, table.up)
        flow.text(say("up-was", self.name(table.dealer), card_name(table.up)), align=CENTRE)
        rows = [[self.name((table.dealer + 1 + place) % seats)] for place in range(seats)]
        for at, bid in enumerate(table.bids):
            if replay.maker < 0:
                rows[at % seats].append(bid_text(say, table, replay.turn, bid))
            replay.advance(bid)
        if table.bids:
            add_figures(flow, [say("player")] + [say("round", at) for at in range(1, len(rows[0]))], rows)
        else:
            flow.text(say("no-bids"), align=CENTRE)
        if table.went_under >= 0:
            flow.text(say("went-under", self.name(table.went_under)), align=CENTRE)
        if table.lone_defender >= 0:
            flow.text(say("lone-defender", self.name(table.lone_defender)), align=CENTRE)
