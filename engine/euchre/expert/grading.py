"""What a choice gives up against Expert's, in POINT to a point. See docs/coach.md."""

from ..actions import CALL, CALL_ALONE, GO_UNDER, ORDER, ORDER_ALONE, PASS, REDEAL, is_alone
from ..cards import NINES_AND_TENS
from ..points import POINT, UNPRICED
from ..table import BIDDING, DISCARDING, FACE_DOWN_PHASES, PLAYING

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
    Under a house rule that Expert was not trained on, a cost may be UNPRICED.
    """
    legal = view.legal
    if len(legal) == 1 or view.table.decided():
        return expert.choose(view), {action: 0 for action in legal}  # noqa: C420 (a board may lack fromkeys)
    rated = [] if _is_unfamiliar(view) else view.sensible()
    worth = dict(zip(rated, expert.values(view, rated))) if rated else {}
    best = expert.choose(view, worth)
    if not rated or _is_unknown(view, best):
        return best, {action: 0 if action == best else UNPRICED for action in legal}
    if best == REDEAL:
        worth[best] = max(worth.values()) + _KEPT_FARMERS_HAND
    found = {action: max(0, worth[best] - value) for action, value in worth.items()}
    for action in legal:
        if _is_unknown(view, action):
            found[action] = UNPRICED
        elif action not in found:
            partnered = ORDER if action == ORDER_ALONE else action - CALL_ALONE + CALL
            found[action] = found.get(partnered, found.get(PASS, 0)) + _NEEDLESS_LONER
    return best, found


def _is_unfamiliar(view: "View") -> bool:
    """Whether a house rule puts the worth of every action in doubt."""
    table, rules = view.table, view.table.rules
    if table.phase == BIDDING:
        return rules.partners_best  # loners are so common that even a pass is worth something else
    if table.phase != PLAYING:
        return table.phase in FACE_DOWN_PHASES and table.phase != DISCARDING
    made = table.makers_tricks()
    if table.alone and rules.euchred_loner_scores_4:
        return made < 3
    return rules.super_euchre and not made and sum(table.tricks) >= 2


def _is_unknown(view: "View", action: int) -> bool:
    """Whether a house rule puts the worth of that one in doubt."""
    rules = view.table.rules
    if is_alone(action):
        return rules.partners_best or rules.euchred_loner_scores_4
    return action == GO_UNDER or (action == REDEAL and bool(view.cards & ~NINES_AND_TENS))


def grade(expert: "Expert", view: "View", action: int) -> tuple[int, int]:
    """Expert's choice, and what the action gives up against it."""
    best, found = costs(expert, view)
    return best, found[action]
