"""Says why a linked game cannot go on, and goes back to the table as soon as it can."""

from ..ui.dialog import Dialog
from ..ui.screen import UNTIL_A_KEY
from .in_progress import linked_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class NoLink(Dialog):
    app: "App"
    section = "link/no-link"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        session = linked_game(app)
        assert session
        self._session, self._line = session, session.connected(app.hardware, app.files).line

    def show(self) -> None:
        self.message = self._line.trouble() or "silence"
        self.waiting = self.message in ("silence", "noise")  # for the other handheld
        self.rows = ("pause", "computer") + ("invitation",) * (self.message == "inviting")
        super().show()

    def tick(self) -> int:
        trouble = self._line.trouble()
        if not trouble:
            self.app.rouse()
            self.app.close()
            return 0
        if trouble != self.message:
            self.app.guard()
            self.show()
        return UNTIL_A_KEY

    def leave(self) -> None:
        self.app.open("pause", self._session)

    def choose(self, row: str) -> None:
        if row == "pause":
            self.leave()
        else:
            self.app.open("stand-in" if row == "computer" else "lobby")
