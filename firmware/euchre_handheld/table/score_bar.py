"""The score along the top, at the table and on its results."""

from ..graphics.canvas import BOLD, CENTRE, LEFT, SMALL
from ..graphics.colours import DARK, MINT, OURS, PAPER, THEIRS
from ..graphics.items import item
from ..ui.bars import BAR
from ..ui.names import side_name, sides_in_order
from .slots import SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..graphics.canvas import Canvas
    from ..ui.screen import Screen


def put_scores(screen: "Screen", session: "Session", score: list[int]) -> None:
    say, sides = screen.app.say, sides_in_order(session)
    caption = "unscored" if session.scored_log and not session.finished else session.caption
    target = say(caption) if caption else say("target", session.game.rules.target)
    names, scores = [side_name(say, session, side) for side in sides], [score[side] for side in sides]
    ours = sides.index(session.viewer) if len(sides) == 3 else 0  # as the plates are coloured
    screen.scene.put(SCORES, item(0, 0, screen.scene.width, BAR, _paint, names, scores, ours, target))


def _paint(
    canvas: "Canvas",
    _x: int,
    _y: int,
    width: int,
    height: int,
    names: list[str],
    scores: list[int],
    ours: int,
    target: str,
) -> None:
    canvas.fill(0, 0, width, height, DARK)
    two = len(names) == 2
    room = 72 if two else (width - 42) // 3
    for at, name in enumerate(names):
        x, face = (width - room) * at if two else room * at, OURS if at == ours else THEIRS
        canvas.fill(x, 0, room - (not two), height, face)
        score, used = str(scores[at]), canvas.measure(name, SMALL) + 4
        x += (room - used - 9 * len(score)) // 2
        canvas.text(name, SMALL, x, 5, room - 24, LEFT, PAPER, face)
        canvas.text(score, BOLD, x + used, 2, 20, LEFT, PAPER, face)
    canvas.text(target, SMALL, width // 2 - 21 if two else width - 42, 5, 42, CENTRE, MINT, DARK)
