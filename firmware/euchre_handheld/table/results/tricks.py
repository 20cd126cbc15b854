"""The five tricks of a hand: the card that took each, over the side that it went to."""

from euchre.table import Table

from ...graphics.canvas import BOLD, CENTRE, SMALL
from ...graphics.cardface import card_colour, card_name
from ...graphics.colours import FELT, OURS, PAPER, THEIRS
from ...ui.names import is_ours, side_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game.session import Session
    from ...graphics.canvas import Canvas
    from ...ui.flow import Flow
    from ...ui.texts import Words

_WIDEST = 54


def add_tricks(flow: "Flow", say: "Words", session: "Session", colours: int) -> None:
    hand, tricks = session.hand, []
    table = Table(hand.table.rules, hand.table.dealer, hand.table.up)
    for action in hand.actions:
        table.advance(action)
        if table.plays and not len(table.plays) % table.active:
            name = side_name(say, session, table.winner % table.rules.sides)
            tricks.append((table.best, name, OURS if is_ours(session, table.winner) else THEIRS))
    flow.space(3)
    flow.add(sum(flow.canvas.lines) + 5, _paint_tricks, tricks, colours)


def _paint_tricks(
    canvas: "Canvas", x: int, y: int, width: int, height: int, tricks: list[tuple[int, str, int]], colours: int
) -> None:
    pitch, tall = min(_WIDEST, (width + 3) // 5), canvas.lines[BOLD] + 1
    x += (width + 2 - 5 * pitch) // 2
    for card, name, face in tricks:
        canvas.box(x, y, pitch - 2, height, face, FELT)
        canvas.plate(card_name(card), BOLD, x + 3, y + 3, pitch - 8, tall, card_colour(card, colours), PAPER, face)
        canvas.text(name, SMALL, x, y + 3 + tall, pitch - 2, CENTRE, PAPER, face)
        x += pitch
