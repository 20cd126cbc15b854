"""Shows a challenge's deal as the player played it, over the same deal as Expert did."""

from ..drivers import beeper
from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.cardface import SUIT_SIGNS
from ..graphics.colours import DARK, FELT, GOLD, MINT, OURS, PAPER
from ..graphics.items import item
from ..ui.menu import HEAD
from ..ui.paragraph import paragraph, wrapped
from .deals import net, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from ..graphics.canvas import Canvas
    from ..ui.screen import Screen
    from .attempt import Attempt

_CARD_HEIGHT = 44


def _paint_card(
    canvas: "Canvas", x: int, y: int, width: int, height: int, name: str, points: str, story: str, face: int
) -> None:
    canvas.box(x, y, width, height, face, FELT)
    canvas.text(name, BOLD, x + 6, y + 3, width - 12, LEFT, PAPER, face)
    canvas.text(points, BOLD, x + width - 46, y + 3, 40, RIGHT, GOLD, face)
    canvas.text(story, SMALL, x + 6, y + 24, width - 8, LEFT, MINT, face)


def put_comparison(
    screen: "Screen", attempt: "Attempt", tables: "tuple[Table, Table]", x: int, y: int, width: int
) -> str:
    """`tables` are the player's and Expert's. Returns a line with the totals so far."""
    app, scene, say = screen.app, screen.scene, screen.say
    for place, table in enumerate(tables):
        name = say("level2" if place else "you")
        maker = say("seat" + str(table.maker)) if table.maker else name
        story = say("contract" + "-alone" * table.alone, maker, SUIT_SIGNS[table.trump], table.makers_tricks())
        face = DARK if place else OURS
        scene.put(HEAD + place, item(x, y + 4, width, _CARD_HEIGHT, _paint_card, name, signed(net(table)), story, face))
        y += _CARD_HEIGHT + 6
    lead = net(tables[0]) - net(tables[1])
    lines = wrapped(scene.canvas, say("better" if lead > 0 else "worse" if lead else "same", abs(lead)), width)
    scene.put(HEAD + 2, paragraph(lines, x, y + 8, width, CENTRE, PAPER if lead < 0 else GOLD))
    if app.trail[-1].focus < 0:  # not on coming back from the review
        app.sound(beeper.HAND_LOST if lead < 0 else beeper.HAND_WON)
    own, experts = attempt.totals()
    return say("so-far", signed(own + net(tables[0])), signed(experts + net(tables[1])))
