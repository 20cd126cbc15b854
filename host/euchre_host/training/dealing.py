"""What training's hands are played with: rules, scores, cards, and who sits where."""

import numpy as np

from euchre.cards import JOKER

from . import fast_rules as r
from .jit import Ints, jit

# A stranger has Expert's networks but none of its habits: a good player whom Expert cannot read exactly.
EXPERT, STRANGER, ORDINARY = range(3)
_PARTNERS, _OPPONENTS = (0.65, 0.05, 0.3), (0.25, 0.4, 0.35)
_IN_CUTTHROAT = (0.2, 0.1, 0.7)  # for each other seat: at the table, one of them is always a person


def settings(chance: np.random.Generator, seats: int, hands: int) -> Ints:
    """Rules and scores: all of them at times, and the common ones most."""

    def sometimes(share: float) -> Ints:
        return (chance.random(hands) < share).astype(np.int64)

    states = np.zeros((hands, r.STATE_SIZE), np.int64)
    states[:, r.SEATS], states[:, r.SIDES] = seats, 2 if seats == 4 else 3
    states[:, r.STICK] = sometimes(0.6)
    if seats == 4:
        states[:, r.HAS_JOKER] = sometimes(0.25)
        states[:, r.CANADIAN] = np.where(states[:, r.HAS_JOKER], sometimes(0.5), sometimes(0.08))
        states[:, r.LEFT_LEADS], states[:, r.MAY_DEFEND] = sometimes(0.1), sometimes(0.1)
    any_score, endgame = chance.integers(1, 11, (hands, 3)), chance.integers(1, 5, (hands, 3))
    later = np.where(sometimes(0.25)[:, None], endgame, any_score)
    states[:, r.NEEDS : r.NEEDS + 3] = np.where(sometimes(0.3)[:, None], 10, later)
    states[:, r.DEALER] = chance.integers(seats, size=hands)
    return states


def seating(chance: np.random.Generator, seats: int, hands: int) -> Ints:
    """Seat 0 is always Expert."""
    kinds = np.full((hands, 4), EXPERT)
    if seats == 3:
        kinds[:, 1:3] = chance.choice(3, (hands, 2), p=_IN_CUTTHROAT)
    else:
        kinds[:, 1] = chance.choice(3, hands, p=_OPPONENTS)
        kinds[:, 2] = chance.choice(3, hands, p=_PARTNERS)
        kinds[:, 3] = np.where(chance.random(hands) < 0.85, kinds[:, 1], EXPERT)
    return kinds


def decks(chance: np.random.Generator, hands: int) -> Ints:
    return chance.permuted(np.tile(np.arange(JOKER + 1), (hands, 1)), axis=1)


@jit
def deal(state: Ints, deck: Ints) -> None:
    dealt = 0
    for card in deck:
        if card == JOKER and not state[r.HAS_JOKER]:
            continue
        if dealt == 5 * state[r.SEATS]:
            r.begin(state, state[r.DEALER], card)
            return
        state[r.HELD + dealt // 5] |= 1 << card
        dealt += 1
