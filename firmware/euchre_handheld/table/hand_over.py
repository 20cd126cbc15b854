"""Hides the cards while the handheld goes to the next person, and tells them what they have missed.

Showing them takes two different acts, so no run of one key or of taps on one spot can do it: DOWN and then OK, or
a tap at the top and then one at the foot.
"""

from euchre.cards import NONE
from euchre.table import FACE_DOWN_PHASES, GIVING, GOING_UNDER, PLAYING, Table

from ..drivers.keypad import BACK, DOWN, OK
from ..graphics.canvas import CENTRE
from ..graphics.cardface import card_name
from ..ui import deeds
from ..ui.menu import Menu
from ..ui.names import seat_name
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow


class HandOver(Menu):
    app: "App"
    section = "table/hand-over"
    rows: "tuple[str, ...]" = ("ready", "menu")
    columns, across = (1, 1), ((1,), (1,))

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert app.session
        self._session, self._seat = app.session, app.session.hand.table.turn
        app.session.cover()

    def _name(self, seat: int) -> str:
        return seat_name(self.app.say, self._session, seat)

    def heading(self) -> str:
        return self.say("pass-to", self._name(self._seat))

    def label(self, row: str) -> str:
        return self.say(row, self._name(self._seat))

    def note(self, row: str) -> str:
        return self.say("now-show") if "show" in self.rows else self.advise("ready-note")

    def first_focus(self) -> int:
        return -1

    def news(self) -> list[str]:
        """What everyone has seen since this seat last acted."""
        hand, say = self._session.hand, Words(self.app.settings.language, deeds.SECTION, self.say)
        table = Table(hand.table.rules, hand.table.dealer, hand.table.up)
        lines = [say("dealt", self._name(table.dealer), card_name(table.up))]
        for action in hand.actions:
            seat, phase, name = table.turn, table.phase, self._name(table.turn)
            if phase not in FACE_DOWN_PHASES:
                lines.append(deeds.deed(say, table, name, action))
            elif phase != GOING_UNDER:
                lines.append(say("gave-one" if phase == GIVING else "discarded-one", name))
            table.advance(action)
            if seat == self._seat:
                lines = []
            if phase == PLAYING and table.led == NONE:
                lines.append(say("took-trick", self._name(table.winner)))
        return lines

    def has_a_brief_form(self) -> bool:
        return True

    def lay_out(self, flow: "Flow") -> None:
        self.add_tiles(flow)
        flow.space(4)
        for sentence in [" ".join(self.news())] if self.brief else self.news():
            flow.text(sentence, align=CENTRE, space=2)

    def press(self, key: int, fresh: bool) -> None:
        super().press(OK if self.focus < 0 and key not in (DOWN, BACK) else key, fresh)  # which asks for DOWN

    def leave(self) -> None:
        self.app.go("menu")

    def choose(self, row: str) -> None:
        if row == "menu":
            self.leave()
        elif row == "ready" and self.app.tapping:
            self.rows, self.docked, self.choices, self.focus = ("ready", "menu", "show"), 2, (), 2
            self.show()
        else:
            self._session.hand_over(self._seat)
            self.app.go("table")
