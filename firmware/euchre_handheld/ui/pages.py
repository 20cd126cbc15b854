"""A screen to read: the arrows turn its pages, and OK closes it."""

from ..drivers.keypad import DOWN, OK, RIGHT
from ..graphics.canvas import BOLD, CENTRE, LEFT
from ..graphics.cardface import card_colour, card_name
from ..graphics.colours import DARK, FADED, FELT, GOLD, INK, PAPER
from ..graphics.items import item, label
from .bars import BAR, paint_legend, title
from .paragraph import LINE, paragraph, wrapped
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item

FOOT, MARGIN, TILE_PITCH = 28, 8, 37
_TITLE_SLOT, _FOOT_SLOT = 0, 1
_BACK_WIDTH, _ARROW_WIDTH = 88, 32


def _paint_foot(
    canvas: "Canvas",
    _x: int,
    y: int,
    width: int,
    height: int,
    back: str,
    earlier: bool,
    later: bool,
    legend: tuple[str, str],
) -> None:
    left = (width - _BACK_WIDTH) // 2
    canvas.fill(0, y, width, height, DARK)
    canvas.box(left, y + 3, _BACK_WIDTH, height - 6, GOLD, DARK)
    canvas.text(back, BOLD, left, y + 4, _BACK_WIDTH, CENTRE, INK, GOLD)
    inset = left - _ARROW_WIDTH if legend[0] and paint_legend(canvas, y + 6, width, legend, _BACK_WIDTH) else 14
    if earlier or later:
        for arrow, x, live in (("◄", inset, earlier), ("►", width - inset - _ARROW_WIDTH, later)):
            canvas.text(arrow, BOLD, x, y + 4, _ARROW_WIDTH, CENTRE, PAPER if live else FADED, DARK)


def _paint_tiles(
    canvas: "Canvas", x: int, y: int, _width: int, height: int, cards: list[int], colours: int, marked: int
) -> None:
    for card in cards:
        face = GOLD if card == marked else PAPER
        canvas.box(x, y, TILE_PITCH - 2, height, face, FELT)
        canvas.text(card_name(card), BOLD, x, y + 2, TILE_PITCH - 2, CENTRE, card_colour(card, colours), face)
        x += TILE_PITCH


class Pages(Screen):
    """Its focus is the page."""

    pages = 1

    def put_page(self, page: int) -> str:
        """Adds the page's items, and returns its title."""
        raise NotImplementedError

    def add(self, added: "Item") -> None:
        self._slot += 1
        self.scene.put(self._slot, added)

    def add_label(self, text: str, x: int, y: int, width: int, font: int, align: int, colour: int = PAPER) -> None:
        self.add(label(text, font, x, y, width, align, colour, FELT))

    def add_paragraph(self, text: str, y: int, align: int = LEFT, colour: int = PAPER) -> int:
        """Returns where the next one goes."""
        width = self.scene.width - 2 * MARGIN
        lines = wrapped(self.scene.canvas, text, width)
        self.add(paragraph(lines, MARGIN, y, width, align, colour))
        return y + LINE * len(lines) + 6

    def add_tiles(self, cards: list[int], x: int, y: int, marked: int = -1) -> None:
        """A row of cards, small."""
        self.add(item(x, y, TILE_PITCH * len(cards), 24, _paint_tiles, cards, self.app.settings.four_colours, marked))

    def room(self) -> int:
        return self.scene.height - BAR - FOOT

    def show(self) -> None:
        scene, page = self.scene, max(self.focus, 0)
        self.focus, self._slot = page, _FOOT_SLOT
        heading = self.put_page(page)
        scene.put(_TITLE_SLOT, title(scene.width, heading, f"{page + 1}/{self.pages}" if self.pages > 1 else ""))
        back, legend, later = self.app.say("back"), self.app.hardware.legend, page < self.pages - 1
        scene.put(
            _FOOT_SLOT, item(0, scene.height - FOOT, scene.width, FOOT, _paint_foot, back, page > 0, later, legend)
        )

    def press(self, key: int, fresh: bool) -> None:
        if key >= OK:
            self.app.close()
        else:
            self._turn(1 if key in (DOWN, RIGHT) else -1)

    def tap(self, x: int, y: int) -> None:
        from_middle = x - self.scene.width // 2
        if y >= self.scene.height - FOOT - 12 and abs(from_middle) < _BACK_WIDTH // 2 + 6:
            self.app.close()
        else:
            self._turn(1 if from_middle > 0 else -1)

    def _turn(self, step: int) -> None:
        if 0 <= self.focus + step < self.pages:
            self.focus += step
            self.scene.clear(self.background)
            self.show()
