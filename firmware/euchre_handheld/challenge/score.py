"""A finished challenge: its score, and what each deal did to it."""

from ..drivers import beeper
from ..graphics.canvas import BOLD, CENTRE
from ..graphics.colours import MINT
from ..table.results.headline import Announcing
from ..ui.figures import add_figures
from ..ui.screen import UNTIL_A_KEY
from .attempt import DEALS, FULL_MARKS
from .deals import share_line, signed
from .results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow
    from .attempt import Attempt

_GOOD_MARKS = 90  # about what Normal scores


class ChallengeScore(Announcing):
    app: "App"
    section = "challenge/result"
    rows = ("done",)

    def __init__(self, app: "App", attempt: "Attempt", fresh: bool = False) -> None:
        super().__init__(app)
        self._attempt, self.fresh, self._streak = attempt, fresh, Results(app.files).streak
        self._result = attempt.result()
        self._good = self._result >= (_GOOD_MARKS if attempt.marked else 0)
        app.trail[-1].arguments = (attempt,)

    def heading(self) -> str:
        return self.say("title", self._attempt.number)

    def has_a_brief_form(self) -> bool:
        return False

    def show(self) -> None:
        super().show()
        self.announce(beeper.GAME_WON if self._good else beeper.GAME_LOST, self._good, self._good)

    def share(self) -> tuple[int, str]:
        attempt = self._attempt
        line = share_line(self.app.settings.language, attempt.number, self._result, attempt.marked, attempt.first)
        return attempt.number, line

    def lay_out(self, flow: "Flow") -> None:
        say, attempt, result = self.say, self._attempt, self._result
        columns = [[say("column-deal")] + [str(deal + 1) for deal in range(DEALS)]]
        if attempt.marked:
            self.add_headline(flow, "perfect" if result == FULL_MARKS else "good" if self._good else "over", self._good)
            flow.text(say("final-marks", result), BOLD, CENTRE, space=0)
            columns.append([say("column-lost")] + [str(lost) for lost in attempt.lost])
        else:
            self.add_headline(flow, "won" if result > 0 else "lost" if result else "level", self._good)
            flow.text(say("lead-so-far", signed(result)), align=CENTRE, space=0)
            for place, name in enumerate(("you", "level2")):
                columns.append([say(name)] + [signed(attempt.points[2 * deal + place]) for deal in range(DEALS)])
        remark = say("streak", self._streak) if self._streak else say("normal-scores") * attempt.marked
        flow.text(remark if attempt.first else say("replay"), align=CENTRE, ink=MINT, space=0)
        rows = columns if flow.wide else [list(row) for row in zip(*columns)]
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
