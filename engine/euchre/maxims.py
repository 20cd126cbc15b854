"""Ways of choosing that the players share."""

from .actions import GO_UNDER, REDEAL
from .cards import NONE, beating, cards_in, mask_of, power, suit_cards
from .table import GIVING, GOING_UNDER, SHEDDING
from .view import View


def lowest(cards: int, trump: int) -> int:
    return _foremost(cards, trump, -1)


def highest(cards: int, trump: int) -> int:
    return _foremost(cards, trump, 1)


def _foremost(cards: int, trump: int, sign: int) -> int:
    """A plain loop, since making a generator takes a Pico half a millisecond."""
    best = -1024
    for card in cards_in(cards):
        best = max(best, sign * (power(card, trump) << 5 | card))
    return sign * best & 31


def by_house_rule(view: View) -> int:
    """A redeal or a step of an exchange, by rule of thumb. NONE if there is none to take."""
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
