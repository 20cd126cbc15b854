"""Draws a moment of a hand with every seat's cards face up, a row for each seat."""

from euchre.cards import NONE, count, mask_of
from euchre.table import DISCARDING

from ..graphics.canvas import SMALL
from ..graphics.cardface import sorted_cards
from ..graphics.colours import FELT, GOLD, GREY, INK, OURS, PAPER, SHADE, SKY, THEIRS
from ..graphics.items import item
from ..ui.names import is_ours, seat_name
from ..ui.tiles import TILE_HEIGHT, TILE_PITCH, paint_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..game.session import Session
    from ..graphics.canvas import Canvas
    from ..ui.screen import Screen

_NAME_WIDTH = 50
ROW_WIDTH = _NAME_WIDTH + 5 * TILE_PITCH


def _paint_row(
    canvas: "Canvas",
    x: int,
    y: int,
    _width: int,
    height: int,
    name: str,
    face: int,
    cards: list[int],
    faces: list[int],
    colours: int,
    trump: int,
) -> None:
    canvas.plate(name, SMALL, x, y, _NAME_WIDTH, height, INK if face == PAPER else PAPER, face, FELT)
    paint_tiles(canvas, x + _NAME_WIDTH + 2, y, 0, height, cards, faces, colours, trump)


def put_hands(screen: "Screen", slot: int, y: int, session: "Session", hand: "Hand", acted: int, pick: int) -> int:
    """The cards of the present trick are blue, and the card `pick` is gold. Returns where the rows end."""
    table, colours = hand.table, screen.app.settings.four_colours
    trump = table.up_suit if table.trump == NONE else table.trump
    marked = trump if table.round == 1 else table.trump  # the suit whose bowers are marked
    trick = table.plays[max(0, len(table.plays) - 1) // table.active * table.active :]
    for place in range(table.rules.seats):
        seat = (table.dealer + 1 + place) % table.rules.seats  # in the order of the bidding
        face = PAPER if seat == acted else OURS if is_ours(session, seat) else THEIRS
        cards = hand.held[seat] | mask_of([card for card, by in zip(table.plays, table.players) if by == seat])
        if count(cards) > 5:  # a row has room for the card that has just come only once another has gone
            cards ^= 1 << (table.up if table.phase == DISCARDING else hand.actions[-1])
        shown, held = sorted_cards(cards, trump), GREY if table.out >> seat & 1 else PAPER
        faces = [
            GOLD if card == pick else SKY if card in trick else held if hand.held[seat] >> card & 1 else SHADE
            for card in shown
        ]
        name = seat_name(screen.say, session, seat)
        screen.scene.put(
            slot + place, item(2, y, ROW_WIDTH, TILE_HEIGHT, _paint_row, name, face, shown, faces, colours, marked)
        )
        y += TILE_HEIGHT + 1
    return y
