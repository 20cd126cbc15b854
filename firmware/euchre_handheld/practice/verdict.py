"""What Expert makes of a puzzle's answer."""

from euchre.points import MISTAKE

from ..coach.wording import action_text, points
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .drill import Drill


def verdict(app: "App", drill: "Drill") -> str:
    say, table = Words(app.settings.language, "practice/puzzle", app.say), drill.session.hand.table
    cost = drill.costs[drill.answer]
    key = "wrong" if cost >= MISTAKE else "right" if drill.answer == drill.best else "close"
    answer, best = (action_text(say, table, table.turn, action) for action in (drill.answer, drill.best))
    return say(key, answer, best, points(say, cost)) + " " + drill.reason
