"""Plots the points given up a hand in recent games, against lines for the computer's levels."""

from euchre.points import POINT

from ..coach.wording import points
from ..graphics.canvas import CENTRE, LEFT, SMALL
from ..graphics.colours import AMBER, DARK, FELT, GOLD, MINT, PAPER
from ..graphics.items import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Item
    from ..ui.texts import Words

# What each level gives up, in thousandths of a point a hand. Expert is its own judge, and so gives up nothing.
EASY_GIVES_UP, NORMAL_GIVES_UP = 187, 71
_MOST_GAMES = 20
_LEAST_TOP = 250
_NAME_WIDTH, _NAME_HEIGHT, _WIDEST_BAR = 46, 14, 14


def plot(say: "Words", games: list[tuple[int, int]], x: int, y: int, width: int, height: int) -> "tuple[str, Item]":
    """From what was given up and the hands of each game: the latest games' average, and their picture."""
    games = games[-_MOST_GAMES:]
    hands = sum(hands for _, hands in games)
    average = points(say, sum(cost for cost, _ in games), hands) if hands else "-"
    figures, room = [1000 * cost // (POINT * hands) for cost, hands in games], height - 14
    # The scale stops where the levels' names would run together. A taller bar is cut, and shown to be.
    gap = min(NORMAL_GIVES_UP, EASY_GIVES_UP - NORMAL_GIVES_UP)
    top = min(max(figures + [_LEAST_TOP]), gap * room // _NAME_HEIGHT)
    lines = [
        (say("level" + str(at)), line * room // top) for at, line in enumerate((EASY_GIVES_UP, NORMAL_GIVES_UP, 0))
    ]
    bars = [min(figure * room // top, room + 1) for figure in figures]
    return average, item(x, y, width, height, _paint_plot, bars, lines, "" if games else say("unrated"))


def _paint_plot(
    canvas: "Canvas", x: int, y: int, width: int, height: int, bars: list[int], lines: list[tuple[str, int]], note: str
) -> None:
    canvas.box(x, y, width, height, DARK, FELT)
    left, room, floor, ceiling = x + 4, width - _NAME_WIDTH - 8, y + height - 10, y + 4
    pitch = min(_WIDEST_BAR, room // max(1, len(bars)))
    for at, bar in enumerate(bars):
        start, colour = left + at * pitch, GOLD if at == len(bars) - 1 else AMBER
        canvas.fill(start, floor - bar - 1, pitch - 2, bar + 3, colour)
        if floor - bar < ceiling:
            canvas.fill(start, ceiling + 3, pitch - 2, 2, DARK)
    for name, level in lines:
        canvas.fill(left, floor - level, room, 1, MINT)
        canvas.text(name, SMALL, left + room + 3, floor - level - 8, _NAME_WIDTH, LEFT, MINT, DARK)
    canvas.text(note, SMALL, left, floor - 17, room, CENTRE, PAPER, DARK)
