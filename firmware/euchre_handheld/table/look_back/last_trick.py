"""The last finished trick, in the order it was played."""

from ...graphics.canvas import BOLD, CENTRE
from ...graphics.cardface import SUIT_SIGNS
from ...graphics.colours import MINT
from ...ui.card_row import add_cards
from .session_pages import SessionPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.flow import Flow


class LastTrick(SessionPages):
    font = "symbols"

    def lay_out(self, flow: "Flow") -> None:
        table, say = self.session.hand.table, self.say
        end = len(table.plays) // table.active * table.active
        winner = table.players[end] if end < len(table.plays) else table.winner
        seats, cards = table.players[end - table.active : end], table.plays[end - table.active : end]
        names, colours = [self.name(seat) for seat in seats], self.app.settings.four_colours
        add_cards(flow, cards, names, colours, table.trump, cards[seats.index(winner)])
        flow.text(say("took", self.name(winner)), BOLD, CENTRE, space=10)
        flow.text(say("led", names[0], SUIT_SIGNS[table.trump]), align=CENTRE, ink=MINT)
