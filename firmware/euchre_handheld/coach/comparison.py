"""A sentence on how the choices compare."""

from euchre.expert import grading
from euchre.points import EVEN

from ..game.computers import EXPERT
from ..ui.texts import Words
from .wording import action_text, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from ..app import App


def compared(app: "App", view: "View") -> tuple[int, str]:
    """Expert's choice, and a sentence to follow its reason: what is as good, or else what the next best costs."""
    say = Words(app.settings.language, "coach/hint", app.say)
    for _ in app.computers.preparing():
        pass
    if not app.computers.expert:
        return app.computers.choose(EXPERT, view), " " + say("no-expert")
    best, costs = grading.costs(app.computers.expert, view)
    others = sorted((cost, action) for action, cost in costs.items() if action != best)
    if not others or others[-1][0] < EVEN:
        return best, " " + say("all-even") if others else ""
    names = [action_text(say, view.table, view.seat, action) for cost, action in others if cost < EVEN]
    if names:
        return best, " " + say(
            "even" if len(names) == 1 else "several-even", ", ".join(names[:-1]) or names[0], names[-1]
        )
    cost, action = others[0]
    return best, " " + say("next-best", action_text(say, view.table, view.seat, action), points(say, cost))
