"""Ways of picking a card that the players share."""

from .cards import NONE, beating, cards_in, mask_of, power, suit_cards
from .view import View


def lowest(cards: int, trump: int) -> int:
    return min(power(card, trump) << 5 | card for card in cards_in(cards)) & 31


def highest(cards: int, trump: int) -> int:
    return max(power(card, trump) << 5 | card for card in cards_in(cards)) & 31


def plain_card(view: View) -> int:
    """Leads a high side card, wins cheaply from an opponent, and otherwise plays low."""
    table = view.table
    options, trump = mask_of(view.legal), table.trump
    if table.led == NONE:
        return highest(options & ~suit_cards(trump, trump) or options, trump)
    winners = options & beating(table.best, trump)
    return lowest(winners if winners and not table.allies(view.seat, table.winner) else options, trump)
