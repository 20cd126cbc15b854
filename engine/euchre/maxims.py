"""Ways of reading a view, and of choosing, that the players share."""

from .actions import DEFEND_ALONE, GO_UNDER, OFFERS, ORDER, ORDER_ALONE, PASS, REDEAL, is_alone, is_card
from .cards import NONE, above, beating, cards_in, mask_of, power, suit_cards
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


def enemy_trumps(view: View) -> int:
    """The trumps that the other side could have."""
    table, cards = view.table, 0
    for seat in range(table.rules.seats):
        if not table.allies(seat, view.seat):
            cards |= view.may_hold(seat)
    return cards & suit_cards(table.trump, table.trump)


def masters(view: View) -> int:
    """The cards held that nobody else can top in their suit."""
    cards = 0
    for card in cards_in(view.cards):
        if not above(card, view.table.trump) & view.outstanding:
            cards |= 1 << card
    return cards


def sensible(view: View) -> list[int]:
    """The legal cards or calls, less going alone by choice where that can gain nothing.

    Two points win the game, a euchre scores 4 anyway, or an opponent would pick up a trump that cannot be topped.
    """
    legal, table = view.legal, view.table
    if is_card(legal[0]):
        return legal
    if DEFEND_ALONE in legal and table.rules.euchred_loner_scores_4:
        return [PASS]
    legal = [action for action in legal if action not in OFFERS]
    given_away = ORDER_ALONE in legal and not table.allies(view.seat, table.dealer)
    if view.needs() > 2 and (not given_away or view.cards & above(table.up, table.up_suit)):
        return legal
    forced = ORDER_ALONE in legal and ORDER not in legal
    return [action for action in legal if not is_alone(action) or (forced and action == ORDER_ALONE)]
