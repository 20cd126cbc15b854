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
    app.loader.collect()  # or what Expert works out is strewn among the garbage of its loading
    best, costs = grading.costs(app.computers.expert, view)
    others = sorted((cost, action) for action, cost in costs.items() if cost >= 0 and action != best)
    if not others:
        return best, ""
    if others[-1][0] < EVEN and len(others) == len(costs) - 1:
        return best, " " + say("all-even")
    names = [action_text(say, view.table, view.seat, action) for cost, action in others if cost < EVEN]
    if names:
        return best, " " + say(
            "even" if len(names) == 1 else "several-even", ", ".join(names[:-1]) or names[0], names[-1]
        )
    cost, action = others[0]
    key = "next-best" if len(others) == len(costs) - 1 else "costs"  # one with no price may be better than this
    return best, " " + say(key, action_text(say, view.table, view.seat, action), points(say, cost))
