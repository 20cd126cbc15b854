"""A line on how the choices compare."""

from euchre.actions import is_card
from euchre.expert import grading
from euchre.points import EVEN, POINT

from ..game.computers import EXPERT
from ..graphics.canvas import SMALL
from ..graphics.cardface import card_name
from ..ui.names import bid_text
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from ..app import App


def compared(app: "App", view: "View") -> tuple[int, str]:
    """Expert's choice, and those that are about equal to it, or else the next best: as many as fit the footer."""
    say = Words(app.settings.language, "coach/hint")
    for _ in app.computers.preparing():
        pass
    if not app.computers.expert:
        return app.computers.choose(EXPERT, view), say("no-expert")
    best, costs = grading.costs(app.computers.expert, view)
    others = sorted((cost, action) for action, cost in costs.items() if action != best)
    if not others or others[-1][0] < EVEN:
        return best, say("all-even") if others else ""
    even = [action for cost, action in others if cost < EVEN]
    entries = []
    for action in [best] + even if even else [action for _, action in others]:
        name = card_name(action) if is_card(action) else bid_text(app.say, view.table, view.seat, action)
        cents = (100 * costs[action] + POINT // 2) // POINT
        entries.append(name if even else say("cost", name, cents // 100, cents // 10 % 10, cents % 10))
    while True:
        line = say("even", ", ".join(entries)) if even else say("costs", ";  ".join(entries))
        if app.scene.canvas.measure(line, SMALL) <= app.scene.width - 4:
            return best, line
        entries.pop()
