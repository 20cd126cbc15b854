"""The table's corners. They seldom change, so this code is loaded only when they do."""

from euchre.cards import NONE

from ..graphics.canvas import SMALL
from ..graphics.cardface import card_colour, card_name, suit_colour
from ..graphics.items import item
from ..ui.names import is_you
from . import painters
from .slots import CORNER_TOP, CORNER_WIDTH, DECK, TRUMP, UP_NOTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .felt import Felt


def put_dealer(felt: "Felt", fate: str = "deals") -> None:
    """Who deals or, later, what the dealer did with the up card."""
    table, x = felt.table, felt.scene.width - CORNER_WIDTH - 3
    lines = felt.say(fate + "-you" * is_you(felt.session, table.dealer), felt.names[table.dealer]).split("|")
    details = (lines, card_name(table.up) * (fate != "deals"), card_colour(table.up, felt.colours))
    felt.scene.put(UP_NOTE, item(x, CORNER_TOP, CORNER_WIDTH, 2 * felt.line + 2, painters.paint_up_note, *details))


def put_contract(felt: "Felt") -> None:
    """The up card or what became of it, and trump once it is made."""
    table, say = felt.table, felt.say
    if felt.up_card_lies():
        felt.put_card(DECK, table.up, felt.layout.deck)
        put_dealer(felt)
    else:
        felt.scene.put(DECK, None)
        put_dealer(felt, "turned-down" if table.round == 2 else "picked-up" if table.picked_up else "not-taken")
    if table.trump != NONE:
        name, room = felt.names[table.maker], CORNER_WIDTH - 38
        by = say("by-you" if is_you(felt.session, table.maker) else "by", name)
        lines = [say("trump"), by] if felt.scene.canvas.measure(by, SMALL) <= room else [name, say("has-called")]
        details = (
            table.trump,
            suit_colour(table.trump, felt.colours),
            [name, say("is-alone")] if table.alone else lines,
        )
        felt.scene.put(TRUMP, item(1, CORNER_TOP, room + 34, 2 * felt.line + 2, painters.paint_trump, *details))
