"""A screen to read: the arrows turn its pages, and OK closes it."""

from ..drivers.keypad import DOWN, OK, RIGHT
from ..graphics.canvas import BOLD, CENTRE
from ..graphics.cardface import card_colour, card_name
from ..graphics.colours import DARK, FADED, FELT, GOLD, INK, PAPER
from ..graphics.scene import paint_label
from ..table.layout import BAR
from .paragraph import paragraph_item, title_item
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.scene import Item

FOOT, MARGIN, TILE_PITCH = 28, 8, 37


def _paint_foot(canvas: "Canvas", item: "Item") -> None:
    _, y, width, height, _, back, earlier, later = item
    canvas.fill(0, y, width, height, DARK)
    canvas.box(width // 2 - 44, y + 3, 88, height - 6, GOLD, DARK)
    canvas.text(back, BOLD, width // 2 - 44, y + 4, 88, CENTRE, INK, GOLD)
    if earlier or later:
        canvas.text("◄", BOLD, 0, y + 4, 60, CENTRE, PAPER if earlier else FADED, DARK)
        canvas.text("►", BOLD, width - 60, y + 4, 60, CENTRE, PAPER if later else FADED, DARK)


def _paint_tiles(canvas: "Canvas", item: "Item") -> None:
    x, y, _, height, _, cards, colours, marked = item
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

    def add(self, item: "Item") -> None:
        self._slot += 1
        self.scene.put(self._slot, item)

    def add_label(self, text: str, x: int, y: int, width: int, font: int, align: int, colour: int = PAPER) -> None:
        self.add((x, y, width, 20, paint_label, text, font, align, colour, FELT))

    def add_paragraph(self, text: str, y: int, align: int = 0, colour: int = PAPER) -> int:
        """Returns where the next one goes."""
        item = paragraph_item(self.scene.canvas, text, MARGIN, y, self.scene.width - 2 * MARGIN, align, colour)
        self.add(item)
        return y + int(item[3]) + 6

    def add_tiles(self, cards: list[int], x: int, y: int, marked: int = -1) -> None:
        """A row of cards, small."""
        self.add((x, y, TILE_PITCH * len(cards), 24, _paint_tiles, cards, self.app.settings.four_colours, marked))

    def room(self) -> int:
        return self.scene.height - BAR - FOOT

    def show(self) -> None:
        scene, page = self.scene, max(self.focus, 0)
        self.focus, self._slot = page, 1
        title = self.put_page(page)
        scene.put(0, title_item(scene, title, f"{page + 1}/{self.pages}" if self.pages > 1 else ""))
        scene.put(
            1,
            (
                0,
                scene.height - FOOT,
                scene.width,
                FOOT,
                _paint_foot,
                self.app.say("back"),
                page > 0,
                page < self.pages - 1,
            ),
        )

    def press(self, key: int, fresh: bool) -> None:
        if key >= OK:
            self.app.close()
        else:
            self._turn(1 if key in (DOWN, RIGHT) else -1)

    def tap(self, x: int, y: int) -> None:
        from_middle = x - self.scene.width // 2
        if y >= self.scene.height - FOOT - 8 and abs(from_middle) < 50:
            self.app.close()
        else:
            self._turn(1 if from_middle > 0 else -1)

    def _turn(self, step: int) -> None:
        if 0 <= self.focus + step < self.pages:
            self.focus += step
            self.scene.clear(self.background)
            self.show()
