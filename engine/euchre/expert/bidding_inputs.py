"""The inputs and outputs of the network for bidding."""

from ..actions import GO_UNDER, is_alone, is_card, makes_trump, suit_made
from ..cards import ACE, NONE, count, suit_cards
from ..view import View
from . import features as f


def add(on: list[int], view: View, slots: bytes, order: list[int], actions: list[int]) -> list[tuple[int, int]]:
    """Returns each action's groups of outputs."""
    table, cards = view.table, view.cards
    rules = table.rules
    place = (view.seat - table.dealer - 1) % rules.seats
    on.append(f.TURN + (table.round - 1) * 4 + place)
    on.append(f.OFFER + (place if table.round == 1 else 4) * 8 + slots[table.up])
    aces = 0
    for name, suit in enumerate(order):
        on.append(f.LENGTH_AS_TRUMP + name * 6 + count(cards & suit_cards(suit, suit)))
        on.append(f.LENGTH_BESIDE_UP + name * 4 + min(3, count(cards & suit_cards(suit, order[0]))))
        aces += cards >> suit * 6 + ACE & 1
    on.append(f.ACES + aces)
    if view.needs() <= 4 and view.needs(1) <= 4:
        on.append(f.ENDGAME + (view.needs() - 1) * 4 + view.needs(1) - 1)
    return [(_output(action, order), NONE) for action in actions]


def _output(action: int, order: list[int]) -> int:
    if not makes_trump(action):
        return f.TO_GO_UNDER if action == GO_UNDER or is_card(action) else f.TO_PASS
    return (f.TO_CALL_ALONE if is_alone(action) else f.TO_CALL) + 5 * order.index(suit_made(action, order[0]))
