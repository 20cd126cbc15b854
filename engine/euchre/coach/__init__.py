"""A reason for a choice. See docs/coach.md.

The networks cannot say why they choose. A reason is therefore made of facts about the position
that a good player would give for that action. Each topic is a module, loaded only when it is needed.
"""

from ..actions import PASS, REDEAL, is_card
from ..cards import NONE, beating, suit_of
from ..table import BIDDING, DISCARDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Unpack

    from ..view import View

    # The key of a sentence, then what goes in its braces: a card, CALL + a suit, a numeral, or the key of a word.
    Fact = tuple[str, Unpack[tuple[int | str, ...]]]  # noqa: UP044 (MicroPython cannot parse the star)
    # Both take a view and an action. The first sets the scene. The second also takes the actions
    # to speak against, and yields all that is true in the action's favour, the weightiest first.
    Topic = tuple[Callable[[View, int], Fact], Callable[[View, int, list[int]], Iterator[Fact]]]


def reason(view: "View", action: int, instead_of: int = NONE) -> tuple[str, tuple[int | str, ...]]:
    """The topic and the keys of two sentences, parted by spaces, and the values for their braces.

    A correction passes the action that was taken as `instead_of`, and gets no reason that is as true of that one.
    """
    others = [other for other in view.legal if other != action]
    if not others or action == REDEAL or view.table.decided():
        return "any " + (
            "forced no-choice" if not others else "farmer redeal" if action == REDEAL else "settled any-card"
        ), ()
    correcting = instead_of in others
    equals = max([0] + [cards for cards in view.equals() if is_card(action) and cards >> action & 1])
    rivals = [
        other for other in ([instead_of] if correcting else others) if not is_card(other) or not equals >> other & 1
    ]
    if not rivals:
        return "any equals none-between", (action, instead_of if correcting else others[0])
    shared = [fact[0] for fact in _load(_topic(view, instead_of))[1](view, instead_of, [action])] if correcting else []
    name = _topic(view, action)
    scene, facts = _load(name)
    first = scene(view, action)
    second: Fact = ("general",)
    for fact in facts(view, action, rivals):
        if fact[0] not in shared:
            second = fact
            break
    return f"{name} {first[0]} {second[0]}", first[1:] + second[1:]


def _topic(view: "View", action: int) -> str:
    table = view.table
    if not is_card(action):
        return "defend" if table.phase != BIDDING else "pass" if action == PASS else "call"
    if table.phase == DISCARDING:
        return "discard"
    if table.led == NONE:
        return "draw" if suit_of(action, table.trump) == table.trump else "lead"
    return "win" if beating(table.best, table.trump) >> action & 1 else "throw"


def _load(topic: str) -> "Topic":
    if topic == "call":
        from . import calls

        return calls.scene, calls.facts
    if topic == "pass":
        from . import passes

        return passes.scene, passes.facts
    if topic == "defend":
        from . import defence

        return defence.scene, defence.facts
    if topic == "discard":
        from . import discards

        return discards.scene, discards.facts
    if topic == "draw":
        from . import trump_leads

        return trump_leads.scene, trump_leads.facts
    if topic == "lead":
        from . import side_leads

        return side_leads.scene, side_leads.facts
    if topic == "win":
        from . import wins

        return wins.scene, wins.facts
    from . import throws

    return throws.scene, throws.facts
