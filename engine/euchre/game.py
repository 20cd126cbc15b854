"""A game: fair, repeatable deals, and the score.

Saves and game codes hold only the seed, so the shuffle must never change.
"""

from hashlib import sha256

from .actions import REDEAL
from .cards import JOKER, NONE, mask_of
from .hand import Hand
from .rules import Rules
from .scoring import is_over, winner
from .table import OVER

SEED_LIMIT = 0x3FFFFFFF  # the highest seed: 30 bits


def _shuffled(size: int, label: str) -> list[int]:
    """A Fisher-Yates shuffle of range(size), on bytes drawn from SHA-256 of the label."""
    deck = list(range(size))
    digest = label.encode()
    while size > 1:
        digest = sha256(digest).digest()
        for byte in digest:
            if size > 1 and byte < 256 - 256 % size:  # a higher byte would favour the first places
                pick = byte % size
                size -= 1
                deck[pick], deck[size] = deck[size], deck[pick]
    return deck


def deal(rules: Rules, seed: int, number: int, redeals: int = 0) -> Hand:
    """A game's deal, counting from 0. It depends on nothing that was played."""
    seats = rules.seats
    first_dealer = _shuffled(seats, f"dealer {seed}")[0]
    deck = _shuffled(JOKER + rules.joker, f"deal {seed} {number} {redeals}")
    dealt = [mask_of(deck[seat * 5 : seat * 5 + 5]) for seat in range(seats)]
    up, kitty = deck[seats * 5], mask_of(deck[seats * 5 + 1 : seats * 5 + 4])
    return Hand(rules, (first_dealer + number) % seats, dealt, up, kitty)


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
        self.hand = deal(rules, seed, number, redeals)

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
        self.hand = deal(self.rules, self.seed, self.number, self.redeals)
