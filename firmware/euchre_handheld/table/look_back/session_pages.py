"""Pages about a game."""

from ...ui.names import seat_name
from ...ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app import App
    from ...game.session import Session


class SessionPages(Page):
    app: "App"
    section = "table/look-back"
    rows = ("back",)
    centred = True

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session, self._heading = session, app.trail[-1].name

    def heading(self) -> str:
        return self.say(self._heading)

    def name(self, seat: int) -> str:
        return seat_name(self.app.say, self.session, seat)
