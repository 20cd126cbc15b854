"""Finds bids and leads, in fresh deals, where one answer is clearly best."""

from euchre.actions import PASS
from euchre.cards import NONE
from euchre.game import Game
from euchre.points import MISTAKE
from euchre.table import BIDDING, PLAYING

from ..coach.grades import judging

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from euchre.rules import Rules
    from euchre.view import View

    from ..game.computers import Computers

_NORMAL = 1  # it plays up to the position, being many times as quick as Expert
_NO_GAMES_DEAL = 255  # as a count of redeals, so that a puzzle never shows the cards of a game with the same seed
_LAST_TRICK = 3  # of those whose leads are asked


def searching(
    computers: "Computers", rules: "Rules", seed: int, number: int, bids: bool
) -> "Generator[int, None, Game]":
    """Tries the deals from that number on. The game's hand is left at the puzzle."""
    passing = (seed + number * 157) % 251 < 100  # most clear bids are passes, which would make them easy to guess
    while True:
        game = Game(rules, seed, number=number, redeals=_NO_GAMES_DEAL)
        hand, table = game.hand, game.hand.table
        while table.phase == BIDDING if bids else not table.decided() and sum(table.tricks) < _LAST_TRICK:
            yield 0
            view = hand.view(game.score_before)
            if bids:  # each seat has its turn to be the first that is tried
                found = len(hand.actions) >= number % rules.seats and (yield from _teaches(computers, view, passing))
            else:
                found = table.phase == PLAYING and table.led == NONE and (yield from _teaches(computers, view, False))
            if found:
                return game
            hand.apply(computers.choose(_NORMAL, view))
        number += 1


def _teaches(computers: "Computers", view: "View", passing: bool) -> "Generator[int, None, bool]":
    """Whether every other answer is a mistake, and yet one of them is tempting."""
    best, costs, _ = yield from judging(computers, view)
    others = [cost for action, cost in costs.items() if action != best]
    return bool(others) and (best == PASS) == passing and MISTAKE <= min(others) <= (2 if passing else 3) * MISTAKE
