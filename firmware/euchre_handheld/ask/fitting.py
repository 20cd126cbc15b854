"""Deals the unseen cards so that Normal, in the other seats, would have passed as often as they did."""

from euchre.actions import PASS
from euchre.dealing import shuffled

from ..game.computers import NORMAL
from .question import dealt, unseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from euchre.hand import Hand

    from ..app import App
    from ..game.session import Session
    from .question import Question

_MOST_TRIES = 400


def fitting(app: "App", question: "Question", session: "Session") -> "Generator[int, None, Hand]":
    """Returns the hand at the player's turn. If no deal is found that fits, it is the nearest.

    Against some hands hardly any shuffle fits, so two cards are swapped at a time, unless that fits worse.
    """
    seed, deck, best, fewest = app.new_seed(), unseen(question), session.hand, len(session.log) + 1
    for number in range(_MOST_TRIES):
        order = shuffled(len(deck), f"{seed} {number}")
        trial = deck[:] if number else [deck[at] for at in order]
        trial[order[0]], trial[order[1]] = trial[order[1]], trial[order[0]]
        hand, misfits = dealt(question, trial), 0
        for _ in session.log:
            if hand.table.turn and misfits <= fewest:
                misfits += app.computers.choose(NORMAL, hand.view(session.game.score_before)) != PASS
            hand.apply(PASS)
        if misfits <= fewest:
            deck, best, fewest = trial, hand, misfits
        if not fewest:
            break
        yield 0
    return best
