"""Offers the challenges: the one under way, today's, the next, or any other."""

from ..graphics.canvas import CENTRE
from ..graphics.colours import GOLD
from ..ui.menu import HEAD, Menu
from ..ui.paragraph import LINE, paragraph, wrapped
from . import attempts
from .attempt import DEALS
from .deals import signed
from .results import GIVEN_UP, LAST_NUMBER, Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Challenge(Menu):
    app: "App"
    section = "challenge/menu"
    head_height = 102

    def __init__(self, app: "App", playable: bool = True) -> None:
        """It is not playable once the table has found Expert missing."""
        super().__init__(app)
        self._attempt, self._results = attempts.load_attempt(app.files), Results(app.files)
        self._today = app.today if 0 < app.today <= LAST_NUMBER else 0
        self._about = "about" if playable else "no-expert"
        attempt, self._under_way = self._attempt, 0
        rows = ("today",) * bool(self._today) + ("next", "number", "results")
        if attempt and attempts.is_open(attempt, self._results):
            self._under_way = attempt.number
            rows = ("continue",) + rows
        elif attempt and attempt.deal() == DEALS:
            rows += ("last",)
        self.rows = (rows if playable else ("results",)) + ("back",)

    def show(self) -> None:
        self.app.note_place(0)
        if self.focus < 0 and self.rows[0] == "today" and self._results.tried(self._today):
            self.focus = 1
        super().show()

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        results = self._results
        lines = wrapped(self.scene.canvas, self.say(self._about), width)
        runs = [self.say("streak", results.streak, results.best_streak)]
        if self._today:
            runs.append(self.say("days", results.days_in_a_row(self._today)))
        gap = (height - LINE * (len(lines) + len(runs))) // 3
        self.scene.put(HEAD, paragraph(lines, x, y + gap, width, CENTRE))
        self.scene.put(HEAD + 1, paragraph(runs, x, y + 2 * gap + LINE * len(lines), width, CENTRE, GOLD))

    def _number(self, row: str) -> int:
        """Of the challenge that a row plays, or 0."""
        if row == "continue":
            return self._under_way
        return self._today if row == "today" else self._results.next if row == "next" else 0

    def label(self, row: str) -> str:
        return self.say(row, self._number(row))

    def note(self, row: str) -> str:
        number = self._number(row)
        if not number:
            return "" if row in ("last", "back") else self.say(row + "-note")
        if self._attempt and number == self._under_way:
            return self.say("continue-note", number, self._attempt.deal() + 1)
        best = self._results.best(number)
        if best != GIVEN_UP:
            return self.say("played-note", signed(best))
        return self.say("tried-note" if self._results.tried(number) else "new-note")

    def choose(self, row: str) -> None:
        if self._number(row):
            from .start import offer_challenge

            offer_challenge(self.app, self._number(row))
        elif row == "last":
            self.app.open("challenge-score", self._attempt)
        else:
            self.app.open("challenge-" + row)
