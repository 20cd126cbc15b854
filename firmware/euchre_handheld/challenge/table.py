"""One deal of a challenge, at the real table. Each choice is stored before the others answer it."""

from ..store.settings import IN_CHALLENGE
from ..table.play import TableScreen
from ..table.slots import SCORES
from ..ui.bars import title
from ..ui.texts import Words
from .deals import session_of, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..game.session import Session
    from .attempt import Attempt


def leave_challenge(app: "App") -> None:
    """From the pause menu."""
    app.trail.pop()
    app.close()


class ChallengeTable(TableScreen):
    def __init__(self, app: "App", attempt: "Attempt", dealing: bool = False) -> None:
        self._attempt = attempt
        super().__init__(app, dealing)
        app.note_place(IN_CHALLENGE)
        if dealing:
            app.trail[-1].arguments = (attempt,)
        say = Words(app.settings.language, "challenge/table")
        totals = say("marks-so-far" if attempt.marked else "points-so-far", shown(attempt.result(), attempt.marked))
        self.scene.put(SCORES, title(self.scene.width, say("deal", attempt.deal() + 1), totals))

    def played(self) -> "Session":
        return session_of(self._attempt)

    def open_pause(self) -> None:
        self.app.open_sheet("side-pause", self.session, "leave-challenge")

    def keep(self) -> None:
        attempt, files = self._attempt, self.app.files
        if attempt.log != self.session.log:
            attempt.log = bytearray(self.session.log)
            self.app.defer(attempt.save, files)

    def _run(self, dealing: bool) -> "Iterator[int]":
        self._playable = yield from self.app.computers.preparing()
        if self._playable:  # with Normal in its place, this would be another challenge
            yield from super()._run(dealing)

    def _finish(self) -> None:
        app = self.app
        app.trail.pop()
        if self._playable:
            app.open("challenge-deal", self._attempt)
        else:
            app.trail.pop()
            app.open("challenge", False)
