"""What the cards gone and the suits shown void tell a seat."""

from ..cards import NONE, above, cards_in, count, power, suit_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View


def unseen(view: "View", allied: bool) -> int:
    """The cards that this seat's partner may hold, or else its opponents."""
    cards = 0
    for seat in range(view.table.rules.seats):
        if seat != view.seat and view.table.allies(seat, view.seat) == allied:
            cards |= view.may_hold(seat)
    return cards


def still_to_play(view: "View", allied: bool) -> list[int]:
    """The seats of this side, or else of the other, that come later in the trick."""
    table, seat, seats = view.table, view.seat, []
    for _ in range(table.active - 1 - len(table.plays) % table.active):
        seat = table.after(seat)
        if table.allies(seat, view.seat) == allied:
            seats.append(seat)
    return seats


def top(cards: int, trump: int) -> int:
    return max(power(card, trump) << 5 | card for card in cards_in(cards)) & 31 if cards else NONE


def guarded(view: "View", among: int) -> tuple[int, ...]:
    """A card held with just one lower of its suit, and the one card that the other side may have above it."""
    trump, theirs = view.table.trump, unseen(view, False)
    for suit in range(4):
        pair = view.cards & suit_cards(suit, trump)
        if count(pair) == 2 and pair & among:
            over = above(top(pair, trump), trump) & theirs
            if count(over) == 1:
                return top(pair, trump), top(over, trump)
    return ()


def mate(view: "View") -> str:
    """The key of the word for whoever is on this seat's side."""
    return "partner" if view.table.rules.seats == 4 else "ally"
