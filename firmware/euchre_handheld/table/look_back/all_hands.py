"""After a hand: every seat's cards as they were dealt, and the undealt ones."""

from euchre.cards import JOKER, NONE

from ...graphics.canvas import CENTRE, LEFT, SMALL
from ...graphics.cardface import card_name, sorted_cards
from ...graphics.colours import MINT
from ...ui.bars import BAR
from ...ui.pages import TILE_PITCH
from .session_pages import SessionPages


class AllHands(SessionPages):
    section = "table/results"

    def put_page(self, page: int) -> str:
        hand, say = self.session.hand, self.say
        table = hand.table
        trump = table.up_suit if table.trump == NONE else table.trump
        undealt = (1 << JOKER + table.rules.joker) - 1 - sum(hand.dealt)
        kitty = [table.up] + sorted_cards(undealt - (1 << table.up), trump)
        rows = [(self.name(seat), sorted_cards(cards, trump)) for seat, cards in enumerate(hand.dealt)]
        rows += [("" if first else say("undealt"), kitty[first : first + 5]) for first in range(0, len(kitty), 5)]
        pitch = min(40, (self.room() - 30) // len(rows))
        x, y = (self.scene.width - 48 - 5 * TILE_PITCH) // 2, BAR + (self.room() - 16 - pitch * len(rows)) // 2
        for name, cards in rows:
            self.add_label(name, x, y + 4, 47, SMALL, LEFT, MINT)
            self.add_tiles(cards, x + 49, y, table.up)
            y += pitch
        note = say("up-was", card_name(table.up))
        if hand.discard != NONE:
            note += say("discard-was", card_name(hand.discard))
        self.add_paragraph(note, y - 2, CENTRE, MINT)
        return say("all-hands")
