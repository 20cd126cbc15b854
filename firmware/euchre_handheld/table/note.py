"""A hint's two lines, above the trick. This is all of the coach that stays in the heap while they show."""

from euchre.cards import NONE

from ..graphics.canvas import CENTRE, LEFT, SMALL, SYMBOLS
from ..graphics.cardface import PIPS, suit_colour
from ..graphics.colours import FELT, INK, PAPER
from ..graphics.items import item
from ..ui.bars import BAR
from .slots import NOTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from .felt import Felt

_WIDTH, _HEIGHT = 234, 37


def put_note(felt: "Felt", text: str) -> None:
    """`text` has a line for each sentence."""
    scene, trump = felt.scene, felt.table.trump
    x, y = scene.width - _WIDTH - (3 if scene.width < scene.height else 1), felt.layout.note_bottom - _HEIGHT
    scene.put(NOTE, item(x, y, _WIDTH, _HEIGHT, _paint_note, text))
    if trump != NONE and scene.width < scene.height:  # the note hides half of trump's sign
        scene.put(NOTE + 1, item(2, BAR + 3, 36, y - BAR - 3, _paint_trump, trump, suit_colour(trump, felt.colours)))


def _paint_note(canvas: "Canvas", x: int, y: int, width: int, height: int, text: str) -> None:
    canvas.box(x, y, width, height, PAPER, FELT)
    for row, line in enumerate(text.split("\n")):
        canvas.text(line, SMALL, x + 3, y + 3 + 16 * row, width - 6, CENTRE, INK, PAPER)


def _paint_trump(canvas: "Canvas", x: int, y: int, width: int, height: int, suit: int, colour: int) -> None:
    canvas.fill(x, y, width, height, FELT)
    canvas.box(x, y, width, height - 1, PAPER, FELT)
    canvas.text(PIPS[suit], SYMBOLS, x + 10, y + 1, 16, LEFT, colour, PAPER)
