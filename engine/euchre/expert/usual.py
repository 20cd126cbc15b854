"""Which of two equal cards a person would play. Any change needs the same change in the trainer's manners."""

from ..cards import NONE, cards_in
from ..maxims import highest, lowest
from ..table import GIVING, PLAYING
from ..view import View


def usual_cards(view: View) -> dict[int, int]:
    """The card to play in place of each that is its equal. The highest is led or given, and else the lowest."""
    usual: dict[int, int] = {}
    if view.table.trump != NONE:
        for equals in view.equals():
            if equals & equals - 1:
                _note_usual(usual, view, equals)
    return usual


def _note_usual(usual: dict[int, int], view: View, equals: int) -> None:
    table = view.table
    picked = (highest if table.phase in (GIVING, PLAYING) and table.led == NONE else lowest)(equals, table.trump)
    for card in cards_in(equals ^ 1 << picked):
        usual[card] = picked
