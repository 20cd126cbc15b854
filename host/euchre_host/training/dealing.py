"""What training's hands are played with: rules, scores, cards, and who sits where."""

import numpy as np

from euchre.cards import JOKER

from . import fast_rules as r
from .jit import Ints, jit

# A stranger has Expert's networks but none of its habits: a good player whom Expert cannot read exactly. A careless
# seat blunders, and is then studied as Expert would play on, since the coach is asked about such positions too.
EXPERT, CARELESS, STRANGER, ORDINARY = range(4)
_PARTNERS, _OPPONENTS = (0.68, 0, 0.05, 0.27), (0.35, 0, 0.35, 0.3)
_CARELESS_SHARE = 0.12
_IN_CUTTHROAT = (0.45, 0, 0.1, 0.45)  # for each other seat: at the table, one of them is always a person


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
        states[:, r.LEFT_LEADS], states[:, r.MAY_DEFEND] = sometimes(0.08), sometimes(0.08)
        for rule in r.PARTNERS_BEST, r.LONER_RISKS_4, r.SUPER_EUCHRE:
            states[:, rule] = sometimes(0.04)
    for rule in r.FARMERS_HAND, r.MAY_GO_UNDER, r.MUST_HOLD_TRUMP, r.ACE_NO_FACE:
        states[:, rule] = sometimes(0.04)
    any_score, endgame = chance.integers(1, 11, (hands, 3)), chance.integers(1, 5, (hands, 3))
    later = np.where(sometimes(0.25)[:, None], endgame, any_score)
    states[:, r.NEEDS : r.NEEDS + 3] = np.where(sometimes(0.3)[:, None], 10, later)
    states[:, r.DEALER] = chance.integers(seats, size=hands)
    return states


def standard(chance: np.random.Generator, seats: int, hands: int) -> Ints:
    """Standard with stick the dealer, at 0-0."""
    states = np.zeros((hands, r.STATE_SIZE), np.int64)
    states[:, r.SEATS], states[:, r.SIDES], states[:, r.STICK] = seats, 2, 1
    states[:, r.NEEDS : r.NEEDS + 3] = 10
    states[:, r.DEALER] = chance.integers(seats, size=hands)
    return states


def seating(chance: np.random.Generator, seats: int, hands: int) -> Ints:
    """Seat 0 is always studied."""
    kinds = np.full((hands, 4), EXPERT)
    kinds[:, 0] = np.where(chance.random(hands) < _CARELESS_SHARE, CARELESS, EXPERT)
    if seats == 3:
        kinds[:, 1:3] = chance.choice(4, (hands, 2), p=_IN_CUTTHROAT)
    else:
        kinds[:, 1] = chance.choice(4, hands, p=_OPPONENTS)
        kinds[:, 2] = chance.choice(4, hands, p=_PARTNERS)
        kinds[:, 3] = np.where(chance.random(hands) < 0.85, kinds[:, 1], EXPERT)
    return kinds


def decks(chance: np.random.Generator, hands: int) -> Ints:
    return chance.permuted(np.tile(np.arange(JOKER + 1), (hands, 1)), axis=1)


@jit
def deal(state: Ints, deck: Ints) -> None:
    dealt, up = 0, 0
    for card in deck:
        if card == JOKER and not state[r.HAS_JOKER]:
            continue
        beyond = dealt - 5 * state[r.SEATS]
        if not beyond:
            up = card
        elif beyond <= 3:
            state[r.KITTY if beyond > 0 else r.HELD + dealt // 5] |= 1 << card
        dealt += 1
    r.begin(state, state[r.DEALER], up)
