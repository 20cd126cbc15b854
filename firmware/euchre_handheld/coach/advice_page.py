"""Lays out a page of advice, once Expert is done. The position is on each of its pages."""

from euchre.cards import NONE
from euchre.points import EVEN, SLIP, UNPRICED

from ..graphics.canvas import SMALL
from ..graphics.colours import FELT, INK, PAPER
from ..ui.deeds import deed
from ..ui.flow import MARGIN
from ..ui.names import seat_name
from ..ui.paragraph import message, wrapped
from ..ui.texts import Words
from .bars import add_bars
from .position import add_position
from .wording import action_text, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.expert.grading import Verdict

    from ..ui.flow import Flow
    from .shown import Shown


def add_advice(screen: "Shown", flow: "Flow") -> None:
    add_position(screen, flow)
    parts, pitch = [_verdict(screen), (screen.reason + " " + screen.remark()).rstrip()], flow.canvas.lines[SMALL]
    lines, padding = [], 2 if screen.brief else 6
    for text in [" ".join(parts)] if screen.brief else parts:
        lines += wrapped(flow.canvas, text, flow.width - 6, SMALL, True)
    while lines:
        fitting = lines[: _room_for(screen, flow, pitch, min(len(lines), 2), padding)]
        height, lines = pitch * len(fitting) + padding, lines[len(fitting) :]
        flow.put(message(MARGIN, flow.y, flow.width, height, fitting, INK, PAPER, FELT))
        flow.y += height
    verdict = screen.verdict
    if verdict and UNPRICED not in verdict[1].values():
        shown, cost, pitch = _with_bars(screen, verdict), verdict[1].get(screen.taken, 0), pitch + padding // 2
        screen.price = screen.say("cost", points(screen.say, cost)) if cost >= EVEN else ""
        while shown:
            rows = _room_for(screen, flow, pitch, min(len(shown), 2) + 1, 0) - 1  # the last is the legend's
            add_bars(flow, screen.say, screen.view, verdict, shown[:rows], pitch)
            shown = shown[rows:]


def _room_for(screen: "Shown", flow: "Flow", pitch: int, least: int, padding: int) -> int:
    """How many lines fit, on a new page if fewer than `least` would fit on this one."""
    gap = 2 if screen.brief else 5
    if flow.y + gap + least * pitch + padding > flow.bottom:
        flow.turn()
        add_position(screen, flow)
    flow.space(gap)
    return max(least, (flow.bottom - flow.y - padding) // pitch)


def _with_bars(screen: "Shown", verdict: "Verdict") -> list[int]:
    """The best first, and then by cost."""
    always = screen.compared()
    others = [key & 63 for key in sorted([cost << 6 | action for action, cost in verdict[1].items()])]
    if not screen.brief:
        always += [action for action in others if action not in always][: max(0, screen.most - len(set(always)))]
    return [screen.best] + [action for action in others if action in always and action != screen.best]


def _verdict(screen: "Shown") -> str:
    """What was done, and what to do."""
    say, table, best, taken = screen.say, screen.view.table, screen.best, screen.taken
    order = deed(Words(screen.app.settings.language, "coach/orders"), table, "", best)
    if taken == NONE:
        return order + "."
    done = deed(say, table, seat_name(say, screen.session, table.turn), taken) + " "
    if taken == best:
        return done + say("agrees")
    if screen.session.is_person(table.turn) and screen.verdict and screen.verdict[1][taken] >= SLIP:
        return done + say("do-this-instead", order)
    return done + say("would-choose", action_text(say, table, table.turn, best))
