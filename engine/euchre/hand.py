"""One hand: a deal, and the actions taken on it."""

from .actions import is_card
from .cards import NONE
from .rules import Rules
from .table import DISCARDING, GIVING, GOING_UNDER, SHEDDING, Table
from .view import View


class IllegalActionError(ValueError):
    """The rules do not allow that action now."""


class Hand:
    def __init__(self, rules: Rules, dealer: int, dealt: list[int], up: int, kitty: int = 0) -> None:
        """`dealt` has each seat's five cards as a mask, and `kitty` the three that a seat gets by going under."""
        self.table = Table(rules, dealer, up)
        self.dealt, self.kitty = dealt, kitty
        self.held = list(dealt)
        self.discard = NONE
        self.buried = [0] * rules.seats  # what each seat has put out of play, the dealer's discard aside
        self.actions: list[int] = []

    def legal(self) -> list[int]:
        return self.table.legal(self.held[self.table.turn])

    def apply(self, action: int) -> None:
        """Takes an action for the seat to act. An illegal one raises and changes nothing."""
        table = self.table
        if action not in self.legal():
            raise IllegalActionError(f"seat {table.turn} may not take action {action} now")
        seat, phase = table.turn, table.phase
        if is_card(action):
            self.held[seat] &= ~(1 << action)
        if phase == DISCARDING:
            self.discard = action
        elif phase in (GOING_UNDER, SHEDDING):
            self.buried[seat] |= 1 << action
        self.actions.append(action)
        table.advance(action)
        if table.phase == DISCARDING:
            self.held[table.dealer] |= 1 << table.up
        elif phase == GIVING:
            self.held[table.maker] |= 1 << action
        elif phase == GOING_UNDER != table.phase:
            self.held[seat] |= self.kitty

    def view(self, score: list[int]) -> View:
        """The view of the seat to act. `score` is by side, seat 0's first."""
        table = self.table
        side = table.turn % table.rules.sides
        discard = self.discard if table.turn == table.dealer else NONE
        return View(table, self.held[table.turn], discard, score[side:] + score[:side], self.buried[table.turn])

    def rewound(self, length: int = 0) -> "Hand":
        """A new hand: this deal after its first `length` actions."""
        table = self.table
        hand = Hand(table.rules, table.dealer, self.dealt, table.up, self.kitty)
        for action in self.actions[:length]:
            hand.apply(action)
        return hand
