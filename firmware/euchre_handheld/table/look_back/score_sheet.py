"""Each hand of this game: who called what, the makers' tricks, and the score after it."""

from euchre.table import OVER

from ...graphics.canvas import CENTRE, SMALL
from ...graphics.cardface import SUIT_SIGNS
from ...graphics.colours import FELT, GOLD, MINT, PAPER
from ...graphics.items import item
from ...store import history
from ...ui.bars import BAR
from ...ui.names import side_name, sides_in_order
from .session_pages import SessionPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app import App
    from ...game.session import Session
    from ...graphics.canvas import Canvas

_PITCH = 17


def _paint_line(
    canvas: "Canvas", x: int, y: int, width: int, _height: int, cells: list[str], colours: list[int]
) -> None:
    narrow = 38 if width < 300 else 50
    for at, cell in enumerate(cells):
        room = narrow if at else width - narrow * (len(cells) - 1)
        canvas.text(cell, SMALL, x, y, room, CENTRE if at else 0, colours[at], FELT)
        x += room


class ScoreSheet(SessionPages):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        game = session.game
        hands = history.before(history.records(app.files, session.number), session)
        if game.hand.table.phase == OVER:
            hands.append(history.record_of(session))
        self._hands = history.with_gaps(hands)
        if game.hand.table.phase != OVER and not history.follows((hands or [b""])[-1], (game.number, game.redeals)):
            self._hands.append(b"")
        self._lines = (self.room() - 8) // _PITCH - 1
        self.pages = max(1, -(-len(self._hands) // self._lines))

    def show(self) -> None:
        if self.focus < 0:
            self.focus = self.pages - 1
        super().show()

    def put_page(self, page: int) -> str:
        say, sides = self.say, sides_in_order(self.session)
        y = BAR + 5
        self._add_line(
            y, [say("caller"), say("tricks")] + [side_name(say, self.session, side) for side in sides], [MINT] * 5
        )
        for record in self._hands[page * self._lines : (page + 1) * self._lines]:
            y += _PITCH
            if not record:
                self._add_line(y, [say("gap")], [MINT])
                continue
            hand, cells = history.PastHand(record), [say("no-call"), ""]
            if hand.maker >= 0:
                call = SUIT_SIGNS[hand.trump] + " " + self.name(hand.maker)
                cells = [call + (say("lone") if hand.alone else ""), str(hand.tricks)]
            colours = [PAPER, PAPER] + [GOLD if hand.score[side] > hand.score_before[side] else MINT for side in sides]
            self._add_line(y, cells + [str(hand.score[side]) for side in sides], colours)
        if not self._hands:
            self.add_paragraph(say("no-hands"), y + 50, CENTRE)
        return say("score-sheet")

    def _add_line(self, y: int, cells: list[str], colours: list[int]) -> None:
        self.add(item(5, y, self.scene.width - 8, _PITCH, _paint_line, cells, colours))
