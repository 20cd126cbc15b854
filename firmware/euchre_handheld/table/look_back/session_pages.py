"""Pages about a game."""

from ...ui.names import seat_name
from ...ui.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app import App
    from ...game.session import Session


class SessionPages(Pages):
    app: "App"
    section = "table/look-back"

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session = session

    def name(self, seat: int) -> str:
        return seat_name(self.app.say, self.session, seat)
