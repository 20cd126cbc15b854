"""Expert's word on one choice: the position, what is best and why, and the odds. Each feature has its own kind.

The page is filled in once Expert is done, since a tight heap has no room for both.
"""

from euchre.actions import PASS
from euchre.cards import NONE
from euchre.points import EVEN
from euchre.table import BIDDING

from ..game.computers import EXPERT
from ..graphics.canvas import CENTRE
from ..ui.texts import Words
from .grades import judging
from .shown import Shown
from .working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.coach import Fact
    from euchre.view import View

    from ..app import App
    from ..game.session import Session
    from ..ui.flow import Flow

_READING_MS = 7000


class Advice(Working, Shown):
    app: "App"
    doing = "thinking"  # the key of what is said until there is a reason

    def __init__(self, app: "App", session: "Session", view: "View", taken: int = NONE) -> None:
        super().__init__(app)
        self.session, self.view, self.taken = session, view, taken
        self.say = Words(app.settings.language, "ui/deeds", self.say)
        self.work = self._working()

    def _working(self) -> "Iterator[int]":
        computers, view = self.app.computers, self.view
        if not (yield from computers.preparing()):
            self.best, self.reason = (yield from computers.thinking(EXPERT, view)), self.say("no-expert")
            computers.release()
        else:
            self.verdict = yield from judging(computers, view)
            self.best, plan = self.verdict[0], NONE
            if self.best == PASS and view.table.phase == BIDDING and view.table.round == 1:
                later = self._second_round()
                yield 0
                plan = yield from computers.thinking(EXPERT, later)
                yield 0
            expected = self.expected() if self.taken in (NONE, self.best) else [self.taken]
            yield 0
            topic, facts = self._reasoned(expected, plan)
            yield 0
            self.reason = self.worded(topic, facts)
        yield 0
        self.show()

    def _second_round(self) -> "View":
        from euchre.coach.reasons import second_round

        return second_round(self.view)

    def _reasoned(self, expected: list[int], plan: int) -> "tuple[str, list[Fact]]":
        """Also picks the choice that the reason speaks against."""
        from euchre.coach.reasons import reason, rival_of

        assert self.verdict
        best, costs, _ = self.verdict
        self.rival = rival_of(best, costs, expected)
        return reason(self.view, self.verdict, self.rival, plan)

    def expected(self) -> list[int]:
        """The choices that the reader may have had in mind."""
        return self.view.legal

    def worded(self, topic: str, facts: "list[Fact]") -> str:
        from .reasons import worded

        return worded(self.app.settings.language, topic, facts)

    def label(self, row: str) -> str:
        """Beside Next Mistake, the button that turns the page is not called Next."""
        if row == "later":
            return self.say("read-on" if self.page < self.pages - 1 else "done" if self._closes() else "first-page")
        return super().label(row)

    def _closes(self) -> bool:
        """Done would lie where a hurrying finger looks for the next puzzle, or the next mistake."""
        return len(self.rows) == 1 and super()._closes()

    def missed(self) -> None:
        if self.verdict and self.reason and self.page == self.pages - 1:
            self.app.answer(self.say("about-the-bars"), _READING_MS)
        else:
            super().missed()

    def sound_choices(self) -> bytes:
        """Expert's choice, and then those that are as good."""
        costs = self.verdict[1] if self.verdict else {}
        return bytes([self.best] + [action for action in costs if costs[action] < EVEN])

    def lay_out(self, flow: "Flow") -> None:
        if self.reason:
            from .advice_page import add_advice

            add_advice(self, flow)
        else:
            flow.y += (flow.bottom - flow.y) // 3
            flow.text(self.say(self.doing), align=CENTRE)
