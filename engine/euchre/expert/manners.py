"""Expert's partner is a person. A play that a person takes for a blunder must gain more than its cost here.

Any change needs the same change in the trainer's twin of this file.
"""

from ..actions import ORDER, PASS, REDEAL, is_alone, makes_trump, suit_made
from ..cards import ACE, JACK, NONE, beating, count, left_bower, mask_of, power, suit_cards, suit_of
from ..maxims import lowest, masters
from ..points import POINT
from ..table import PLAYING
from ..view import View

ALONE_COST = POINT * 22 // 100  # nobody likes to sit out
CANADIAN_COST = POINT // 16  # that rule forces some more loners, so it asks this much again
PARTNERS_BEST_COST = POINT // 4  # and so does this, or a person would sit out most hands
REDEAL_COST = -POINT // 2  # people expect a hand that may be thrown in to be thrown in
SURPRISE_COST = POINT // 8
PROHIBITIVE_COST = POINT * 16
WASTE_COST = POINT // 8
SLIGHT_COST = POINT // 32  # no more than the networks' noise

# The surprises
OPENS_TRUMP, TRUMPS_ACE, TURNS_DOWN_BOWERS, CALLS_WITHOUT_TRUMP = range(1, 5)


def surprise(view: View, action: int) -> int:
    """Which surprise the action is, or 0."""
    table, cards = view.table, view.cards
    if action == PASS:
        offered = table.round == 1 and table.trump == NONE and view.seat == table.dealer and table.up % 6 == JACK
        return TURNS_DOWN_BOWERS if offered and cards >> left_bower(table.up_suit) & 1 else 0
    if makes_trump(action):
        suit = suit_made(action, table.up_suit)
        return 0 if cards & suit_cards(suit, suit) else CALLS_WITHOUT_TRUMP
    trump = table.trump
    if table.phase != PLAYING or suit_of(action, trump) != trump or not cards & ~suit_cards(trump, trump):
        return 0
    if not table.plays:
        return 0 if table.allies(view.seat, table.maker) else OPENS_TRUMP
    ace_wins = table.led != NONE and power(table.best, trump) == ACE
    return TRUMPS_ACE if ace_wins and table.allies(view.seat, table.winner) else 0


def _may_donate(view: View, action: int) -> bool:
    """Whether ordering up to be euchred keeps a side that is about to win from losing to a loner."""
    table = view.table
    against_dealer = table.rules.seats == 4 and not table.allies(view.seat, table.dealer)
    return action == ORDER and against_dealer and view.needs() <= 2 < view.needs(1) <= 4


def cost(view: View, action: int) -> int:
    """What the action must gain over one that costs nothing, in POINT to a point."""
    if action == REDEAL:
        return REDEAL_COST
    table = view.table
    kind = surprise(view, action)
    if kind == CALLS_WITHOUT_TRUMP and _may_donate(view, action):
        return 0
    if kind == CALLS_WITHOUT_TRUMP and not (table.round == 1 and view.seat == table.dealer):
        return PROHIBITIVE_COST  # with no up card to take, it loses points in simulation
    total = SURPRISE_COST if kind else 0
    if is_alone(action):
        rules = table.rules
        return total + ALONE_COST + rules.canadian_loner * CANADIAN_COST + rules.partners_best * PARTNERS_BEST_COST
    if table.led == NONE:
        return total
    trump = table.trump
    winners = beating(table.best, trump)
    if winners >> action & 1:
        return total or (SLIGHT_COST if _is_hasty(view, action) else 0)
    # A high card thrown away is a blunder or a private signal: an ace or trump, or one with a lower of its suit.
    losers = mask_of(view.legal) & ~winners
    if power(action, trump) < ACE:
        losers &= suit_cards(suit_of(action, trump), trump)
    if power(lowest(losers, trump), trump) == power(action, trump):
        return 0
    return SLIGHT_COST if count(view.cards) == 2 else WASTE_COST  # for the last trick, suit matters more than rank


def _is_hasty(view: View, card: int) -> bool:
    """Whether a defender's winning card takes a trick that is usually left to the other defender."""
    table = view.table
    if table.rules.seats == 3:
        return len(table.plays) % 3 == 2 and table.allies(view.seat, table.winner)
    if len(table.plays) != 13 or table.out or table.makers_tricks() != 2 or table.allies(view.seat, table.maker):
        return False
    # Second to trick four, ruffing with the top trump leaves a loser to lead, and a euchre needs both tricks.
    return suit_of(card, table.trump) != table.led and masters(view) == 1 << card
