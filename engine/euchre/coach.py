"""Expert as a teacher: where it would have differed, and a reason for a choice.

The networks cannot say why they choose. A reason is therefore a fact about the position, checked
here, that a good player would give for that action.
"""

from .actions import CALL, DEFEND_ALONE, PASS, REDEAL, is_alone
from .cards import (
    LEFT_BOWER,
    NONE,
    beating,
    cards_in,
    count,
    left_bower,
    mask_of,
    power,
    suit_cards,
    suit_of,
)
from .players.network import POINT
from .table import BIDDING, DEFENDING, DISCARDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .players.expert import Expert
    from .view import View

_CLEARLY_BETTER = POINT // 6


def better_choice(expert: "Expert", view: "View", action: int) -> int:
    """Expert's choice where it rates that clearly above the action taken, else NONE."""
    best, rated = expert.choose(view), view.sensible()
    if best == action or REDEAL in (best, action) or view.table.decided():
        return NONE
    if action not in rated:
        return best  # going alone for points that cannot matter
    ours, theirs = expert.values(view, [best, action])
    return best if ours - theirs >= _CLEARLY_BETTER else NONE


def reason(view: "View", action: int, instead_of: int = NONE) -> tuple[str, tuple[int, ...]]:
    """The key of a reason for the action, and the values in its words. It is not also the reason for `instead_of`."""
    key, number = _reason(view, action)
    if instead_of not in (NONE, action) and _reason(view, instead_of)[0] == key:
        key = "spare"
    return key, (number,)


def _reason(view: "View", action: int) -> tuple[str, int]:
    """The key of a sentence that is true of this action here, and the number that it mentions."""
    phase = view.table.phase
    if len(view.legal) == 1:
        return "forced", 0
    if phase == BIDDING:
        return _for_bid(view, action)
    if phase == DEFENDING:
        return "defend-alone" if action == DEFEND_ALONE else "keep-partner", 0
    if phase == DISCARDING:
        return _for_discard(view, action), 0
    return _for_lead(view, action) if view.table.led == NONE else _for_follow(view, action), 0


def _for_bid(view: "View", action: int) -> tuple[str, int]:
    table, cards = view.table, view.cards
    if action == REDEAL:
        return "redeal", 0
    if table.round == 1 and view.seat == table.dealer:
        cards |= 1 << table.up
    with_dealer = view.seat % table.rules.sides == table.dealer % table.rules.sides
    if action == PASS:
        if table.round == 2:
            most = max(count(cards & suit_cards(suit, suit)) for suit in range(4) if suit != table.up_suit)
            return "pass-short" if most < 3 else "pass-risky", most
        held = count(cards & suit_cards(table.up_suit, table.up_suit))
        if not with_dealer and power(table.up, table.up_suit) >= LEFT_BOWER:
            return "pass-bower", 0
        return "pass-none" if not held else "pass-few" if held < 3 else "pass-risky", held
    suit = table.up_suit if action < CALL else action & 3
    trumps = cards_in(cards & suit_cards(suit, suit))
    if is_alone(action):
        return "alone", len(trumps)
    if PASS not in view.legal:
        return "stuck", 0
    if len(trumps) >= 3:
        return "call-bower" if max(power(card, suit) for card in trumps) >= LEFT_BOWER else "call-long", len(trumps)
    if table.round == 1 and with_dealer and view.seat != table.dealer:
        return "call-assist", 0
    return "call-next" if table.round == 2 and suit == 3 - table.up_suit else "call-thin", 0


def _is_lowest(view: "View", card: int) -> bool:
    trump = view.table.trump
    return power(card, trump) == min(power(other, trump) for other in view.legal)


def _makes_void(view: "View", card: int) -> bool:
    trump = view.table.trump
    suit = suit_of(card, trump)
    bare = view.cards & suit_cards(suit, trump) == 1 << card
    return bare and suit != trump and bool(view.cards & suit_cards(trump, trump))


def _for_discard(view: "View", card: int) -> str:
    return "void" if _makes_void(view, card) else "lowest" if _is_lowest(view, card) else "spare"


def _for_lead(view: "View", card: int) -> str:
    table = view.table
    trump, master = table.trump, view.masters() >> card & 1
    if suit_of(card, trump) == trump:
        if master:
            return "lead-top-trump"
        return "lead-draw" if view.enemy_trumps() else "lead-safe-trump"
    if master:
        return "lead-master"
    if _makes_void(view, card):
        return "lead-void"
    return "lead-keep-trump" if view.cards & suit_cards(trump, trump) else "lead-plain"


def _for_follow(view: "View", card: int) -> str:
    table = view.table
    trump = table.trump
    winners = mask_of(view.legal) & beating(table.best, trump)
    ally_winning = table.allies(view.seat, table.winner)
    if winners >> card & 1:
        if ally_winning:
            return "overtake"
        if len(table.plays) % table.active == table.active - 1:
            return "take"
        return "ruff" if suit_of(card, trump) != table.led else "cover"
    if ally_winning:
        who = "partner" if table.rules.seats == 4 else "ally"
        return who + ("-low" if _is_lowest(view, card) else "-winning")
    if winners:
        trumps, left = view.cards & suit_cards(trump, trump), left_bower(trump)
        right_is_out = view.outstanding & beating(left, trump)
        guarded = count(trumps) == 2 and trumps >> left & 1 and not trumps >> card & 1 and right_is_out
        return "guard" if guarded else "duck"
    return "void" if _makes_void(view, card) else "lose-low" if _is_lowest(view, card) else "lose"
