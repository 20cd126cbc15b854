"""Expert's word on one choice in a finished hand, and the way to play on from there."""

from ..coach.advice import Advice
from .notes import WRONG, next_stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.coach import Fact

    from ..app import App
    from ..game.session import Session


class Why(Advice):
    across = ((3,), (3,))
    most = 2

    def __init__(self, app: "App", session: "Session", taken: int, stops: list[tuple[int, int]]) -> None:
        """The choice is the last of `taken` actions. `stops` are Review's, if it lies beneath."""
        self._hand = session.hand.rewound(taken - 1)
        super().__init__(app, session, self._hand.view(session.game.score_before), session.hand.actions[taken - 1])
        self._stops, self._own = stops, session.is_person(self.view.seat)
        self._next, row = next_stop(stops, taken)
        self.rows = ("back",) + ("try-it-again",) * self._own + (row,) * (app.trail[-2].name == "review")
        if app.trail[-2].name == "review":
            app.trail[-2].focus = taken

    def heading(self) -> str:
        mistakes, taken = [at for at, kind in self._stops if kind == WRONG], len(self._hand.actions) + 1
        if taken in mistakes:
            return self.say("mistake-of" if mistakes[1:] else "a-mistake", mistakes.index(taken) + 1, len(mistakes))
        return self.say("your-choice" if self._own else "partners-play")

    def first_focus(self) -> int:
        return len(self.rows) - 1

    def expected(self) -> list[int]:
        from ..coach.surprises import is_surprising

        plain = [] if self._own else [action for action in self.view.legal if not is_surprising(self._hand, action)]
        return plain or self.view.legal

    def worded(self, topic: str, facts: "list[Fact]") -> str:
        """A partner's reason is told from the reader's seat. Where it has no such words, the odds speak."""
        from ..coach.reasons import text_of, worded

        language = self.app.settings.language
        if not self._own and topic != "any" and self.verdict:
            topic = "partner"
            untold = [fact for fact in facts if not text_of(language, topic, fact[0])]
            if untold or self.taken != self.best or self.view.table.rules.seats != 4:
                from euchre.coach.reasons import by_the_odds

                topic, facts = "any", [by_the_odds(self.view, self.best, self.rival, self.verdict[2])]
        return worded(language, topic, facts)

    def choose(self, row: str) -> None:
        app = self.app
        if row == "try-it-again":
            from ..table.trials import begin_trial

            begin_trial(app, self.session, self._hand, self.sound_choices())
        elif self._next:
            app.trail.pop()
            app.open("why", self.session, self._next, self._stops)
        else:
            app.trail.pop()
            app.close()
