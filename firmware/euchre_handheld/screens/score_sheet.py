"""Each hand of this game: who called what, the makers' tricks, and the score after it."""

from euchre.table import OVER

from ..graphics.canvas import CENTRE, SMALL
from ..graphics.cardface import SUIT_SIGNS
from ..graphics.colours import FELT, GOLD, MINT, PAPER
from ..store import history
from ..table.felt import seat_name, side_names
from ..table.layout import BAR
from ..ui.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..graphics.canvas import Canvas
    from ..graphics.scene import Item

_PITCH = 17


def _paint_line(canvas: "Canvas", item: "Item") -> None:
    x, y, width, _, _, cells, colours = item
    narrow = 38 if width < 300 else 50
    for at, cell in enumerate(cells):
        room = narrow if at else width - narrow * (len(cells) - 1)
        canvas.text(cell, SMALL, x, y, room, CENTRE if at else 0, colours[at], FELT)
        x += room


class ScoreSheet(Pages):
    section = "pause"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.session
        session, game = app.session, app.session.game
        self._rules = game.rules
        self._hands = history.before(history.records(app.files, session.number), game.number, game.redeals)
        if game.hand.table.phase == OVER:
            self._hands.append(history.record_of(session))
        self._lines = (self.room() - 8) // _PITCH - 1
        self.pages = max(1, -(-len(self._hands) // self._lines))

    def show(self) -> None:
        if self.focus < 0:
            self.focus = self.pages - 1
        super().show()

    def put_page(self, page: int) -> str:
        say, seats, sides = self.say, self._rules.seats, self._rules.sides
        y = BAR + 5
        self._add_line(y, [say("caller"), say("tricks")] + list(side_names(say, seats)), [MINT] * 5)
        for hand in map(history.PastHand, self._hands[page * self._lines : (page + 1) * self._lines]):
            y += _PITCH
            cells = [say("no-call"), ""]
            if hand.maker >= 0:
                call = SUIT_SIGNS[hand.trump] + " " + seat_name(say, seats, hand.maker)
                cells = [call + (say("lone") if hand.alone else ""), str(hand.tricks)]
            colours = [PAPER, PAPER] + [
                GOLD if hand.score[side] > hand.score_before[side] else MINT for side in range(sides)
            ]
            self._add_line(y, cells + [str(points) for points in hand.score[:sides]], colours)
        if not self._hands:
            self.add_paragraph(say("no-hands"), y + 50, CENTRE)
        return say("score-sheet")

    def _add_line(self, y: int, cells: list[str], colours: list[int]) -> None:
        self.add((5, y, self.scene.width - 8, _PITCH, _paint_line, cells, colours))


SCREEN = ScoreSheet
