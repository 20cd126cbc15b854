"""After a hand: every seat's cards as they were dealt, and the kitty."""

from euchre.actions import GO_UNDER
from euchre.cards import JOKER, NONE, cards_in

from ...graphics.canvas import CENTRE
from ...graphics.cardface import SUIT_SIGNS, card_name, sorted_cards
from ...ui.card_row import add_tiles
from .session_pages import SessionPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.flow import Flow


class AllHands(SessionPages):
    def lay_out(self, flow: "Flow") -> None:
        hand, say, colours = self.session.hand, self.say, self.app.settings.four_colours
        table = hand.table
        trump = table.up_suit if table.trump == NONE else table.trump
        undealt = (1 << JOKER + table.rules.joker) - 1 - sum(hand.dealt)
        kitty = [table.up] + sorted_cards(undealt - (1 << table.up), trump)
        for seat, cards in enumerate(hand.dealt):
            add_tiles(flow, self.name(seat), sorted_cards(cards, trump), colours)
        for first in range(0, len(kitty), 5):
            add_tiles(flow, "" if first else say("kitty"), kitty[first : first + 5], colours)
        story = [say("up-was", self.name(table.dealer), card_name(table.up))]
        if table.went_under != NONE:
            at = hand.actions.index(GO_UNDER) + 1
            swapped = (" ".join(map(card_name, cards)) for cards in (hand.actions[at : at + 3], cards_in(hand.kitty)))
            story.append(say("swapped", self.name(table.went_under), *swapped))
        if table.maker != NONE:
            story.append(say("was-alone" if table.alone else "was-made", self.name(table.maker), SUIT_SIGNS[trump]))
        story += [say("sat-out", self.name(seat)) for seat in range(table.rules.seats) if table.out >> seat & 1]
        if hand.discard != NONE:
            story.append(say("discard-was", self.name(table.dealer), card_name(hand.discard)))
        if table.alone and table.rules.partners_best:
            given, shed = map(card_name, hand.actions[-len(table.plays) - 2 : -len(table.plays)])
            story.append(say("best-was", self.name(table.maker), given, shed))
        flow.text(" ".join(story), align=CENTRE)
