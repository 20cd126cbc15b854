"""How a trial came out."""

from ...coach.wording import action_text
from ...graphics.canvas import BOLD, CENTRE
from ...graphics.colours import MINT
from ...ui import deeds
from ...ui.flow import SPACE
from ...ui.texts import Words
from ..trials import begin_trial, leave_trial
from .headline import Announcing
from .story import news_of, told
from .tricks import add_tricks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app import App
    from ...game.session import Session
    from ...ui.flow import Flow


class TrialResult(Announcing):
    app: "App"
    section = "table/results"
    rows = ("done", "again", "all-hands")

    def __init__(self, app: "App", session: "Session", start: int, sound: bytes) -> None:
        super().__init__(app)
        self.session, self._start, self._sound = session, start, sound

    def heading(self) -> str:
        return self.say("trial")

    def lay_out(self, flow: "Flow") -> None:
        session, settings = self.session, self.app.settings
        call, points, _ = told(session, self.app.say, settings.language)
        self.add_headline(flow, *news_of(session))
        flow.text(call, align=CENTRE)
        if points:
            flow.space(SPACE)
            add_tricks(flow, self.say, session, settings.four_colours)
            flow.text(points, BOLD, CENTRE)
        flow.text(self._judged(), align=CENTRE, ink=MINT, space=0)

    def _judged(self) -> str:
        """One hand's result proves nothing, so the choice that was tried is judged apart from it."""
        hand, say = self.session.hand, Words(self.app.settings.language, deeds.SECTION, self.say)
        table = hand.rewound(self._start).table
        if hand.actions[self._start] not in self._sound:
            return say("trial-wrong", action_text(say, table, table.turn, self._sound[0]))
        return say("trial-right" if hand.table.points()[table.turn % table.rules.sides] else "trial-unlucky")

    def leave(self) -> None:
        leave_trial(self.app)

    def choose(self, row: str) -> None:
        if row == "done":
            self.leave()
        elif row == "again":
            self.app.trail.pop()
            begin_trial(self.app, self.session, self.session.hand.rewound(self._start), self._sound)
        else:
            self.app.open(row, self.session)
