"""Moves the table's cursor to Expert's choice, and says why."""

from euchre import coach

from ..game.computers import EXPERT
from ..graphics.colours import GOLD
from ..ui.texts import Words
from .play import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..game.session import Session


def give(app: "App", session: "Session") -> None:
    view = session.hand.view(session.game.score_before)
    action = app.computers.choose(EXPERT, view)
    key, number = coach.reason(view, action)
    app.go("table", False, action)
    if isinstance(app.screen, TableScreen):
        app.screen.felt.put_status(Words(app.settings.language, "coach")(key, number), False, GOLD)
