"""Why one lead is better than another."""

from ..actions import CALL
from ..cards import ACES, NONE, above, count, suit_cards, suit_of
from ..maxims import enemy_trumps, masters
from .counting import fellows, guarded, mate, may_ruff, still_to_play, top, unseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact


def why(view: "View", best: int, rival: int) -> "Fact | None":
    trump = view.table.trump
    suit, other = suit_of(best, trump), suit_of(rival, trump)
    if suit == other:
        return _high_or_low(view, best, rival)
    if trump in (suit, other):
        return _for_trump(view, best, rival) if suit == trump else _against_trump(view, best, rival)
    return _against_a_loner(view, best, rival) or _for_the_suit(view, best, rival)


def _over(view: "View", card: int) -> int:
    return above(card, view.table.trump) & unseen(view)


def _high_or_low(view: "View", best: int, rival: int) -> "Fact | None":
    trump, over, over_rival = view.table.trump, _over(view, best), _over(view, rival)
    trumping = suit_of(best, trump) == trump
    if above(rival, trump) >> best & 1:
        if over == over_rival:
            return None
        if not over:
            return "top-trump-first" if trumping else "top-card-first", best, rival
        return "lead-high-to-force", best, top(over_rival & ~over, trump), rival
    if not over_rival:
        return ("low-trump-keep-top", rival) if trumping else None
    return "lead-low-to-force", top(over_rival, trump), rival


def _for_trump(view: "View", best: int, rival: int) -> "Fact | None":
    table, high = view.table, not _over(view, best)
    if not enemy_trumps(view):
        return ("run-your-trump", rival) if _over(view, rival) else None
    if not _over(view, rival):
        return "draw-trump-first", rival
    if not table.allies(view.seat, table.maker):
        winner = top(masters(view) & ~suit_cards(table.trump, table.trump), table.trump)
        return ("draw-trump-first", winner) if winner != NONE else ("draw-callers-trump", best) if high else None
    if count(view.cards) == 2:
        return "trump-before-the-last", rival
    if view.seat != table.maker:
        return ("trump-for-partner",)
    return ("draw-with-the-top", best, rival) if high else ("draw-at-a-price",)


def _against_trump(view: "View", best: int, rival: int) -> "Fact | None":
    table, suit = view.table, suit_of(best, view.table.trump)
    if not enemy_trumps(view):
        return ("no-trump-to-draw",)
    if not _over(view, best) and count(unseen(view) & suit_cards(suit, table.trump)) > 1:
        return None if may_ruff(view, suit, False) else ("cash-and-keep-trump", best)
    if not _over(view, rival):
        return "top-trump-can-wait", rival
    if not table.allies(view.seat, table.maker):
        return ("not-the-callers-trump",)
    if _over(view, best) and may_ruff(view, suit, True):
        return "partner-is-void", mate(view), CALL + suit
    return "trump-could-lose", rival, top(_over(view, rival), table.trump)


def _against_a_loner(view: "View", best: int, rival: int) -> "Fact | None":
    """The maxims of the opening lead."""
    table, trump = view.table, view.table.trump
    if table.plays or not table.alone or view.seat == table.maker:
        return None
    aces = view.cards & ACES & ~suit_cards(trump, trump)
    if aces == 1 << rival:
        return "keep-a-lone-ace", rival
    if aces >> best & 1:
        return ("lead-one-of-two-aces",) if count(aces) > 1 and not aces >> rival & 1 else None
    if guarded(view, rival) != NONE:
        return "keep-the-stopper", guarded(view, rival)
    if still_to_play(view, True) and _left(view, best) < _left(view, rival):
        return "next-against-a-loner" if best // 6 == 3 - trump else "short-against-a-loner", CALL + best // 6
    return None


def _left(view: "View", card: int) -> int:
    """How many of its suit the others may hold."""
    return count(view.outstanding & suit_cards(card // 6, view.table.trump))


def _for_the_suit(view: "View", best: int, rival: int) -> "Fact | None":
    trump, suit, other = view.table.trump, best // 6, rival // 6
    over, over_rival, ruffs = _over(view, best), _over(view, rival), enemy_trumps(view)
    if not (over or ruffs):
        return ("take-the-sure-trick", best, rival) if over_rival else None
    if may_ruff(view, other, False) and not may_ruff(view, suit, False):
        return "they-are-void", CALL + other, rival
    if not over and not may_ruff(view, suit, False) and _left(view, best):
        if over_rival:
            return "cash-it-now", best, rival
        return ("fewer-to-trump", CALL + suit, best, rival) if _left(view, best) > _left(view, rival) else None
    if over and may_ruff(view, suit, True) and not may_ruff(view, other, True):
        return "partner-is-void", mate(view), CALL + suit
    if over and not over_rival and ruffs:
        return "winner-can-wait", rival
    defending = not view.table.allies(view.seat, view.table.maker)
    if defending and may_ruff(view, suit, False) and not may_ruff(view, other, False):
        return "force-out-a-trump", CALL + suit
    if view.cards & suit_cards(trump, trump) and not fellows(view, best) and fellows(view, rival) and _left(view, best):
        return "lead-a-singleton", CALL + suit
    if guarded(view, rival) != NONE == guarded(view, best):
        return "lead-would-unguard", rival, guarded(view, rival)
    mates_trumps = any(view.may_hold(seat) & suit_cards(trump, trump) for seat in still_to_play(view, True))
    if over and mates_trumps and _left(view, best) < _left(view, rival):
        return "partner-may-be-void", CALL + suit, CALL + other, mate(view)
    if ruffs and _left(view, best) > _left(view, rival):
        return "they-must-follow", CALL + suit, CALL + other
    return ("better-chance-to-win", best, rival) if count(over) < count(over_rival) else None
