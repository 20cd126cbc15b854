"""Plays a deal up to a position that may show a habit. Normal plays, being many times as quick as Expert."""

from euchre.actions import PASS
from euchre.cards import ACES, JACK, NONE, beating, count, left_bower, mask_of, suit_cards
from euchre.coach import habit_numbers as h
from euchre.game import Game
from euchre.table import BIDDING, DISCARDING, PLAYING

from ..game.computers import NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules
    from euchre.view import View

    from ..game.computers import Computers

_NO_GAMES_DEAL = 255  # as a count of redeals, so that a puzzle never shows the cards of a game with the same seed


def candidate(
    computers: "Computers", rules: "Rules", seed: int, number: int, habit: int, variety: int
) -> "Game | None":
    """The deal is played at a score of its own. `variety` picks among the positions of one habit."""
    score = [(seed % 9973 + number * step) % 101 * rules.target // 101 for step in (37, 59, 71)[: rules.sides]]
    game = Game(rules, seed, number=number, redeals=_NO_GAMES_DEAL, score=score)
    hand, table = game.hand, game.hand.table
    while not table.decided():
        view = hand.view(score)
        if len(view.legal) > 1 and (_is_a_bid(view, habit) if habit < h.DISCARDS else _is_a_card(view, habit, variety)):
            if habit >= h.DISCARDS or len(hand.actions) >= number % rules.seats:  # each seat has its turn to be first
                return game
        elif table.phase != BIDDING if habit < h.DISCARDS else table.plays and habit <= h.OPENING_LEADS:
            return None
        hand.apply(computers.choose(NORMAL, view))
    return None


def _is_a_bid(view: "View", habit: int) -> bool:
    table = view.table
    if table.phase != BIDDING:
        return False
    cards = view.cards | (table.round == 1 and view.seat == table.dealer) << table.up
    # One for a trump or a side ace, and one more for a bower.
    worths = [
        count(cards & (suit_cards(suit, suit) | ACES))
        + (cards >> left_bower(suit) & 1)
        + (cards >> suit * 6 + JACK & 1)
        for suit in range(4)
    ]
    offered = sorted([worths[suit] for suit in range(4) if (suit == table.up_suit) == (table.round == 1)])
    if habit == h.MISSED_NEXT:
        return table.round == 2 and not table.allies(view.seat, table.dealer) and 2 <= worths[3 - table.up_suit] <= 4
    if habit == h.WRONG_SUITS:
        return table.round == 2 and offered[1] >= max(3, offered[2] - 1)
    if habit >= h.MISSED_LONERS:
        return offered[-1] >= 5 and view.needs() > 2
    return PASS in view.legal and 3 <= offered[-1] <= 4


def _is_a_card(view: "View", habit: int, variety: int) -> bool:
    table = view.table
    if habit == h.DISCARDS or table.phase != PLAYING:
        return habit == h.DISCARDS and table.phase == DISCARDING
    if habit == h.OPENING_LEADS:  # a quarter are the makers', and a quarter against a loner
        making, against_a_loner = table.allies(view.seat, table.maker), variety % 4 == 1 and table.rules.seats == 4
        return not table.plays and (making if not variety % 4 else not making and table.alone == against_a_loner)
    if habit == h.LATER_LEADS or table.led == NONE:
        return habit == h.LATER_LEADS and table.led == NONE and sum(table.tricks) > variety % 2
    winners = count(mask_of(view.legal) & beating(table.best, table.trump))
    return sum(table.tricks) >= variety % 3 and (not winners) == (habit == h.WRONG_KEEPS)
