"""Hides the cards while the handheld goes to the next person, and tells them what they have missed."""

from euchre.actions import is_card
from euchre.cards import NONE
from euchre.table import DISCARDING, Table

from ..graphics.canvas import CENTRE
from ..graphics.cardface import card_name
from ..graphics.colours import MINT
from ..ui.bars import title
from ..ui.menu import HEAD, TITLE_BAR, Menu
from ..ui.names import bid_text, seat_name
from ..ui.paragraph import LINE, paragraph, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class HandOver(Menu):
    app: "App"
    section = "table/hand-over"
    rows = ("ready", "menu")
    head_height = 184

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.session
        self._session, self._seat = app.session, app.session.hand.table.turn
        app.session.cover()
        app.runs.spend()  # a second OK from the last person must not show the next one's cards

    def _name(self, seat: int) -> str:
        return seat_name(self.app.say, self._session, seat)

    def put_title(self) -> None:
        self.scene.put(TITLE_BAR, title(self.scene.width, self.say("pass-to", self._name(self._seat))))

    def label(self, row: str) -> str:
        return self.say(row, self._name(self._seat))

    def note(self, row: str) -> str:
        return self.say(row + "-note", self._name(self._seat))

    def news(self) -> list[str]:
        """What everyone has seen since this seat last acted."""
        hand, say = self._session.hand, self.say
        table = Table(hand.table.rules, hand.table.dealer, hand.table.up)
        lines = [say("dealt", self._name(table.dealer), card_name(table.up))]
        for action in hand.actions:
            seat, phase, name = table.turn, table.phase, self._name(table.turn)
            table.advance(action)
            if seat == self._seat:
                lines = []
            elif phase == DISCARDING:
                lines.append(say("discarded", name))
            else:
                lines.append(
                    name + ": " + (card_name(action) if is_card(action) else bid_text(say, table, seat, action))
                )
            if is_card(action) and phase != DISCARDING and table.led == NONE:
                lines.append(say("took", self._name(table.winner)))
        return lines

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        news = self.news()
        lines = wrapped(self.scene.canvas, "\n".join(news), width)
        if LINE * len(lines) > height:
            lines = wrapped(self.scene.canvas, ". ".join(news), width)
        self.scene.put(HEAD, paragraph(lines, x, y + (height - LINE * len(lines)) // 2, width, CENTRE, MINT))

    def choose(self, row: str) -> None:
        if row == "ready":
            self._session.hand_over(self._seat)
            self.app.runs.spend()  # no deal comes between this OK and their first choice
        self.app.go("table" if row == "ready" else row)
