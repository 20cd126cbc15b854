"""What the seat to act knows. This is all that a computer player is given."""

from .actions import ORDER, ORDER_ALONE, is_alone, is_card
from .cards import JOKER, NONE, above, cards_in, suit_cards, suit_of
from .table import Table


class View:
    """Shares the hand's table, so it holds good until the next action."""

    def __init__(self, table: Table, cards: int, discard: int, score: list[int]) -> None:
        self.table = table
        self.seat = table.turn
        self.cards = cards
        self.discard = discard  # NONE unless this seat made it
        self.score = score  # this seat's side first, then clockwise
        self.legal = table.legal(cards)
        known = cards | table.played | (0 if discard == NONE else 1 << discard)
        if not table.picked_up:
            known |= 1 << table.up
        self.outstanding = (1 << JOKER + table.rules.joker) - 1 & ~known  # what others may still hold

    def needs(self, side: int = 0) -> int:
        """The points that a side, counted from this seat's own, lacks to reach the target."""
        return max(1, self.table.rules.target - self.score[side])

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
        sets: dict[int, int] = {}
        for card in self.legal:
            if is_card(card):
                standing = (above(card, table.trump) & rivals) << 2 | suit_of(card, table.trump)
                sets[standing] = sets.get(standing, 0) | 1 << card
        return sorted(sets.values())

    def sensible(self) -> list[int]:
        """The legal actions, less going alone by choice where that can gain nothing.

        Either two points win the game, or an opponent would pick up a trump that this hand cannot top.
        """
        legal, table = self.legal, self.table
        if is_card(legal[0]):
            return legal
        given_away = ORDER_ALONE in legal and not table.allies(self.seat, table.dealer)
        if self.needs() > 2 and (not given_away or self.cards & above(table.up, table.up_suit)):
            return legal
        forced = ORDER_ALONE in legal and ORDER not in legal
        return [action for action in legal if not is_alone(action) or (forced and action == ORDER_ALONE)]
