"""What the cards gone and the suits shown void tell a seat."""

from ..cards import NONE, above, cards_in, count, power, suit_cards, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View


def unseen(view: "View") -> int:
    """The cards that this seat's opponents may hold."""
    cards = 0
    for seat in range(view.table.rules.seats):
        if not view.table.allies(seat, view.seat):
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


def may_ruff(view: "View", suit: int, allied: bool) -> bool:
    """Whether one of those has shown out of the suit, and may have trump."""
    trump, voids = view.table.trump, view.table.voids
    cards, trumps = suit_cards(suit, trump), suit_cards(trump, trump)
    return any(voids[seat] & cards and view.may_hold(seat) & trumps for seat in still_to_play(view, allied))


def top(cards: int, trump: int) -> int:
    return max(power(card, trump) << 5 | card for card in cards_in(cards)) & 31 if cards else NONE


def fellows(view: "View", card: int) -> int:
    """The other cards that this seat holds in the card's suit."""
    return view.cards & suit_cards(suit_of(card, view.table.trump), view.table.trump) & ~(1 << card)


def guarded(view: "View", card: int) -> int:
    """The one higher card that this alone guards, which would be high once one card of theirs had gone. Or NONE."""
    trump, rest = view.table.trump, fellows(view, card)
    if count(rest) == 1 and rest & above(card, trump) and count(above(top(rest, trump), trump) & unseen(view)) == 1:
        return top(rest, trump)
    return NONE


def mate(view: "View") -> str:
    """The key of the word for whoever is on this seat's side."""
    return "word-partner" if view.table.rules.seats == 4 else "word-for-ally"
