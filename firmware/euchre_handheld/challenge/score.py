"""A finished challenge: each deal's points beside Expert's, and who won."""

from ..drivers import beeper
from ..graphics.canvas import CENTRE
from ..graphics.colours import MINT
from ..table.results.headline import Announcing
from ..ui.figures import add_figures
from ..ui.screen import UNTIL_A_KEY
from .attempt import DEALS
from .deals import share_line, signed
from .results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow
    from .attempt import Attempt


class ChallengeScore(Announcing):
    app: "App"
    section = "challenge/result"
    rows = ("done",)

    def __init__(self, app: "App", attempt: "Attempt", fresh: bool = False) -> None:
        super().__init__(app)
        self._attempt, self.fresh, self._streak = attempt, fresh, Results(app.files).streak
        own, experts = attempt.totals()
        self._result = own - experts
        self.share = share_line(app.settings.language, attempt.number, self._result, attempt.first)
        app.trail[-1].arguments = (attempt,)

    def heading(self) -> str:
        return self.say("title", self._attempt.number)

    def has_a_brief_form(self) -> bool:
        return False

    def show(self) -> None:
        super().show()
        good = self._result >= 0
        self.announce(beeper.GAME_WON if good else beeper.GAME_LOST, good, good)

    def lay_out(self, flow: "Flow") -> None:
        say, attempt, result = self.say, self._attempt, self._result
        self.add_headline(flow, "won" if result > 0 else "lost" if result else "level", result >= 0)
        flow.text(say("totals", *[signed(total) for total in attempt.totals()]), align=CENTRE, space=0)
        flow.text(say("streak", self._streak) if attempt.first else say("replay"), align=CENTRE, ink=MINT, space=0)
        rows = [[say("column-deal"), say("you"), say("level2")]]
        rows += [
            [str(deal + 1)] + [signed(made) for made in attempt.points[2 * deal : 2 * deal + 2]]
            for deal in range(DEALS)
        ]
        if flow.wide:
            rows = [list(column) for column in zip(*rows)]
        add_figures(flow, rows[0], rows[1:])

    def busy(self) -> bool:
        return self.fanfare is not None

    def tick(self) -> int:
        for wait in self.fanfare or ():
            return wait
        self.fanfare = None
        return UNTIL_A_KEY

    def choose(self, row: str) -> None:
        self.leave()
