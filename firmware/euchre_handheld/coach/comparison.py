"""A sentence on how the choices compare."""

from euchre.points import EVEN

from ..ui.texts import Words
from .wording import action_text, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from ..app import App


def compared(app: "App", view: "View", best: int, costs: dict[int, int]) -> str:
    """A sentence to follow the reason for Expert's choice: what is as good, or else what the next best costs."""
    say = Words(app.settings.language, "coach/hint", app.say)
    others = sorted((cost, action) for action, cost in costs.items() if cost >= 0 and action != best)
    if not others:
        return ""
    if others[-1][0] < EVEN:
        return say("all-even")
    names = [action_text(say, view.table, view.seat, action) for cost, action in others if cost < EVEN]
    if names:
        return say("even" if len(names) == 1 else "several-even", ", ".join(names[:-1]) or names[0], names[-1])
    cost, action = others[0]
    return say("next-best", action_text(say, view.table, view.seat, action), points(say, cost))
