"""A view as Expert's networks see it: the numbers of the inputs that are on.

The inputs for bidding and for play are loaded apart, to spare a tight heap. Any change to either, or here, needs
new weights and the same change in the trainer's twin of these files.
"""

from ..cards import NONE, cards_in
from ..rules import HOUSE_RULES
from ..table import PLAYING
from ..view import View
from . import features as f
from .usual import usual_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    Question = tuple[int, list[int], list[tuple[int, int]]]  # which of the networks, and then what encode() gives

# Slots of 9, 10, J, Q, K, A in each renamed suit. Trump is 0 to 7, from its nine up to the joker.
SLOTS_BY_SUIT = (b"\0\1\6\2\3\4", b"\x08\x09\5\x0a\x0b\x0c", b"\x0d\x0e\x0f\x10\x11\x12", b"\x13\x14\x15\x16\x17\x18")
_USUAL_INPUTS = 56  # few positions have more


def question(view: View, actions: list[int], may_be_equal: bool = True) -> "Question":
    """The same is asked of equal cards."""
    if may_be_equal:
        usual = usual_cards(view)
        actions = [usual.get(action, action) for action in actions]
    on, groups = encode(view, actions)
    return (view.table.rules.seats == 3) * f.STAGES + stage(view), on, groups


def stage(view: View) -> int:
    table = view.table
    if table.phase == PLAYING:
        return f.FIRST_TRICK_STAGE + len(table.plays) // table.active
    return f.BID_STAGE if table.trump == NONE else f.EXCHANGE_STAGE


def encode(view: View, actions: list[int]) -> tuple[list[int], list[tuple[int, int]]]:
    """The inputs that are on, and where each action's two groups of outputs start. A bid's second is NONE."""
    table = view.table
    bidding = table.trump == NONE
    trump = table.up_suit if bidding else table.trump
    third, fourth = trump ^ 1, trump ^ 2
    if _prominence(view, third) < _prominence(view, fourth):
        third, fourth = fourth, third
    order = [trump, 3 - trump, third, fourth]
    by_suit, name = SLOTS_BY_SUIT, order.index
    slots = (by_suit[name(0)] + by_suit[name(1)]) + (by_suit[name(2)] + by_suit[name(3)] + b"\7")

    on = [f.ALWAYS] * _USUAL_INPUTS
    del on[1:]  # MicroPython keeps the room, and a Pico is slow to find more
    for card in cards_in(view.cards):
        on.append(f.HELD + slots[card])
    _add_game(on, view)
    if bidding:
        from . import bidding_inputs

        return on, bidding_inputs.add(on, view, slots, order, actions)
    from . import playing_inputs

    return on, playing_inputs.add(on, view, slots, order, actions)


def _prominence(view: View, suit: int) -> int:
    table = view.table
    return (table.up_suit == suit) << 12 | (view.cards >> suit * 6 & 63) << 6 | table.played >> suit * 6 & 63


def _add_game(on: list[int], view: View) -> None:
    table = view.table
    rules = table.rules
    if rules.joker:
        on.append(f.HAS_JOKER)
    for at in range(len(HOUSE_RULES)):
        if getattr(rules, HOUSE_RULES[at]):
            on.append(f.HOUSE_RULE + at)
    for side in range(rules.sides):
        on.append(f.NEEDS + side * f.FAR + min(view.needs(side), f.FAR) - 1)
    if table.went_under != NONE:
        on.append(f.WENT_UNDER + (table.went_under - view.seat) % rules.seats)
