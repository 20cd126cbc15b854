"""The last finished trick, in the order it was played."""

from ...graphics.canvas import BOLD, CENTRE, SMALL
from ...graphics.cardface import CHOSEN, PLAIN, SUIT_SIGNS, WIDTH, card_item
from ...graphics.colours import GOLD, MINT
from ...ui.bars import BAR
from ...ui.names import is_you
from .session_pages import SessionPages


class LastTrick(SessionPages):
    font = "symbols"

    def put_page(self, page: int) -> str:
        table, say, width = self.session.hand.table, self.say, self.scene.width
        end = len(table.plays) // table.active * table.active
        winner = table.players[end] if end < len(table.plays) else table.winner
        x, y = (width - 56 * table.active) // 2, BAR + self.room() // 2 - 70
        for at in range(end - table.active, end):
            seat = table.players[at]
            self.add_label(self.name(seat), x, y, 56, SMALL, CENTRE, MINT)
            look = CHOSEN if seat == winner else PLAIN
            self.add(card_item(table.plays[at], x + (56 - WIDTH) // 2, y + 20, self.app.settings.four_colours, look))
            x += 56
        text = say("you-took" if is_you(self.session, winner) else "took", self.name(winner))
        self.add_label(text, 0, y + 98, width, BOLD, CENTRE, GOLD)
        leader = self.name(table.players[end - table.active])
        self.add_label(say("led", leader, SUIT_SIGNS[table.trump]), 0, y + 122, width, SMALL, CENTRE, MINT)
        return say("last-trick")
