"""Recognises a hand that cannot lose another trick."""

from .cards import NONE, above, count, suit_cards, suit_of
from .maxims import highest, lowest
from .table import PLAYING
from .view import View


def sure_winners(view: View) -> list[int]:
    """The cards in an order that takes every trick left, or nothing if that is not certain.

    Only the view is used, so the offer to claim tells the player nothing new.
    """
    table = view.table
    if table.phase != PLAYING or table.led != NONE or count(view.cards) < 2:
        return []
    trumps = suit_cards(table.trump, table.trump)
    if view.cards & ~trumps and count(view.may_hold(table.after(view.seat)) & trumps) > count(view.cards & trumps):
        return []  # it cannot draw them all, which is mostly so and is soon seen
    # Partner's cards count too: a forced ruff would take the lead away.
    others = [view.may_hold(seat) for seat in range(table.rules.seats) if seat != view.seat]
    return running_order(view.cards, others, table.trump)


def running_order(cards: int, others: list[int], trump: int) -> list[int]:
    """The same for a leader with these cards, against seats that may hold those. It uses up `others`."""
    order, trumps = [], suit_cards(trump, trump)
    while cards:
        card = highest(cards, trump)
        suit = suit_of(card, trump)
        for at, theirs in enumerate(others):
            following = theirs & suit_cards(suit, trump)
            if following & above(card, trump) or (suit != trump and theirs & trumps):
                return []
            if following:  # they keep their highest for as long as they can
                others[at] ^= 1 << lowest(following, trump)
        order.append(card)
        cards ^= 1 << card
    return order
