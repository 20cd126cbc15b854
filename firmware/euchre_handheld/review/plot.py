"""Draws My Game: the rating, its plot against the computer's levels, and the costliest habit."""

from ..coach.standing import EASY_MARK, EXPERT_MARK, HANDS_TO_SETTLE, NORMAL_MARK
from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL, TITLE
from ..graphics.colours import DARK, FADED, FELT, GOLD, MINT, PAPER, SKY
from ..ui.paragraph import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..coach.standing import Habit
    from ..graphics.canvas import Canvas
    from ..ui.flow import Flow
    from ..ui.texts import Words

_LEVELS = (600, 1000, 1400, 1650, 1850)  # where each level after the first begins
_MOST_GAMES, _RATING_WIDTH, _NAME_WIDTH, _MARK_WIDTH, _DOT, _GAP = 20, 60, 56, 46, 6, 3


def add_standing(flow: "Flow", say: "Words", ratings: list[int], hands: int, habits: "list[Habit]") -> None:
    """The plot takes the room that is left or, if that is too little, a page of its own."""
    canvas = flow.canvas
    small, bold = canvas.lines
    if ratings:
        level = say("level-of-play" + str(sum(ratings[-1] >= start for start in _LEVELS)))
        flow.add(small + bold, _paint_rating, str(ratings[-1]), level, _trend(say, ratings[-11:], hands))
    else:
        flow.text(say("none-rated"), align=CENTRE)
    habit = say("habit-name" + str(habits[0][0])) if habits else say("no-bad-habits")
    room = flow.bottom - flow.y - bold * len(wrapped(canvas, habit, flow.width - 6, BOLD, True)) - 2 * _GAP
    least = 3 * small + _GAP
    introduced = bool(habits) and not least <= room < least + small  # the plot comes before those words
    if ratings and room >= least:
        _add_plot(flow, say, ratings, room - small * introduced)
    flow.space(_GAP)
    flow.text(say("costs-most") * introduced, align=CENTRE, ink=MINT, space=0)
    flow.text(habit, BOLD, CENTRE, space=0)
    if ratings and room < least:
        flow.turn()
        _add_plot(flow, say, ratings, flow.bottom - flow.y)


def _trend(say: "Words", ratings: list[int], hands: int) -> str:
    if hands < HANDS_TO_SETTLE:
        return say("provisional")
    change = ratings[-1] - ratings[0]
    return say(
        "rating-up" if change > 0 else "rating-down" if change else "rating-level", abs(change), len(ratings) - 1
    )


def _add_plot(flow: "Flow", say: "Words", ratings: list[int], height: int) -> None:
    marks = [(say("level" + str(at)), mark) for at, mark in enumerate((EASY_MARK, NORMAL_MARK, EXPERT_MARK))]
    flow.space(_GAP)
    flow.add(height, _paint_plot, ratings[-_MOST_GAMES:], marks)


def _paint_rating(
    canvas: "Canvas", x: int, y: int, width: int, height: int, rating: str, level: str, trend: str
) -> None:
    canvas.text(rating, TITLE, x, y + (height - 32) // 2, _RATING_WIDTH, CENTRE, GOLD, FELT)
    x, width = x + _RATING_WIDTH + 2, width - _RATING_WIDTH - 2
    canvas.text(level, BOLD, x, y, width, LEFT, PAPER, FELT)
    canvas.text(trend, SMALL, x, y + canvas.lines[BOLD], width, LEFT, MINT, FELT)


def _paint_plot(
    canvas: "Canvas", x: int, y: int, width: int, height: int, ratings: list[int], marks: list[tuple[str, int]]
) -> None:
    """A dot for each game, the newest at the right. The scale reaches down to the lowest."""
    line = canvas.lines[SMALL]
    lowest, top, tall = min(ratings + [EASY_MARK]), y + line // 2 + 1, height - line - 2
    left, room = x + _NAME_WIDTH + 4, width - _NAME_WIDTH - _MARK_WIDTH - 8
    canvas.box(x, y, width, height, DARK, FELT)
    name_at = y - line
    for name, mark in marks[::-1]:
        level = top + (EXPERT_MARK - mark) * tall // (EXPERT_MARK - lowest)
        name_at = max(level - line // 2, name_at + line - 3)  # pushed apart where the marks are close
        canvas.fill(left, level, room, 1, FADED)
        canvas.text(name, SMALL, x + 3, name_at, _NAME_WIDTH, LEFT, MINT, DARK)
        canvas.text(str(mark), SMALL, left + room, name_at, _MARK_WIDTH, RIGHT, MINT, DARK)
    pitch = min(28, room // len(ratings))
    for at, rating in enumerate(ratings):
        level, newest = top + (EXPERT_MARK - rating) * tall // (EXPERT_MARK - lowest), at == len(ratings) - 1
        canvas.fill(left + 2 + at * pitch, level - _DOT // 2, _DOT, _DOT, PAPER if newest else SKY)
