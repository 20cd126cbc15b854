"""Fair, repeatable deals. Saves and game codes hold only the seed, so the shuffle must never change."""

from hashlib import sha256

from .cards import JOKER, mask_of
from .hand import Hand
from .rules import Rules


def shuffled(size: int, label: str) -> list[int]:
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
    first_dealer = shuffled(seats, f"dealer {seed}")[0]
    deck = shuffled(JOKER + rules.joker, f"deal {seed} {number} {redeals}")
    dealt = [mask_of(deck[seat * 5 : seat * 5 + 5]) for seat in range(seats)]
    up, kitty = deck[seats * 5], mask_of(deck[seats * 5 + 1 : seats * 5 + 4])
    return Hand(rules, (first_dealer + number) % seats, dealt, up, kitty)
