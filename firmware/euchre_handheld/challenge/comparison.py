"""Tells a challenge's deal as the player played it, and the same deal as Expert did."""

from ..graphics.canvas import BOLD, CENTRE
from ..graphics.colours import MINT
from ..ui import deeds
from ..ui.texts import Words
from .deals import net, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..game.session import Session
    from ..ui.flow import Flow
    from ..ui.page import Page
    from .attempt import Attempt


def add_comparison(screen: "Page", flow: "Flow", attempt: "Attempt", known: "tuple[Session, Hand, int]") -> None:
    say, space = Words(screen.app.settings.language, deeds.SECTION, screen.say), 0 if flow.wide else 8
    session, experts, lost = known
    own = session.hand.table
    lead, counted = net(own) - net(experts.table), attempt.deal() > session.game.number
    if attempt.marked:
        flow.text(say("marks-lost", lost) if lost else say("same"), BOLD, CENTRE)
        result = max(0, attempt.result() - lost * (not counted))
    else:
        flow.text(say("better" if lead > 0 else "worse" if lead else "same", abs(lead)), BOLD, CENTRE)
        result = attempt.result() + lead * (not counted)
    tables = [own] + [experts.table] * (experts.actions != session.hand.actions)
    for place, table in enumerate(tables):
        maker = say("seat" + str(table.maker) if table.maker else "level2" if place else "you")
        scored = say(
            ("with-expert-" if place else "with-you-") + ("ours" if net(table) > 0 else "theirs"), abs(net(table))
        )
        flow.text(scored, align=CENTRE, space=space)
        if not screen.brief:
            flow.text(deeds.outcome(say, table, maker, not table.maker % 2), align=CENTRE, ink=MINT, space=0)
    if attempt.marked and lost and lead >= 0:
        flow.text(say("got-away-with-it"), align=CENTRE, space=space)
    total = say("score-so-far" if attempt.marked else "lead-so-far", shown(result, attempt.marked))
    flow.text(total, align=CENTRE, space=space)
