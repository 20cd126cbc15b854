"""Small cards, which give only their names."""

from euchre.cards import NONE

from ..graphics.canvas import BOLD, CENTRE
from ..graphics.cardface import bower_of, card_colour, card_name, suit_colour
from ..graphics.colours import FELT, MINT, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas

TILE_PITCH, TILE_HEIGHT = 37, 23


def paint_tiles(
    canvas: "Canvas",
    x: int,
    y: int,
    _width: int,
    height: int,
    cards: list[int],
    faces: list[int],
    colours: int,
    trump: int = NONE,
) -> None:
    """A card whose face is SHADE has been played. A bower has a frame in trump's colour."""
    for card, face in zip(cards, faces):
        ink, width, behind = MINT if face == SHADE else card_colour(card, colours), TILE_PITCH - 2, FELT
        frame = 0 if face == SHADE or bower_of(card, trump) == NONE else 2
        if frame:
            behind = suit_colour(trump, colours)
            canvas.box(x, y, width, height, behind, FELT)
        canvas.box(x + frame, y + frame, width - 2 * frame, height - 2 * frame, face, behind)
        canvas.text(card_name(card), BOLD, x, y + (height - canvas.lines[BOLD]) // 2, width, CENTRE, ink, face)
        x += TILE_PITCH
