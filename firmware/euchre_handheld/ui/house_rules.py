"""A game's rules in words, for someone who is about to play by them."""

from euchre.rules import HOUSE_RULES, Rules

from ..graphics.canvas import BOLD, SMALL
from ..graphics.colours import MINT
from .page import Page
from .texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow
    from .navigation import Navigator


def in_force(rules: Rules) -> list[str]:
    return [name for name in HOUSE_RULES if getattr(rules, name)]


def named(app: "Navigator", rules: Rules) -> str:
    """The game type, its length and every house rule, in a sentence or two."""
    say = Words(app.settings.language, Explained.section, app.say)
    names, game = [say(name) for name in in_force(rules)], say("game" + str(rules.numbers()[0]))
    text = say("for-hands", game, rules.deals) if rules.deals else say("for-points", game, rules.target)
    return text + " " + say("rules" if names[1:] else "one-rule", names[-1], ", ".join(names[:-1])) if names else text


class Explained(Page):
    section = "ui/house-rules"
    rows = ("back",)

    def __init__(self, app: "Navigator", rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def lay_out(self, flow: "Flow") -> None:
        for name in in_force(self._rules):
            flow.keep(4 * flow.canvas.lines[SMALL] + 8)
            flow.text(self.say(name), BOLD)
            flow.text(self.say(name + "-note"), ink=MINT, space=0)
