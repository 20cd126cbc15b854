"""Moves the table's cursor to Expert's choice, and says why."""

from ..game.computers import EXPERT
from ..graphics.colours import GOLD
from .reasons import reason_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .felt import Felt
    from .prompt import Prompt


def give(app: "App", felt: "Felt", prompt: "Prompt") -> None:
    action = app.computers.choose(EXPERT, prompt.view)
    prompt.point_at(action)
    prompt.draw()
    felt.put_status(reason_text(app.settings.language, prompt.view, action), False, GOLD)
