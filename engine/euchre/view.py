"""What the seat to act knows. This is all that a computer player is given."""

from .cards import JOKER, NONE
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
