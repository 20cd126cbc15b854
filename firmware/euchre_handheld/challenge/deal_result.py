"""What one deal of a challenge came to: the marks that it lost, and what Expert makes of the same cards.

Expert and a page are in the heap together here, so what draws the result is loaded only when Expert is done.
"""

from euchre.points import POINT
from euchre.table import OVER

from ..coach.working import Working
from ..drivers import beeper
from ..game.computers import EXPERT
from ..graphics.canvas import BOLD, CENTRE
from ..ui.page import Page
from .attempt import DEALS, FULL_MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.hand import Hand

    from ..app import App
    from ..game.session import Session
    from ..ui.flow import Flow
    from .attempt import Attempt

MARKS_IN_A_POINT = 20


def marks_for(cost: int) -> int:
    """What a choice loses. Less than one mark is within Expert's own doubt."""
    return cost * MARKS_IN_A_POINT // POINT


class ChallengeDeal(Working, Page):
    app: "App"
    section = "challenge/result"
    across, centred = ((1, 3), (4,)), True

    def __init__(self, app: "App", attempt: "Attempt", known: "tuple[Session, Hand, int] | None" = None) -> None:
        """`known` is the deal as the player played it and as Expert did, and the marks lost."""
        super().__init__(app)
        self.attempt, self.known = attempt, known
        self.session = known[0] if known else self._played()
        self._last, self._going_on = self.session.game.number == DEALS - 1, False
        self.rows = ("finish" if self._last else "next", "compare", "review", "finish-later")
        self.work = None if known else self._working()

    def _played(self) -> "Session":
        from .deals import session_of

        return session_of(self.attempt)

    def _working(self) -> "Iterator[int]":
        """Expert takes the player's seat from the first choice that lost marks."""
        app, attempt, own = self.app, self.attempt, self.session.hand
        grades = yield from self.grading(self.session)
        if grades is None:
            app.close()
            return
        parting = [
            at for at, best, cost, _ in grades if (marks_for(cost) if attempt.marked else best != own.actions[at])
        ]
        experts = own.rewound(min(parting + [len(own.actions)]))
        while experts.table.phase != OVER:
            experts.apply((yield from app.computers.thinking(EXPERT, experts.view(self.session.game.score_before))))
            yield 0
        self.known = self.session, experts, min(FULL_MARKS, sum(marks_for(cost) for _, _, cost, _ in grades))
        app.trail[-1].arguments = (attempt, self.known)
        if self._last:  # so that it counts, whatever the player does next
            app.defer(self._close)
            yield 0
        app.sound(beeper.HAND_LOST if self.known[2] else beeper.HAND_WON)
        self.show()
        if self._going_on:
            self.choose(self.rows[0])

    def _close(self) -> None:
        from .attempts import close_deal

        assert self.known
        app, (session, experts, lost) = self.app, self.known
        close_deal(app.files, self.attempt, (session.hand.table, experts.table), lost, app.today)
        app.defer(self.attempt.save, app.files)

    def heading(self) -> str:
        return self.say("title", self.attempt.number)

    def aside(self) -> str:
        return self.say("deal", self.session.game.number + 1)

    def has_a_brief_form(self) -> bool:
        return True

    def lay_out(self, flow: "Flow") -> None:
        if self.known:
            from .comparison import add_comparison

            add_comparison(self, flow, self.attempt, self.known)
        else:
            flow.text(self.say("working"), BOLD, CENTRE)

    def choose(self, row: str) -> None:
        app = self.app
        if row == "review":
            app.open(row, self.session)
        elif row == "finish-later":
            self.leave()
        elif not self.known:
            self._going_on = row != "compare"
            app.answer(self.say("working"))
        elif row == "compare":
            app.open("challenge-plays", *self.known[:2])
        else:
            if not self._last:
                self._close()
            app.trail.pop()
            app.open("challenge-score" if self._last else "challenge-table", self.attempt, True)
