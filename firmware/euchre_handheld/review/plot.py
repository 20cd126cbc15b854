"""Plots the points given up a hand in recent games, against lines for the computer's levels."""

from euchre.points import POINT

from ..coach.wording import points
from ..graphics.canvas import LEFT, SMALL
from ..graphics.colours import DARK, FELT, MINT, PAPER, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..ui.flow import Flow
    from ..ui.texts import Words

# What each level gives up, in thousandths of a point a hand. Expert is its own judge, and so gives up nothing.
EASY_GIVES_UP, NORMAL_GIVES_UP = 166, 60
_MOST_GAMES = 20
_LEAST_TOP = 250
_NAME_WIDTH, _WIDEST_BAR, _TALLEST = 56, 14, 150


def add_plot(flow: "Flow", say: "Words", games: list[tuple[int, int]]) -> None:
    """From what was given up and the hands of each game. It takes the rest of the page."""
    games = games[-_MOST_GAMES:]
    hands = sum(hands for _, hands in games)
    flow.text(say("given-up", points(say, sum(cost for cost, _ in games), hands)) if hands else say("unrated"))
    if not hands:
        return
    flow.space()
    height = min(_TALLEST, flow.bottom - flow.y)
    figures, room = [1000 * cost // (POINT * hands) for cost, hands in games], height - 16
    # The scale stops where the levels' names would run together. A taller bar is cut, and shown to be.
    gap = min(NORMAL_GIVES_UP, EASY_GIVES_UP - NORMAL_GIVES_UP)
    top = min(max(figures + [_LEAST_TOP]), gap * room // (flow.canvas.lines[SMALL] - 3))
    lines = [
        (say("level" + str(at)), line * room // top) for at, line in enumerate((EASY_GIVES_UP, NORMAL_GIVES_UP, 0))
    ]
    bars = [min(figure * room // top, room + 1) for figure in figures]
    flow.add(height, _paint_plot, bars, lines)


def _paint_plot(
    canvas: "Canvas", x: int, y: int, width: int, height: int, bars: list[int], lines: list[tuple[str, int]]
) -> None:
    canvas.box(x, y, width, height, DARK, FELT)
    left, room, floor, ceiling = x + 4, width - _NAME_WIDTH - 8, y + height - 12, y + 4
    pitch = min(_WIDEST_BAR, room // len(bars))
    for at, bar in enumerate(bars):
        start, colour = left + at * pitch, PAPER if at == len(bars) - 1 else SKY
        canvas.fill(start, floor - bar - 1, pitch - 2, bar + 3, colour)
        if floor - bar < ceiling:
            canvas.fill(start, ceiling + 3, pitch - 2, 2, DARK)
    for name, level in lines:
        canvas.fill(left, floor - level, room, 1, MINT)
        canvas.text(
            name, SMALL, left + room + 3, floor - level - canvas.lines[SMALL] // 2, _NAME_WIDTH, LEFT, MINT, DARK
        )
