"""What a seat did, and how a hand came out, as sentences."""

from euchre.actions import DEFEND_ALONE, GO_UNDER, PASS, REDEAL, is_alone, is_call, is_card, suit_made
from euchre.cards import NONE
from euchre.table import GIVING, GOING_UNDER, PLAYING

from ..graphics.cardface import SUIT_SIGNS, card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from .texts import Words

SECTION = "ui/deeds"


def deed(say: "Words", table: "Table", name: str, action: int) -> str:
    """The table is as it was before the action."""
    if is_card(action):
        verb = "led" if table.led == NONE else "played"
        if table.phase != PLAYING:
            verb = "gave" if table.phase == GIVING else "swapped" if table.phase == GOING_UNDER else "discarded"
        return say(verb, name, card_name(action))
    if action == GO_UNDER:
        return say("went-under", name)
    if action in (PASS, DEFEND_ALONE, REDEAL):
        return say("passed" if action == PASS else "defended" if action == DEFEND_ALONE else "asked-redeal", name)
    verb = "picked-up" if table.turn == table.dealer else "ordered"
    verb = "went-alone" if is_alone(action) else "called" if is_call(action) else verb
    return say(verb, name, SUIT_SIGNS[suit_made(action, table.up_suit)])


def outcome(say: "Words", table: "Table", maker: str, ours: bool) -> str:
    """Who called what, and the tricks of that side. `ours` if it is the reader's."""
    who = "alone" if table.alone else "solo" if table.rules.seats == 3 else "us" if ours else "them"
    return say("made-" + who, maker, SUIT_SIGNS[table.trump], say("took" + str(table.makers_tricks())))
