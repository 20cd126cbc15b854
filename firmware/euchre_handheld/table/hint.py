"""Moves the table's cursor to Expert's choice, and says why."""

from euchre import coach

from ..game.computers import EXPERT
from ..graphics.colours import GOLD
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .felt import Felt
    from .prompt import Prompt


def give(app: "App", felt: "Felt", prompt: "Prompt") -> None:
    action = app.computers.choose(EXPERT, prompt.view)
    prompt.point_at(action)
    prompt.draw()
    felt.put_status(Words(app.settings.language, "coach")(*coach.reason(prompt.view, action)), False, GOLD)
