"""Brings a hand back from its record in the history."""

from euchre.game import Game

from ..store.history import PastHand
from .session import Session


def revived(record: bytes) -> Session | None:
    """A session of its own, with the record's actions taken. None if the rules do not allow them."""
    past = PastHand(record)
    rules = past.rules
    if not 0 < past.people < 1 << rules.seats:
        return None
    try:
        game = Game(rules, past.seed, number=past.number, redeals=past.redeals, score=past.score_before[: rules.sides])
        session = Session(game, past.opponents, past.partner, past.people)
        session.use(game.hand, past.log)
    except ValueError:
        return None
    return session
