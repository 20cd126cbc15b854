"""Every call of this hand so far."""

from euchre.actions import PASS
from euchre.table import Table

from ...graphics.canvas import BOLD, CENTRE, LEFT, SMALL
from ...graphics.colours import GOLD, MINT, PAPER
from ...ui.bars import BAR
from ...ui.names import bid_text
from ...ui.pages import MARGIN
from .session_pages import SessionPages


class Bidding(SessionPages):
    def put_page(self, page: int) -> str:
        table, say = self.session.hand.table, self.say
        seats = table.rules.seats
        column = (self.scene.width - 56) // 2
        top = BAR + (self.room() - 164) // 2
        self.add_label(say("up-card"), MARGIN, top + 3, 100, SMALL, LEFT, MINT)
        self.add_tiles([table.up], 56 + (column - 35) // 2, top)
        for place in range(seats):
            name = self.name((table.dealer + 1 + place) % seats)
            self.add_label(name, MARGIN, top + 55 + 22 * place, 48, SMALL, LEFT, MINT)
        replay = Table(table.rules, table.dealer, table.up)
        for number in (1, 2):
            self.add_label(say("round", number), 56 + (number - 1) * column, top + 32, column, SMALL, CENTRE, MINT)
        for bid in table.bids:
            if replay.maker < 0:
                x, y = 56 + (replay.round - 1) * column, top + 52 + 22 * ((replay.turn - table.dealer - 1) % seats)
                self.add_label(
                    bid_text(say, table, replay.turn, bid), x, y, column, BOLD, CENTRE, PAPER if bid == PASS else GOLD
                )
            replay.advance(bid)
        if table.lone_defender >= 0:
            self.add_paragraph(say("lone-defender", self.name(table.lone_defender)), top + 144, CENTRE, GOLD)
        return say("bidding")
