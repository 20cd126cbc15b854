"""Offers the challenges: the one under way, today's, the next, or any other."""

from ..graphics.canvas import CENTRE
from ..graphics.colours import MINT
from ..ui.menu import Menu
from . import attempts
from .attempt import DEALS
from .deals import shown
from .results import GIVEN_UP, LAST_NUMBER, MARKED, Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow


class Challenge(Menu):
    app: "App"
    section = "challenge/menu"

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
            rows = ("continue",) + tuple(row for row in rows if self._number(row) != attempt.number)
        elif attempt and attempt.deal() == DEALS:
            rows += ("last",)
        self.rows = (rows if playable else ("results",)) + ("back",)

    def show(self) -> None:
        self.app.note_place(0)
        super().show()

    def first_focus(self) -> int:
        return int(self.rows[0] == "today" and self._results.tried(self._today))

    def has_a_brief_form(self) -> bool:
        """Someone who has played one knows what it is."""
        return len(self._results) > 0 and self._about == "about"

    def lay_out(self, flow: "Flow") -> None:
        say, results = self.say, self._results
        flow.text(say(self._about) * (not self.brief), align=CENTRE)
        days = results.days_in_a_row(self._today) if self._today else 0
        runs = [say("streak", results.streak, results.best_streak)] * bool(results.best_streak) + [
            say("days", days)
        ] * (days > 1)
        flow.text(" ".join(runs), align=CENTRE, ink=MINT, space=2)
        self.add_tiles(flow)

    def _number(self, row: str) -> int:
        """Of the challenge that a row plays, or 0."""
        if row == "continue":
            return self._under_way
        return self._today if row == "today" else self._results.next if row == "next" else 0

    def offered(self) -> int:
        """The challenge that a link from here leads to."""
        return self._number(self.choices[self.focus]) or self._under_way or self._today or self._results.next

    def label(self, row: str) -> str:
        return self.say(row, self._number(row)) if self._number(row) else super().label(row)

    def note(self, row: str) -> str:
        number = self._number(row)
        if not number:
            return ""
        if self._attempt and number == self._under_way:
            return self.say("continue-note", self._attempt.deal() + 1)
        for marked in (True, False):
            best = self._results.best(number + MARKED * marked)
            if best != GIVEN_UP:
                return self.say("played-note", shown(best, marked))
        return self.say("tried-note" if self._results.tried(number) else "new-note")

    def choose(self, row: str) -> None:
        if self._number(row):
            from .start import offer_challenge

            offer_challenge(self.app, self._number(row))
        elif row == "last":
            self.app.open("challenge-score", self._attempt)
        else:
            self.app.open("challenge-" + row)
