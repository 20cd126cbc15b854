"""Tells how a hand came out. It is loaded only to lay the result out, and so leaves room for Expert's grading."""

from euchre.cards import NONE

from ...ui import deeds
from ...ui.names import seat_name, side_name, sides_in_order
from ...ui.texts import Words
from .headline import our_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game.session import Session

_BY_HOUSE_RULE = ("euchred-loner", "lone-defence", "super-euchre")


def news_of(session: "Session") -> tuple[str, bool]:
    """The headline's key, and whether it is good. Among rivals it is told from the side that it is good for."""
    table = session.hand.table
    outcome, ours = table.outcome(), our_side(session)
    if table.maker == NONE:
        return outcome, False
    made = table.points()[table.maker % table.rules.sides] > 0
    making = made if ours == NONE else table.allies(ours, table.maker)
    if not made:
        kind = "euchred" if making else "euchre"
    elif outcome == "made":
        kind = "stopped" if table.alone and not making else "made" if making else "theirs"
    else:
        kind = "their-" * (not making) + outcome
    return kind, kind == "stopped" or making == made


def told(session: "Session", common: Words, language: str) -> tuple[str, str, str]:
    """What came of the call, the points that it scored, and a word on any rule that may surprise."""
    table, outcome = session.hand.table, session.hand.table.outcome()
    say = Words(language, "table/story", common)
    if table.maker == NONE:
        key = "same-dealer" if outcome == "thrown-in" and table.rules.deals else outcome
        return say(key, seat_name(say, session, table.turn)), "", ""
    ours = not session.shared and table.allies(session.viewer, table.maker)
    call = deeds.outcome(Words(language, deeds.SECTION), table, seat_name(say, session, table.maker), ours)
    tied = session.in_progress() and 0 < table.rules.target <= max(session.game.score())
    return call, _points(session, say), say(outcome) if outcome in _BY_HOUSE_RULE else say("tied") * tied


def _points(session: "Session", say: Words) -> str:
    points = session.hand.table.points()
    if session.scored_log:
        return say("not-scored")
    sides, amount = [side for side in sides_in_order(session) if points[side]], max(points)
    names, worth = (
        [side_name(say, session, side) for side in sides],
        say("point" if amount == 1 else "points", amount),
    )
    if len(sides) == 1 and not session.shared and len(points) == 2:
        return say("to-us" if sides[0] == our_side(session) else "to-them", worth)
    names = [say("to-you") if name == say("you") else name for name in names]
    return say("to-both" if len(sides) > 1 else "to", worth, *names)
