"""Picks the five cards and the up card from a grid of the deck."""

from euchre.cards import JOKER, NONE, count
from euchre.rules import Rules

from ..drivers.keypad import LEFT, RIGHT
from ..graphics.canvas import BOLD, CENTRE
from ..graphics.cardface import card_colour, card_name, sorted_cards
from ..graphics.colours import DARK, FELT, GOLD, MINT, PAPER, SHADE, SKY
from ..graphics.items import item, label
from ..ui.bars import BAR, TITLE_BAR, title
from ..ui.sheet import CAPTION, ROWS, Sheet
from ..ui.tiles import TILE_HEIGHT, TILE_PITCH, paint_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..graphics.canvas import Canvas
    from .question import Question

_SUITS = (3, 2, 0, 1)  # from the top, in alternating colours
_DOUBLE_MS = 900  # a second press this soon does not undo the first. The card beside it may be picked at once
_PICKED = ROWS + JOKER + 4  # the slot after the choices'


def _paint_tile(canvas: "Canvas", x: int, y: int, width: int, height: int, name: str, ink: int, face: int) -> None:
    canvas.plate(name, BOLD, x, y, width, height, ink, face, FELT)


def _paint_picked(
    canvas: "Canvas", x: int, y: int, _width: int, height: int, cards: list[int], up: int, colours: int
) -> None:
    """Five places, and one apart for the up card."""
    for at, card in enumerate(cards + [NONE] * (5 - len(cards)) + [up]):
        left = x + at * TILE_PITCH + 8 * (at == 5)
        if card == NONE:
            canvas.box(left, y, TILE_PITCH - 2, height, DARK, FELT)
        else:
            paint_tiles(canvas, left, y, 0, height, [card], [SKY if at == 5 else PAPER], colours)


class AskCards(Sheet):
    """A card's row is its number. They run down each column of the grid, so that ▼ alone reaches them all."""

    app: "App"
    section = "ask/ask"

    def __init__(self, app: "App", question: "Question | None" = None) -> None:
        super().__init__(app)
        game, house_rules = app.settings.rules().numbers()
        self.question = question or {"hand": 0, "up": NONE, "game": game, "house_rules": house_rules}
        app.trail[-1].arguments = (self.question,)
        self._last_row, self._chosen_at = "", 0
        joker = Rules.numbered(self.question["game"], 0).joker
        cards = [str(_SUITS[at % 4] * 6 + 5 - at // 4) for at in range(JOKER)]
        self.rows = tuple(cards + ["back"] + [str(JOKER)] * joker + ["erase", "next"])

    def label(self, row: str) -> str:
        return card_name(int(row)) if row.isdigit() else self.say(row)

    def first_button(self) -> int:
        return JOKER

    def show(self) -> None:
        scene, bottom = self.scene, self.dock(self.rows, JOKER)
        self.focus, self._picked_at = max(self.focus, 0), bottom - TILE_HEIGHT - 4
        top, pitch = BAR + 23, (scene.width - 2) // 6
        tall = min(44, (self._picked_at - 2 - top) // 4)
        for at in range(JOKER):
            self.boxes[at] = (2 + at // 4 * pitch, top + at % 4 * tall, pitch - 2, tall - 2)
        self.put_rows(bottom)
        hand, up = self.question["hand"], self.question["up"]
        step = 1 if count(hand) < 5 else 2
        words = "pick-five-cards" if step == 1 else "pick-the-up-card" if up == NONE else "cards-are-picked"
        scene.put(TITLE_BAR, title(scene.width, self.say("title"), self.say("step-of-three", step)))
        scene.put(CAPTION, label(self.say(words), BOLD, 0, BAR + 1, scene.width, CENTRE, PAPER, FELT))
        width, cards = 6 * TILE_PITCH + 6, sorted_cards(hand, NONE)
        place = ((scene.width - width) // 2, self._picked_at, width, TILE_HEIGHT)
        scene.put(_PICKED, item(*place, _paint_picked, cards, up, self.app.settings.four_colours))

    def put_row(self, index: int) -> None:
        box = self.boxes[index]
        if index >= JOKER or not box:
            super().put_row(index)
            return
        card, question = int(self.rows[index]), self.question
        taken, here = (
            question["hand"] >> card & 1 or card == question["up"],
            index == self.focus and not self.app.tapping,
        )
        ink = MINT if taken and not here else card_colour(card, self.app.settings.four_colours)
        face = (MINT if here else SHADE) if taken else GOLD if here else PAPER
        self.scene.put(ROWS + index, item(*box, _paint_tile, card_name(card), ink, face))

    def refresh(self) -> None:
        self.put_row(self.focus)

    def hides_cursor(self) -> bool:
        return self.focus < JOKER

    def press(self, key: int, fresh: bool) -> None:
        if key in (LEFT, RIGHT) and self.focus < JOKER:
            self.focus_on((self.focus + (4 if key == RIGHT else -4)) % JOKER)
        else:
            super().press(key, fresh)

    def missed(self) -> None:
        self.app.answer(self.say("tap-a-card"))

    def choose(self, row: str) -> None:
        """Picks a card, or puts it back."""
        question = self.question
        card, full = int(row) if row.isdigit() else NONE, count(question["hand"]) == 5
        clock = self.app.clock
        doubled = row == self._last_row and clock.since(self._chosen_at) < _DOUBLE_MS
        self._last_row, self._chosen_at = row, clock.now()
        if doubled and card != NONE and card != question["up"]:
            self.app.answer(self.say("card-is-picked" if question["hand"] >> card & 1 else "card-is-put-back"))
        elif row == "erase":
            question["hand"], question["up"] = 0, NONE
        elif card == question["up"] != NONE:
            question["up"] = NONE
        elif card != NONE and (question["hand"] >> card & 1 or not full):
            question["hand"] ^= 1 << card
        elif card != NONE or (full and question["up"] != NONE):
            question["up"] = question["up"] if card == NONE else card
            self.app.open("ask-seat", question)
            return
        else:
            self.app.answer(self.say("pick-the-up-card" if full else "pick-five-cards"))
        self.show()
