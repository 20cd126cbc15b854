"""Which of two equal cards a person would play. Any change needs the same change in the trainer's manners."""

from ..actions import is_card
from ..cards import NONE, above, cards_in, mask_of, suit_cards, suit_of
from ..maxims import highest, lowest
from ..table import GIVING, PLAYING
from ..view import View


def equal_sets(view: View) -> list[int]:
    """The legal cards in sets, each of cards that must win and lose the same tricks. Empty for a call."""
    table = view.table
    rivals = 0 if table.led == NONE else 1 << table.best
    for seat in range(table.rules.seats):
        if seat != view.seat:
            rivals |= view.may_hold(seat)
    sets, trump = [], table.trump
    rest = mask_of(view.legal) if is_card(view.legal[0]) else 0
    for card in view.legal:
        if rest >> card & 1:
            equals = rest & suit_cards(suit_of(card, trump), trump)
            for other in view.legal if equals & equals - 1 else ():
                if other > card and equals >> other & 1 and (above(card, trump) ^ above(other, trump)) & rivals:
                    equals ^= 1 << other
            sets.append(equals)
            rest ^= equals
    return sets


def usual_cards(view: View) -> dict[int, int]:
    """The card to play in place of each that is its equal. The highest is led or given, and else the lowest."""
    usual: dict[int, int] = {}
    if view.table.trump != NONE:
        for equals in equal_sets(view):
            if equals & equals - 1:
                _note_usual(usual, view, equals)
    return usual


def _note_usual(usual: dict[int, int], view: View, equals: int) -> None:
    table = view.table
    picked = (highest if table.phase in (GIVING, PLAYING) and table.led == NONE else lowest)(equals, table.trump)
    for card in cards_in(equals ^ 1 << picked):
        usual[card] = picked
