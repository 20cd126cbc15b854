"""Why to play one card to a trick and not another, where at least one of them would be winning it."""

from ..actions import CALL
from ..cards import NONE, above, beating, count, suit_cards, suit_of
from ..maxims import enemy_trumps, masters
from .counting import guarded, mate, may_ruff, still_to_play, top

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact


def why(view: "View", best: int, rival: int, fears_a_march: bool) -> "Fact | None":
    winners = beating(view.table.best, view.table.trump)
    if not winners >> best & 1:
        return _for_ducking(view, best, rival)
    if winners >> rival & 1:
        return _high_or_low(view, best, rival)
    return _for_winning(view, best, rival, _stakes(view, fears_a_march))


def _threats(view: "View", card: int) -> int:
    """The cards with which an opponent may yet take the trick from this one."""
    cards = 0
    for seat in still_to_play(view, False):
        cards |= view.may_hold(seat)
    return cards & beating(card, view.table.trump)


def _partner_may_win(view: "View") -> bool:
    return any(view.may_hold(seat) & beating(view.table.best, view.table.trump) for seat in still_to_play(view, True))


def _stakes(view: "View", fears_a_march: bool) -> str:
    """The key of what this trick would do for this side."""
    table = view.table
    made = table.makers_tricks()
    lost = sum(table.tricks) - made
    if table.allies(view.seat, table.maker):
        if made == 2 and not lost:
            return "stake-point-and-march"
        return "stake-march" if made > 2 else "stake-point" if made == 2 else "stake-alive" if lost == 2 else ""
    return "stake-a-stop" if fears_a_march and not lost else "stake-euchre" if lost == 2 else ""


def _for_winning(view: "View", best: int, rival: int, stakes: str) -> "Fact | None":
    table, threats = view.table, _threats(view, best)
    trump, ruffing = table.trump, suit_of(best, table.trump) != table.led
    if table.allies(view.seat, table.winner):
        danger = _threats(view, table.best) & ~threats
        if danger and (not ruffing or danger & above(table.best, trump)):
            return "partner-could-lose", mate(view), table.best, top(danger & above(table.best, trump) or danger, trump)
        winner = top(masters(view) & ~(1 << best), trump)
        if winner != NONE and not threats:
            return "take-over-the-lead", mate(view), winner
        return ("partner-could-be-trumped", mate(view), table.best) if danger else None
    if not threats:
        if stakes:
            return "sure-and-needed", best, stakes
        if _partner_may_win(view):
            return "sure-and-not-a-hope", best, rival, mate(view)
        return "sure-to-take-it", best, rival
    if not still_to_play(view, True):
        return "nobody-behind-you", table.best
    if ruffing:
        alone = view.cards & suit_cards(trump, trump) == 1 << best and above(best, trump) & view.outstanding
        return (
            ("use-your-only-trump",) if alone and count(view.cards) > 2 else ("trump-it-now", CALL + table.led, rival)
        )
    return ("high-card-now", best) if not threats & above(best, trump) else ("make-them-beat-it", best)


def _for_ducking(view: "View", best: int, rival: int) -> "Fact | None":
    table, trump = view.table, view.table.trump
    ruffing, threats = suit_of(rival, trump) != table.led, _threats(view, table.best)
    if table.allies(view.seat, table.winner):
        if not threats:
            return "partner-has-it", mate(view), table.best, rival
        return "trust-your-partner", mate(view), table.best, rival
    if suit_of(rival, trump) == trump and guarded(view, rival) != NONE:
        return "would-unguard", rival, guarded(view, rival)
    if ruffing and may_ruff(view, table.led, False) and _threats(view, rival):
        return "could-be-overtrumped", CALL + table.led, rival
    high = suit_of(rival, trump) == trump and not above(rival, trump) & enemy_trumps(view)
    if _partner_may_win(view):
        return "top-trump-keeps" if high else "second-hand-low", mate(view), rival
    if high:
        return "lose-a-loser", rival, best
    over = _threats(view, rival) & above(rival, trump)
    return ("would-be-beaten", rival, top(over, trump)) if over else None


def _high_or_low(view: "View", best: int, rival: int) -> "Fact | None":
    table, threats = view.table, _threats(view, best)
    trump, ruffing = table.trump, suit_of(best, table.trump) != table.led
    if above(rival, trump) >> best & 1:
        danger = _threats(view, rival) & ~threats
        if not danger:
            return None
        if ruffing and may_ruff(view, table.led, False):
            return "trump-high-void", CALL + table.led, rival
        return "trump-high-in-case" if ruffing else "play-high-over", top(danger, trump), rival
    if ruffing and table.allies(view.seat, table.winner) and not view.cards & ~suit_cards(trump, trump):
        return "you-have-only-trump", rival
    if threats == _threats(view, rival):
        return "just-as-strong" if threats else "enough-to-win", best, rival
    if ruffing and not may_ruff(view, table.led, False) and count(view.outstanding & suit_cards(table.led, trump)) > 1:
        return "trump-low-they-follow", CALL + table.led, rival
    return "try-the-lower", best, rival
