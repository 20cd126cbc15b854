"""Cards side by side: whole, or as small tiles that give only their names."""

from euchre.cards import NONE

from ..graphics.canvas import CENTRE, LEFT, SMALL
from ..graphics.cardface import HEIGHT, PLAIN, WIDTH, WINNING, bower_of, paint_card
from ..graphics.colours import FELT, MINT, PAPER
from .buttons import spread
from .flow import MARGIN
from .tiles import TILE_HEIGHT, TILE_PITCH, paint_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from .flow import Flow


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
