"""A game: its hand, and the score."""

from .actions import REDEAL
from .cards import NONE
from .hand import Hand
from .rules import Rules
from .scoring import is_over, winner
from .table import OVER

SEED_LIMIT = 0x3FFFFFFF  # the highest seed: 30 bits


class Game:
    def __init__(
        self, rules: Rules, seed: int, *, number: int = 0, redeals: int = 0, score: list[int] | None = None
    ) -> None:
        if not 0 <= seed <= SEED_LIMIT:
            raise ValueError(f"a seed is a number from 0 to {SEED_LIMIT}")
        self.rules = rules
        self.seed = seed
        self.number = number
        self.redeals = redeals
        self.score_before = score or [0] * rules.sides  # as the hand was dealt
        self.hand = self._dealt()

    def _dealt(self) -> Hand:
        from .dealing import deal  # a tight heap keeps this class, and can free that

        return deal(self.rules, self.seed, self.number, self.redeals)

    def score(self) -> list[int]:
        """Each side's points, the hand included once it is over."""
        points = self.hand.table.points()
        return [before + points[side] for side, before in enumerate(self.score_before)]

    def _played(self) -> int:
        return self.number + (self.hand.table.phase == OVER and self.hand.table.maker != NONE)

    def over(self) -> bool:
        return is_over(self.rules, self.score(), self._played())

    def winner(self) -> int:
        """NONE while the game goes on, and after a round that is tied."""
        return winner(self.rules, self.score(), self._played())

    def next_hand(self) -> None:
        if self.hand.table.phase != OVER or self.over():
            raise ValueError("the hand is not over, or the game is")
        self.score_before = self.score()
        if self.hand.actions[-1] == REDEAL or (self.rules.deals and self.hand.table.maker == NONE):
            self.redeals += 1
        else:
            self.number, self.redeals = self.number + 1, 0
        self.hand = self._dealt()
