"""Expert's odds, as a bar for each choice: from our best result at the left to our worst at the right."""

from euchre.coach.scores import NOBODY, OUTCOMES, by_outcome, percent
from euchre.points import CERTAIN

from ..graphics.canvas import CENTRE, LEFT, RIGHT, SMALL
from ..graphics.colours import BLUE, CORAL, FELT, GREY, INK, MINT, PALE_BLUE, PAPER, PINK, RED, SKY
from .wording import action_text, points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.expert.grading import Verdict
    from euchre.view import View

    from ..graphics.canvas import Canvas
    from ..ui.flow import Flow
    from ..ui.texts import Words

_COLOURS = (BLUE, SKY, PALE_BLUE, GREY, PINK, CORAL, RED)  # by outcome
_SHOWN_FROM = 15  # a smaller chance is too thin to see, and so is left out of the legend
_PLATE, _GAP = 15, 3


def add_bars(flow: "Flow", say: "Words", view: "View", verdict: "Verdict", actions: list[int], pitch: int) -> None:
    """Each with its name and its cost, over a legend that gives each colour's points."""
    (best, costs, odds), canvas, rules = verdict, flow.canvas, view.table.rules
    names = [action_text(say, view.table, view.seat, action) for action in actions]
    prices = [
        say("best") if action == best else "-" * (costs[action] > 2) + points(say, costs[action]) for action in actions
    ]
    widths = [_GAP + max([canvas.measure(text, SMALL) for text in column]) for column in (names, prices)]
    bars = [by_outcome(rules, odds[action]) for action in actions]
    for name, price, chances in zip(names, prices, bars):
        flow.add(pitch, _paint_bar, name, price, chances, widths)
    worth = (rules.seats, 2, 1, 0, 1, 2, rules.seats)
    seen = [at for at in range(OUTCOMES) if max([chances[at] for chances in bars]) >= _SHOWN_FROM]
    sides = ("we-score" if rules.seats == 4 else "you-score", "they-score")
    if sum([canvas.measure(say(key), SMALL) + 2 * _GAP for key in sides]) + len(seen) * (_PLATE + 1) > flow.width:
        sides = ("us" if rules.seats == 4 else "you", "them")
    flow.add(canvas.lines[SMALL], _paint_legend, [say(key) for key in sides], [(at, str(worth[at])) for at in seen])


def _ink(outcome: int) -> int:
    return INK if 0 < outcome < OUTCOMES - 1 else PAPER


def _paint_bar(
    canvas: "Canvas",
    x: int,
    y: int,
    width: int,
    _height: int,
    name: str,
    price: str,
    chances: list[int],
    widths: list[int],
) -> None:
    canvas.text(name, SMALL, x, y, widths[0], LEFT, PAPER, FELT)
    left, room, total = x + widths[0], width - sum(widths), 0
    for outcome, chance in enumerate(chances):
        start, total = left + room * total // CERTAIN, total + chance
        span = left + room * total // CERTAIN - start
        text = str(max(1, percent(total) - percent(total - chance))) + "%"  # so that they add up as a reason has them
        if span:
            canvas.fill(start, y, span, canvas.lines[SMALL], _COLOURS[outcome])
        if canvas.measure(text, SMALL) <= span:
            canvas.text(text, SMALL, start, y, span, CENTRE, _ink(outcome), _COLOURS[outcome])
    canvas.text(price, SMALL, left + room, y, widths[1], RIGHT, MINT, FELT)


def _paint_legend(
    canvas: "Canvas", x: int, y: int, width: int, height: int, names: list[str], keys: list[tuple[int, str]]
) -> None:
    """Ours at the left, and theirs at the right. A hand that is thrown in lies between."""
    ours, theirs = [key for key in keys if key[0] <= NOBODY], [key for key in keys if key[0] > NOBODY]
    left = x + width - len(theirs) * (_PLATE + 1) - canvas.measure(names[1], SMALL) - _GAP
    for name, start, plates in ((names[0], x, ours), (names[1], left, theirs)):
        room = canvas.measure(name, SMALL) + _GAP
        canvas.text(name * bool(plates), SMALL, start, y, room, LEFT, MINT, FELT)
        for at, (outcome, text) in enumerate(plates):
            place = start + room + at * (_PLATE + 1)
            canvas.plate(text, SMALL, place, y, _PLATE, height, _ink(outcome), _COLOURS[outcome], FELT)
