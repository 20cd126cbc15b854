"""Recognises a hand that cannot lose another trick."""

from .cards import NONE, cards_in, count, suit_cards
from .table import PLAYING
from .view import View


def sure_winners(view: View) -> list[int]:
    """The cards in an order that takes every trick left, or nothing if that is not certain.

    Only the view is used, so the offer to claim tells the player nothing new.
    """
    table, cards = view.table, view.cards
    if table.phase != PLAYING or table.led != NONE or count(cards) < 2 or view.masters() != cards:
        return []
    all_trumps = suit_cards(table.trump, table.trump)
    trumps = cards & all_trumps
    for seat in range(table.rules.seats):  # partner too: a forced ruff would take the lead away
        if seat != view.seat and cards != trumps and count(view.may_hold(seat) & all_trumps) > count(trumps):
            return []
    return cards_in(trumps) + cards_in(cards & ~trumps)
