"""Finds the choices of a computer partner that make a person ask why."""

from euchre.actions import DEFEND_ALONE, OFFERS, PASS, is_card, suit_made
from euchre.cards import ACE, LEFT_BOWER, NONE, beating, cards_in, count, mask_of, power, suit_cards
from euchre.table import BIDDING, DISCARDING, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand
    from euchre.table import Table

    from ..game.session import Session


def surprises(session: "Session") -> list[int]:
    """Their places in the hand's log."""
    hand, found = session.hand.rewound(), []
    for at, action in enumerate(session.hand.actions):
        if _is_partner(session, hand.table) and is_surprising(hand, action):
            found.append(at)
        hand.apply(action)
    return found


def _is_partner(session: "Session", table: "Table") -> bool:
    """In Cutthroat, that is a person's fellow defender."""
    seat, seats = table.turn, table.rules.seats
    if session.is_person(seat) or (seats == 3 and table.maker == NONE):
        return False
    return any(session.is_person(other) and table.allies(seat, other) for other in range(seats))


def is_surprising(hand: "Hand", action: int) -> bool:
    table, legal = hand.table, hand.legal()
    if len(legal) == 1 or table.decided() or action == DEFEND_ALONE or action in OFFERS:
        return False
    if not is_card(action):
        return table.phase == BIDDING and PASS in legal and _odd_bid(table, hand.held[table.turn], action)
    if table.phase not in (DISCARDING, PLAYING):
        return False
    cards, trumps = mask_of(legal), suit_cards(table.trump, table.trump)
    if table.phase == PLAYING:
        if table.led == NONE:  # a defender leads trump
            return bool(not table.allies(table.turn, table.maker) and trumps >> action & 1 and cards & ~trumps)
        winners, ours = cards & beating(table.best, table.trump), table.allies(table.turn, table.winner)
        if winners >> action & 1:  # takes a trick that the side had
            return ours and winners != cards
        if winners and not ours:  # lets a trick go
            return True
    # Throws away an ace or a trump, and keeps a lesser card.
    return power(action, table.trump) >= ACE > min(power(card, table.trump) for card in legal)


def _odd_bid(table: "Table", cards: int, bid: int) -> bool:
    """A call on two trump or fewer, or a pass on three with a bower."""
    if table.round == 1 and table.turn == table.dealer:
        cards |= 1 << table.up
    if bid != PASS:
        suit = suit_made(bid, table.up_suit)
        return count(cards & suit_cards(suit, suit)) <= 2
    for suit in range(4):
        trumps = cards_in(cards & suit_cards(suit, suit))
        on_offer = (suit == table.up_suit) == (table.round == 1)
        if on_offer and len(trumps) >= 3 and max(power(card, suit) for card in trumps) >= LEFT_BOWER:
            return True
    return False
