"""What a choice gives up against Expert's, in POINT to a point. See docs/coach.md."""

from ..actions import CALL, CALL_ALONE, ORDER, ORDER_ALONE, PASS, REDEAL
from ..points import POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from .player import Expert

# Expert never takes these actions, so it has no value for them. Each is an average over hands played out.
_NEEDLESS_LONER = POINT * 2 // 5  # on top of the same call with a partner
_KEPT_FARMERS_HAND = POINT * 3 // 4  # on top of the best bid


def costs(expert: "Expert", view: "View") -> tuple[int, dict[int, int]]:
    """Expert's choice, and what each legal action gives up against it.

    Nothing costs less than 0, though Expert's manners may keep it from an action that it rates higher.
    """
    legal = view.legal
    if len(legal) == 1 or view.table.decided():
        return expert.choose(view), {action: 0 for action in legal}  # noqa: C420 (a board may lack fromkeys)
    rated = [action for action in view.sensible() if action != REDEAL]
    worth = dict(zip(rated, expert.values(view, rated)))
    best = expert.choose(view, worth)
    if best == REDEAL:
        worth[best] = max(worth.values()) + _KEPT_FARMERS_HAND
    found = {action: max(0, worth[best] - value) for action, value in worth.items()}
    for action in legal:
        if action not in found:
            partnered = ORDER if action == ORDER_ALONE else action - CALL_ALONE + CALL
            found[action] = found.get(partnered, found.get(PASS, 0)) + _NEEDLESS_LONER
    return best, found


def grade(expert: "Expert", view: "View", action: int) -> tuple[int, int]:
    """Expert's choice, and what the action gives up against it."""
    best, found = costs(expert, view)
    return best, found[action]
