"""Recognises a hand that cannot lose another trick."""

from .cards import NONE, above, cards_in, count, power, suit_cards, suit_of
from .table import PLAYING
from .view import View


def sure_winners(view: View) -> list[int]:
    """The cards in an order that takes every trick left, or nothing if that is not certain.

    Only the view is used, so the offer to claim tells the player nothing new.
    """
    table, cards, trump = view.table, view.cards, view.table.trump
    if table.phase != PLAYING or table.led != NONE or count(cards) < 2:
        return []
    order = sorted(cards_in(cards), key=lambda card: -(power(card, trump) << 5 | card))
    trumps = suit_cards(trump, trump)
    for seat in range(table.rules.seats):  # partner too: a forced ruff would take the lead away
        theirs = 0 if seat == view.seat else view.may_hold(seat)
        for card in order:
            suit = suit_of(card, trump)
            following = theirs & suit_cards(suit, trump)
            if following & above(card, trump) or (suit != trump and theirs & trumps):
                return []
            if following:  # they keep their highest for as long as they can
                theirs ^= 1 << (min(power(other, trump) << 5 | other for other in cards_in(following)) & 31)
    return order
