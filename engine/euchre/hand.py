"""One hand: a deal, and the actions taken on it."""

from .actions import is_card
from .cards import NONE
from .rules import Rules
from .table import DISCARDING, Table
from .view import View


class IllegalActionError(ValueError):
    """The rules do not allow that action now."""


class Hand:
    def __init__(self, rules: Rules, dealer: int, dealt: list[int], up: int) -> None:
        """`dealt` has each seat's five cards as a mask."""
        self.table = Table(rules, dealer, up)
        self.dealt = dealt
        self.held = list(dealt)
        self.discard = NONE
        self.actions: list[int] = []

    def legal(self) -> list[int]:
        return self.table.legal(self.held[self.table.turn])

    def apply(self, action: int) -> None:
        """Takes an action for the seat to act. An illegal one raises and changes nothing."""
        table = self.table
        if action not in self.legal():
            raise IllegalActionError(f"seat {table.turn} may not take action {action} now")
        if is_card(action):
            self.held[table.turn] &= ~(1 << action)
        if table.phase == DISCARDING:
            self.discard = action
        self.actions.append(action)
        table.advance(action)
        if table.phase == DISCARDING:
            self.held[table.dealer] |= 1 << table.up

    def view(self, score: list[int]) -> View:
        """The view of the seat to act. `score` is by side, seat 0's first."""
        table = self.table
        side = table.turn % table.rules.sides
        discard = self.discard if table.turn == table.dealer else NONE
        return View(table, self.held[table.turn], discard, score[side:] + score[:side])

    def rewound(self, length: int = 0) -> "Hand":
        """A new hand: this deal after its first `length` actions."""
        table = self.table
        hand = Hand(table.rules, table.dealer, self.dealt, table.up)
        for action in self.actions[:length]:
            hand.apply(action)
        return hand
