"""What the seat to act knows. This is all that a computer player is given."""

from .actions import DEFEND_ALONE, OFFERS, ORDER, ORDER_ALONE, PASS, is_alone, is_card
from .cards import JOKER, NONE, above, cards_in, mask_of, suit_cards, suit_of
from .table import Table


class View:
    """Shares the hand's table, so it holds good until the next action."""

    def __init__(self, table: Table, cards: int, discard: int, score: list[int], buried: int = 0) -> None:
        self.table = table
        self.seat = table.turn
        self.cards = cards
        self.discard = discard  # NONE unless this seat made it
        self.buried = buried  # the other cards that this seat has put out of play
        self.score = score  # this seat's side first, then clockwise
        self.legal = table.legal(cards)
        known = cards | buried | table.played | (0 if discard == NONE else 1 << discard)
        if not table.picked_up:
            known |= 1 << table.up
        self.outstanding = (1 << JOKER + table.rules.joker) - 1 & ~known  # what others may still hold

    def needs(self, side: int = 0) -> int:
        """The points that a side, counted from this seat's own, lacks to reach the target.

        In a round of fixed length every point counts alike, as at the start of a game.
        """
        rules = self.table.rules
        return 10 if rules.deals else max(1, rules.target - self.score[side])

    def may_hold(self, seat: int) -> int:
        """The cards that another seat could have, going by what has been seen."""
        table = self.table
        if table.out >> seat & 1:
            return 0
        cards = self.outstanding & ~table.voids[seat]
        return cards if seat == table.dealer else cards & ~(1 << table.up)

    def enemy_trumps(self) -> int:
        """The trumps that the other side could have."""
        table, cards = self.table, 0
        for seat in range(table.rules.seats):
            if not table.allies(seat, self.seat):
                cards |= self.may_hold(seat)
        return cards & suit_cards(table.trump, table.trump)

    def masters(self) -> int:
        """The cards held that nobody else can top in their suit."""
        cards = 0
        for card in cards_in(self.cards):
            if not above(card, self.table.trump) & self.outstanding:
                cards |= 1 << card
        return cards

    def equals(self) -> list[int]:
        """The legal cards in sets, each of cards that must win and lose the same tricks. Empty for a call."""
        table = self.table
        rivals = 0 if table.led == NONE else 1 << table.best
        for seat in range(table.rules.seats):
            if seat != self.seat:
                rivals |= self.may_hold(seat)
        sets, trump = [], table.trump
        rest = mask_of(self.legal) if is_card(self.legal[0]) else 0
        for card in self.legal:
            if rest >> card & 1:
                equals = rest & suit_cards(suit_of(card, trump), trump)
                for other in self.legal if equals & equals - 1 else ():
                    if other > card and equals >> other & 1 and (above(card, trump) ^ above(other, trump)) & rivals:
                        equals ^= 1 << other
                sets.append(equals)
                rest ^= equals
        return sets

    def sensible(self) -> list[int]:
        """The legal cards or calls, less going alone by choice where that can gain nothing.

        Two points win the game, a euchre scores 4 anyway, or an opponent would pick up a trump that cannot be topped.
        """
        legal, table = self.legal, self.table
        if is_card(legal[0]):
            return legal
        if DEFEND_ALONE in legal and table.rules.euchred_loner_scores_4:
            return [PASS]
        legal = [action for action in legal if action not in OFFERS]
        given_away = ORDER_ALONE in legal and not table.allies(self.seat, table.dealer)
        if self.needs() > 2 and (not given_away or self.cards & above(table.up, table.up_suit)):
            return legal
        forced = ORDER_ALONE in legal and ORDER not in legal
        return [action for action in legal if not is_alone(action) or (forced and action == ORDER_ALONE)]
