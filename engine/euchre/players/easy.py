"""Easy: a beginner who bids on trump length, leads high cards and counts nothing."""

from ..actions import CALL, CALL_ALONE, ORDER, ORDER_ALONE, PASS
from ..cards import LEFT_BOWER, NONE, cards_in, mask_of, power, suit_cards
from ..maxims import by_house_rule, lowest, plain_card, sensible
from ..table import BIDDING, DEFENDING, PLAYING
from ..view import View

_TO_CALL, _TO_GO_ALONE, _FOR_PARTNERS_BEST = 7, 12, 3


def choose(view: View) -> int:
    table = view.table
    if (action := by_house_rule(view)) != NONE:
        return action
    if table.phase == BIDDING:
        return _bid(view)
    if table.phase == DEFENDING:
        return PASS
    return plain_card(view) if table.phase == PLAYING else lowest(mask_of(view.legal), table.trump)


def _bid(view: View) -> int:
    table, legal = view.table, sensible(view)
    if len(legal) == 1:
        return legal[0]
    if table.round == 1:
        cards = view.cards | (1 << table.up if view.seat == table.dealer else 0)
        worth, call, alone = _worth(cards, table.up_suit), ORDER, ORDER_ALONE
    else:
        worth, suit = max((_worth(view.cards, suit), suit) for suit in range(4) if CALL + suit in legal)
        call, alone = CALL + suit, CALL_ALONE + suit
    if worth + table.rules.partners_best * _FOR_PARTNERS_BEST >= _TO_GO_ALONE and alone in legal:
        return alone
    return call if call in legal and (worth >= _TO_CALL or PASS not in legal) else PASS


def _worth(cards: int, trump: int) -> int:
    """Two for a trump and three for a bower."""
    return sum(2 + (power(card, trump) >= LEFT_BOWER) for card in cards_in(cards & suit_cards(trump, trump)))
