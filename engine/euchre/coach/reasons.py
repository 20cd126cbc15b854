"""A reason for a choice.

The networks cannot say why they choose. A reason is therefore made of facts about the position
that a good player would give for that action. Bids, leads and other cards each have a module,
which is loaded only when it is needed.
"""

from ..actions import GO_UNDER, OFFERS, PASS, REDEAL, is_card
from ..cards import NONE, beating, suit_of
from ..table import BIDDING, DISCARDING, GIVING, GOING_UNDER, SHEDDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact, Topic


def reason(view: "View", action: int, instead_of: int = NONE) -> tuple[str, tuple[int | str, ...]]:
    """The topic and the keys of two sentences, parted by spaces, and the values for their braces.

    A correction passes the action that was taken as `instead_of`, and gets no reason that is as true of that one.
    """
    others = [other for other in view.legal if other != action]
    if plain := _plain_reason(view, action, others):
        return "any " + plain, ()
    correcting = instead_of in others and instead_of not in OFFERS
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


def _plain_reason(view: "View", action: int, others: list[int]) -> str:
    """For a choice whose reason does not hang on the cards."""
    phase = view.table.phase
    if not others:
        return "forced no-choice"
    if action in (REDEAL, GO_UNDER):
        return "farmer redeal" if action == REDEAL else "farmer go-under"
    if phase in (GOING_UNDER, GIVING, SHEDDING):
        return "giving best-card" if phase == GIVING else "putting-down least-use"
    return "settled any-card" if view.table.decided() else ""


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
    if topic in ("call", "pass", "defend"):
        from . import bids

        if topic == "call":
            return bids.call_scene, bids.call_facts
        return (bids.pass_scene, bids.pass_facts) if topic == "pass" else (bids.defence_scene, bids.defence_facts)
    if topic in ("draw", "lead"):
        from . import leads

        return leads.lead_scene, leads.trump_lead_facts if topic == "draw" else leads.side_lead_facts
    from . import follows

    if topic == "discard":
        return follows.discard_scene, follows.discard_facts
    return (follows.win_scene, follows.win_facts) if topic == "win" else (follows.throw_scene, follows.keeping_facts)
