"""A game's rules in words, for someone who is about to play by them."""

from euchre.rules import HOUSE_RULES, Rules

from ..graphics.canvas import BOLD, SMALL
from ..graphics.colours import MINT
from .texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow
    from .screen import Screen

SECTION = "ui/house-rules"


def add_rules(flow: "Flow", screen: "Screen", rules: Rules) -> None:
    """One sentence names them all, so that none waits on a later page. Each is then explained."""
    say = Words(screen.app.settings.language, SECTION, screen.app.say)
    in_force = [name for name in HOUSE_RULES if getattr(rules, name)]
    names, text = [say(name) for name in in_force], say("game" + str(rules.numbers()[0]))
    text = say("for-hands", text, rules.deals) if rules.deals else say("for-points", text, rules.target)
    if names:
        text += " " + say("one-rule" if len(names) == 1 else "rules", names[-1], ", ".join(names[:-1]))
    flow.text(text)
    for name in in_force:
        flow.keep(5 * flow.canvas.lines[SMALL])
        flow.text(say(name), BOLD)
        flow.text(say(name + "-note"), ink=MINT, space=0)
