"""The score along the top, at the table and on its results."""

from ..graphics.canvas import BOLD, CENTRE, SMALL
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

_SIDE_WIDTH = 76


def caption(screen: "Screen", session: "Session") -> str:
    """The target or the hand's place in the round, or else what this hand is if it does not count."""
    key, rules = "unscored" if session.scored_log and not session.finished else session.caption, session.game.rules
    if rules.deals and not key:
        return screen.app.say("hand-of" if rules.sides == 2 else "out-of", session.game.number + 1, rules.deals)
    return screen.app.say(key or "target", rules.target)


def put_scores(screen: "Screen", session: "Session", score: list[int]) -> None:
    scene, sides, middle = screen.scene, sides_in_order(session), caption(screen, session)
    scores = [f"{side_name(screen.app.say, session, side)} {score[side]}" for side in sides]
    ours = sides.index(session.viewer) if len(sides) == 3 else 0  # as the seats are coloured
    with_keys = (middle + "   " + screen.app.hardware.legend).strip()
    if scene.canvas.measure(with_keys, SMALL) <= scene.width - 2 * _SIDE_WIDTH:
        middle = with_keys
    scene.put(SCORES, item(0, 0, scene.width, BAR, _paint, scores, ours, middle if len(sides) == 2 else ""))


def _paint(
    canvas: "Canvas", _x: int, _y: int, width: int, height: int, scores: list[str], ours: int, middle: str
) -> None:
    canvas.fill(0, 0, width, height, DARK)
    room = _SIDE_WIDTH if middle else width // 3 - 1
    for at, score in enumerate(scores):
        x, face = (width - room) * at // (len(scores) - 1), OURS if at == ours else THEIRS
        canvas.fill(x, 0, room, height, face)
        canvas.text(score, BOLD, x, 2, room, CENTRE, PAPER, face)
    canvas.text(middle, SMALL, room, 2 if canvas.large else 5, width - 2 * room, CENTRE, MINT, DARK)
