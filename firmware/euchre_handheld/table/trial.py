"""A hand that is played to see how it turns out, from Review or Ask Expert. It scores nothing, and is not stored."""

from ..store.settings import IN_TRIAL
from .play import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


class Trial(TableScreen):
    def __init__(self, app: "App", session: "Session", start: int, sound: bytes) -> None:
        """`start` is how many of the hand's actions came before the trial."""
        self._begun, self.session = (start, sound), session
        super().__init__(app)
        app.note_place(app.settings.place or IN_TRIAL)

    def played(self) -> "Session":
        return self.session

    def open_pause(self) -> None:
        self.app.open_sheet("side-pause", self.session, "leave-trial")

    def keep(self) -> None:
        pass

    def _finish(self) -> None:
        self.app.trail.pop()
        self.app.open("trial-result", self.session, *self._begun)
