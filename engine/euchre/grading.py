"""What a choice gives up against Expert's, in network.POINT to a point."""

from .actions import REDEAL, is_alone
from .cards import NONE, above, suit_of
from .players.network import POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .players.expert import Expert
    from .view import View

MISTAKE = POINT // 6  # the least cost that is worth a remark


def costs(expert: "Expert", view: "View") -> tuple[int, dict[int, int]]:
    """Expert's choice, and what each legal action gives up against it: never less than nothing."""
    best, rated = expert.choose(view), view.sensible()
    if len(view.legal) == 1 or best == REDEAL or view.table.decided():
        return best, {action: 0 for action in view.legal}
    values = expert.values(view, rated)
    worth = {action: values[at] + is_alone(action) * POINT * 22 // 100 for at, action in enumerate(rated)}
    trump, found = view.table.trump, {}
    rivals = view.outstanding | (0 if view.table.led == NONE else 1 << view.table.best)
    for action in view.legal:
        found[action] = max(0, worth[best] - worth[action]) if action in worth else MISTAKE
        if best < 25 and suit_of(action, trump) == suit_of(best, trump):
            found[action] *= bool((above(action, trump) ^ above(best, trump)) & rivals)
    return best, found


def grade(expert: "Expert", view: "View", action: int) -> tuple[int, int]:
    """Expert's choice, and what the action gives up against it."""
    best, found = costs(expert, view)
    return best, found[action]
