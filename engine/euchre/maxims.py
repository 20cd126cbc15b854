"""Ways of choosing that the players share."""

from .actions import GO_UNDER, REDEAL
from .cards import NONE, beating, cards_in, mask_of, power, suit_cards
from .table import GIVING, GOING_UNDER, SHEDDING
from .view import View


def lowest(cards: int, trump: int) -> int:
    return min(power(card, trump) << 5 | card for card in cards_in(cards)) & 31


def highest(cards: int, trump: int) -> int:
    return max(power(card, trump) << 5 | card for card in cards_in(cards)) & 31


def by_house_rule(view: View) -> int:
    """A redeal or a step of an exchange, which every level takes alike. NONE if there is none to take."""
    if REDEAL in view.legal:
        return REDEAL
    if GO_UNDER in view.legal or view.table.phase in (GOING_UNDER, GIVING, SHEDDING):
        from . import exchanges

        return exchanges.choose(view)
    return NONE


def plain_card(view: View) -> int:
    """Leads a high side card, wins cheaply from an opponent, and otherwise plays low."""
    table = view.table
    options, trump = mask_of(view.legal), table.trump
    if table.led == NONE:
        return highest(options & ~suit_cards(trump, trump) or options, trump)
    winners = options & beating(table.best, trump)
    return lowest(winners if winners and not table.allies(view.seat, table.winner) else options, trump)
