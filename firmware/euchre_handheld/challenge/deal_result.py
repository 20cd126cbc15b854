"""What one deal of a challenge came to, beside what Expert makes of the same cards.

Expert and a menu are in the heap together here, so what draws the result is loaded only when Expert is done.
"""

from euchre.table import OVER

from ..drivers import beeper
from ..game.computers import EXPERT
from ..graphics.canvas import BOLD, CENTRE
from ..store.saved_game import BY_CHOICE
from ..ui.page import Page
from ..ui.screen import UNTIL_A_KEY
from .attempt import DEALS
from .deals import net, session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..ui.flow import Flow
    from .attempt import Attempt


class ChallengeDeal(Page):
    app: "App"
    section = "challenge/result"
    across, centred = ((1, 2), (3,)), True

    def __init__(self, app: "App", attempt: "Attempt") -> None:
        super().__init__(app)
        self.attempt, self.session = attempt, session_of(attempt)
        self.rows = ("finish" if attempt.deal() == DEALS - 1 else "next", "review", "finish-later")
        self.experts = self.session.hand.rewound()  # the same deal, with Expert in the player's seat
        self._working: Iterator[int] | None = self._work()
        self._going_on = False  # the player has asked to, before Expert was done

    def _work(self) -> "Iterator[int]":
        """A decision a step. Until Expert does something else, the others do what they did."""
        hand, log, computers = self.experts, self.session.log, self.app.computers
        yield 0
        alike = True
        while hand.table.phase != OVER:
            done = log[len(hand.actions)] & ~BY_CHOICE if alike else -1
            if alike and hand.table.turn:
                hand.apply(done)
            else:
                hand.apply((yield from computers.thinking(EXPERT, hand.view(self.session.game.score_before))))
                alike = hand.actions[-1] == done
                yield 0

    def busy(self) -> bool:
        return self._working is not None

    def tick(self) -> int:
        if not self._working:
            return UNTIL_A_KEY
        for wait in self._working:
            return wait
        self._working = None
        self.app.computers.release()
        self.show()
        if self.app.trail[-1].focus < 0:  # not on coming back from the review
            self.app.sound(
                beeper.HAND_LOST if net(self.session.hand.table) < net(self.experts.table) else beeper.HAND_WON
            )
        if self._going_on:
            self._go_on()
        return 0

    def heading(self) -> str:
        return self.say("title", self.attempt.number)

    def aside(self) -> str:
        return self.say("deal", self.attempt.deal() + 1)

    def has_a_brief_form(self) -> bool:
        return True

    def lay_out(self, flow: "Flow") -> None:
        if self._working:
            flow.text(self.say("working"), BOLD, CENTRE)
        else:
            from .comparison import add_comparison

            add_comparison(self, flow, self.attempt, (self.session.hand.table, self.experts.table))

    def choose(self, row: str) -> None:
        if row == "review":
            self.app.open(row, self.session)
        elif row == "finish-later":
            self.leave()
        elif self._working:
            self._going_on = True
        else:
            self._go_on()

    def _go_on(self) -> None:
        from .attempts import close_deal

        app, attempt = self.app, self.attempt
        close_deal(app.files, attempt, self.session.hand.table, self.experts.table, app.today)
        app.defer(attempt.save, app.files)
        app.trail.pop()
        app.open("challenge-score" if attempt.deal() == DEALS else "challenge-table", attempt, True)
