"""Cards side by side: whole, or as small tiles that give only their names."""

from euchre.cards import NONE

from ..graphics.canvas import BOLD, CENTRE, LEFT, SMALL
from ..graphics.cardface import HEIGHT, PLAIN, WIDTH, WINNING, bower_of, card_colour, card_name, paint_card
from ..graphics.colours import FELT, MINT, PAPER, SHADE
from .buttons import spread
from .flow import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from .flow import Flow

TILE_PITCH, TILE_HEIGHT = 37, 23


def add_cards(
    flow: "Flow", cards: list[int], captions: list[str], colours: int, trump: int, ringed: int = NONE
) -> None:
    """Whole cards, each over its caption. The screen must ask for the symbols font."""
    canvas = flow.canvas
    needs = [max(WIDTH + 2, canvas.measure(caption, SMALL) + 4) for caption in captions or [""] * len(cards)]
    width = min(flow.width, (max(needs) + 6) * len(cards))
    height = HEIGHT + 2 + canvas.lines[SMALL] * bool(captions)
    flow.space()
    flow.keep(height)
    for at, (x, y, room, _) in enumerate(spread(needs, (MARGIN + (flow.width - width) // 2, flow.y, width, 0), 0)):
        details = (
            cards[at],
            captions[at] if captions else "",
            colours,
            bower_of(cards[at], trump),
            cards[at] == ringed,
        )
        flow.put((x, y, room, height, _paint_captioned, details))
    flow.y += height


def _paint_captioned(
    canvas: "Canvas",
    x: int,
    y: int,
    room: int,
    _height: int,
    card: int,
    caption: str,
    colours: int,
    bower: int,
    ringed: bool,
) -> None:
    canvas.text(caption, SMALL, x, y + HEIGHT + 2, room, CENTRE, PAPER if ringed else MINT, FELT)
    x, y = x + (room - WIDTH) // 2 - ringed, y + 1 - ringed
    paint_card(
        canvas, x, y, WIDTH + 2 * ringed, HEIGHT + 2 * ringed, card, colours, WINNING if ringed else PLAIN, bower
    )


def add_tiles(flow: "Flow", name: str, cards: list[int], colours: int) -> None:
    """A name and up to five small cards."""
    flow.space(3)
    flow.add(TILE_HEIGHT, _paint_named, name, cards, [PAPER] * len(cards), colours)


def _paint_named(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    height: int,
    name: str,
    cards: list[int],
    faces: list[int],
    colours: int,
) -> None:
    room = min(80, width - 5 * TILE_PITCH + 2)
    x += (width - room - 5 * TILE_PITCH + 2) // 2
    canvas.text(name, SMALL, x, y + (height - canvas.lines[SMALL]) // 2, room, LEFT, MINT, FELT)
    paint_tiles(canvas, x + room, y, 0, height, cards, faces, colours)


def paint_tiles(
    canvas: "Canvas", x: int, y: int, _width: int, height: int, cards: list[int], faces: list[int], colours: int
) -> None:
    """A card whose face is SHADE has been played."""
    for card, face in zip(cards, faces):
        ink = MINT if face == SHADE else card_colour(card, colours)
        canvas.plate(card_name(card), BOLD, x, y, TILE_PITCH - 2, height, ink, face, FELT)
        x += TILE_PITCH
