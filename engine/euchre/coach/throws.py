"""Why to discard one card and not another, or to throw it on a trick that neither would win."""

from ..actions import CALL
from ..cards import ACE, NONE, above, count, suit_cards, suit_of
from ..table import DISCARDING
from .counting import fellows, guarded, top, unseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact


def why(view: "View", best: int, rival: int) -> "Fact | None":
    table, theirs = view.table, unseen(view)
    trump, trumps = table.trump, suit_cards(table.trump, table.trump)
    suit, other = suit_of(best, trump), suit_of(rival, trump)
    over, over_rival = above(best, trump) & theirs, above(rival, trump) & theirs
    if suit == other:
        if not above(best, trump) >> rival & 1:
            return None
        if over_rival:
            return "keep-the-higher", rival
        return _for_a_winner(view, rival)
    if trump in (suit, other):
        return ("keep-your-trump", rival) if other == trump else None
    against_a_loner = table.alone and not table.allies(view.seat, table.maker) and table.phase != DISCARDING
    if theirs & suit_cards(other, trump) and not theirs & suit_cards(suit, trump):
        return "loner-has-none" if against_a_loner else "they-have-none", CALL + suit, rival
    if not (over_rival or fellows(view, rival) & above(rival, trump)) and (over or best % 6 < rival % 6 == ACE):
        return ("keep-your-stopper", rival) if against_a_loner else _for_a_winner(view, rival)
    may_trump = view.cards & trumps and count(view.cards) > 2 and view.outstanding & suit_cards(suit, trump)
    if may_trump and not fellows(view, best) and fellows(view, rival):
        return "make-a-void", CALL + suit
    if guarded(view, rival) != NONE == guarded(view, best):
        return "keep-the-guard", rival, guarded(view, rival)
    partner = top(fellows(view, rival), trump)
    if partner != NONE and not above(partner, trump) & theirs and count(over_rival) <= count(over):
        return "keep-the-pair", CALL + other, partner, rival
    if count(over_rival) < count(over) and rival % 6 > best % 6:
        return "keep-the-better", rival, best
    more_out = count(theirs & suit_cards(suit, trump)) > count(theirs & suit_cards(other, trump))
    if may_trump and more_out and not fellows(view, best):
        return "void-the-likelier", CALL + suit, CALL + other
    kept = top(fellows(view, best), trump)
    if kept != NONE and not fellows(view, rival) and above(best, trump) >> kept & 1:
        return "keep-both-suits", kept, CALL + suit, CALL + other
    if count(theirs & suit_cards(other, trump)) > count(theirs & suit_cards(suit, trump)):
        return "keep-the-likelier", CALL + other, CALL + suit
    return None


def _for_a_winner(view: "View", card: int) -> "Fact":
    if suit_of(card, view.table.trump) == view.table.trump:
        return "keep-the-top-trump", card
    return "keep-your-ace" if card % 6 == ACE else "keep-what-is-high", card
