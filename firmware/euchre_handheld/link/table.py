"""The table of a linked game, where an action may come down the cable, and each one made here goes up it."""

from euchre.cards import NONE

from ..drivers.keypad import BACK, UP
from ..table.play import TableScreen
from ..table.slots import TOOLS
from ..ui.bars import BAR
from ..ui.buttons import button, nearest
from ..ui.screen import UNTIL_A_KEY
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from euchre.view import View

    from .session import LinkedSession

    Choosing = Generator[int, None, int]

_CATCH_UP_MS = 70  # before each action that came while the table was showing another


class LinkedTable(TableScreen):
    session: "LinkedSession"
    waiting = False  # for the other handheld
    _waited = False  # for the last action

    def show(self) -> None:
        self._agreement = self.session.connected(self.app.hardware, self.app.files)
        super().show()

    def refresh(self) -> None:
        super().refresh()
        self._awaited = ""

    def busy(self) -> bool:
        return super().busy() and not self.waiting

    def tick(self) -> int:
        if (self.prompt or self.waiting) and self._agreement.line.trouble() and not self.session.alone():
            self.focus = self.prompt.focus if self.prompt and self.prompt.view else NONE
            self.app.open("no-link")
            return 0
        if self.waiting:
            self._wait = 0
        return super().tick()

    def press(self, key: int, fresh: bool) -> None:
        if not self.waiting:
            super().press(key, fresh)
        elif fresh and key in (UP, BACK):
            self.pause()

    def tap(self, x: int, y: int) -> None:
        if not self.waiting:
            super().tap(x, y)
        elif y < BAR or nearest(self.felt.layout.tools, x, y) == 2:
            self.pause()
        else:
            self.app.answer(self.felt.status or self.say("not-yet"))

    def hurry(self) -> bool:
        return self.waiting or super().hurry()

    def _think(self, view: "View") -> "Choosing":
        return self._agreed(view, super()._think)

    def _decide(self, view: "View") -> "Choosing":
        return self._agreed(view, super()._decide)

    def _agreed(self, view: "View", choose: "Callable[[View], Choosing]") -> "Choosing":
        """The seat's action: one that is known already, or is chosen here, or has to be waited for."""
        session, agreement, felt = self.session, self._agreement, self.felt
        if self._waited:
            yield 0  # the friend's move is drawn before a prompt's code is loaded
        actions, at = agreement.hand.actions, len(session.log)
        self._awaited = ""
        if len(actions) > at:
            felt.put_hand(session.hand.held[session.viewer])
            yield self.motion.paced(_CATCH_UP_MS)
        while len(actions) == at and not (session.alone() or (agreement.in_step and agreement.acts_for(view.seat))):
            self._say_why(view.seat)
            self.waiting = True
            yield UNTIL_A_KEY
        self._waited = self.waiting
        if self.waiting:
            self.waiting = False
            self.app.rouse()
            self.scene.put(TOOLS + 2, None)
            self._put_waiting()
        if len(actions) == at:
            agreement.act((yield from choose(view)))
        return actions[at]

    def _say_why(self, seat: int) -> None:
        session, agreement, felt = self.session, self._agreement, self.felt
        if agreement.their_deal < agreement.deal:
            why = "behind"
        elif not agreement.in_step:
            why = "calling"
        else:
            why = "away" if agreement.away else "thinking" if seat == session.friend else "computer"
        if why != self._awaited:
            self._awaited = why
            felt.put_hand(session.hand.held[session.viewer])
            self.scene.put(TOOLS + 2, button(felt.layout.tools[2], self.say("menu"), False))
            if why == "computer":
                self._put_waiting()
            else:
                felt.put_status(
                    Words(self.app.settings.language, "link/table")("wait-" + why, felt.names[session.friend])
                )
