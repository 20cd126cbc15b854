"""Why one bid is better than another."""

from ..actions import CALL, DEFEND_ALONE, ORDER, PASS, is_alone, makes_trump, suit_made
from ..cards import ACES, JACK, JOKER, above, count, left_bower, suit_cards
from .scores import THEY_MOST, THEY_ONE, WE_MOST, WE_ONE, WE_TWO, at_least, by_outcome, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..view import View
    from . import Fact, Odds

_STRONG = 5  # a hand that needs no help from where the other cards lie
_THEY_MAKE, _THEY_ARE_EUCHRED = 5, 7  # among Expert's results with four seats: the first of theirs, and that one


def why(view: "View", best: int, rival: int, odds: "Odds", plan: int) -> "list[Fact]":
    """Empty if no maxim tells them apart."""
    rules, up_suit = view.table.rules, view.table.up_suit
    if DEFEND_ALONE in (best, rival):
        alone = at_least(rules, odds[DEFEND_ALONE], WE_ONE)
        return [("defend-for-four" if best != PASS else "defend-together", str(alone))]
    if best == PASS:
        return _for_passing(view, rival, odds, plan) if makes_trump(rival) else []
    suit, makes = suit_made(best, up_suit), at_least(rules, odds[best], WE_ONE)
    if not makes_trump(rival):
        if is_alone(best):
            return [_described(view, suit), ("alone-marches", str(at_least(rules, odds[best], WE_MOST)))]
        return _for_calling(view, suit, makes, odds[PASS]) if rival == PASS else []
    if suit_made(rival, up_suit) != suit:
        euchred = 100 - at_least(rules, odds[rival], WE_ONE)
        if euchred >= max(50, 125 - makes):
            key = "euchred-alone-there" if is_alone(rival) else "euchred-there"
            return [_described(view, rival & 3), (key, str(euchred), CALL + suit, str(100 - makes))]
        return _for_the_suit(view, suit, suit_made(rival, up_suit))
    if is_alone(best):
        key = "alone-for-the-game" if view.needs() <= 4 else "alone-for-four"
        return [(key, str(at_least(rules, odds[best], WE_MOST)), str(makes))]
    return _for_a_partner(view, suit, odds[best], odds[rival])


def why_close(view: "View", best: int, rival: int) -> "list[Fact]":
    """One of them makes trump."""
    suit = suit_made(best if makes_trump(best) else rival, view.table.up_suit)
    return [_described(view, suit), ("too-close-to-call",)]


def _holding(view: "View", suit: int) -> tuple[int, int, int]:
    """Trumps, a bit each for the left, the right and the joker, and side aces. A dealer counts the card on offer."""
    table, cards = view.table, view.cards
    if table.round == 1 and view.seat == table.dealer and suit == table.up_suit:
        cards |= 1 << table.up
    trumps = min(5, count(cards & suit_cards(suit, suit)))
    bowers = cards >> left_bower(suit) & 1 | (cards >> suit * 6 + JACK & 1) << 1 | cards >> JOKER << 2
    return trumps, bowers, min(5 - trumps, count(cards & ACES & ~suit_cards(suit, suit)))


def _strength(view: "View", suit: int) -> int:
    """One for a trump or a side ace, and one more for a bower. Most calls have 4 or more."""
    trumps, bowers, aces = _holding(view, suit)
    return trumps + count(bowers) + aces


def _is_better(view: "View", suit: int, other: int) -> bool:
    """Plainly so, and not just since a trump ace of the other would be a side ace here."""
    ours, theirs = _holding(view, suit), _holding(view, other)
    return _strength(view, suit) > _strength(view, other) and ours[0] + count(ours[1]) > theirs[0] + count(theirs[1])


def _described(view: "View", suit: int) -> "Fact":
    table, (trumps, bowers, aces) = view.table, _holding(view, suit)
    words = (f"held-bowers{bowers}", f"held-more{trumps - count(bowers)}") if bowers else (f"held-trump{trumps}", "")
    aces *= bool(trumps)
    if table.round == 1 and view.seat == table.dealer:
        return "with-the-up-card", table.up, words[0], words[1], f"held-aces{aces}"
    return "in-this-suit", CALL + suit, words[0], words[1], f"held-aces{aces}"


def _place(view: "View") -> int:
    """From the dealer's left, as 1 to 3, or 0 for the dealer. With no partners, no seat is the second."""
    place = (view.seat - view.table.dealer) % view.table.rules.seats
    return 3 if place == 2 and view.table.rules.seats == 3 else place


def _by_the_turned_down_card(view: "View", suit: int) -> "Fact | None":
    """Next, for the dealer's opponents, and crossing, for the dealer's partner."""
    table, place = view.table, _place(view)
    if table.round == 1 or table.rules.seats == 3 or _strength(view, suit) > _STRONG:
        return None
    colour = "color-is-red" if 0 < table.up_suit < 3 else "color-is-black"
    jacks = view.outstanding & (1 << table.up_suit * 6 + JACK | 1 << left_bower(table.up_suit))
    if place & 1 and suit == 3 - table.up_suit and jacks:
        return "call-next-suit", CALL + table.up_suit, colour
    if place == 2 and suit != 3 - table.up_suit:
        return "cross-the-color", CALL + table.up_suit, "color-is-red" if 0 < suit < 3 else "color-is-black"
    return None


def _for_calling(view: "View", suit: int, makes: int, passed: list[int]) -> "list[Fact]":
    table, place = view.table, _place(view)
    rules, scores = table.rules, at_least(table.rules, passed, WE_ONE)
    if table.round == 1 and place & 1 and rules.seats == 4 and makes < 40 and view.needs(1) > 2:
        if view.needs(1) <= 4:
            return [("donate-two-points",)]
        if percent(by_outcome(rules, passed)[THEY_MOST]) >= 8:
            return [("block-their-loner",)]
    if fact := _by_the_turned_down_card(view, suit):
        return [fact]
    if table.round == 2 and not place:
        fact = "better-than-a-throw-in", str(makes)
    elif makes <= scores:
        return []
    elif view.needs(1) == 1 and rules.seats == 4:
        fact = ("they-need-one",)
    elif table.round == 1 and place == 2:
        fact = "partner-gets-it", table.up, str(makes)
    elif table.round == 1 and not place and rules.seats == 4 and not _holding(view, 3 - suit)[0]:
        fact = "no-defense-to-next", CALL + 3 - suit
    else:
        fact = "scores-more-than-a-pass", str(makes), str(scores)
    return [_described(view, suit), fact]


def _for_passing(view: "View", call: int, odds: "Odds", plan: int) -> "list[Fact]":
    table, place, passed = view.table, _place(view), odds[PASS]
    rules, suit = table.rules, suit_made(call, table.up_suit)
    euchred, partners = 100 - at_least(rules, odds[call], WE_ONE), rules.seats == 4
    catches = (passed[_THEY_ARE_EUCHRED] + passed[_THEY_ARE_EUCHRED + 2]) * partners
    has_better = makes_trump(plan) and _is_better(view, plan & 3, suit)
    if table.round == 1 and place == 2 and euchred < 40 and ORDER in view.legal and not (has_better and euchred >= 25):
        return [("partner-can-pick-up", table.up)]
    if makes_trump(plan) and (place == 1 or euchred < 50):
        other = suit_made(plan, suit)
        if place == 1 and 5 * catches > 2 * sum(passed[_THEY_MAKE : 2 * _THEY_MAKE]):
            likely = 2 * catches > sum(passed[_THEY_MAKE : 2 * _THEY_MAKE])
            return [("likely-euchre-or-call" if likely else "maybe-euchre-or-call", CALL + suit, CALL + other)]
        if has_better:
            return [
                (
                    "wait-for-next" if place == 1 and other == 3 - suit and partners else "wait-for-better",
                    CALL + other,
                    table.up,
                )
            ]
        if place & 1 and _strength(view, other) >= _STRONG - 1:
            return [("wait-and-give-nothing", CALL + other, table.up)]
    if table.round == 1 and ORDER not in view.legal:
        fact: Fact = "only-as-a-loner", str(euchred)
    elif is_alone(call) and euchred >= 25:
        fact = "alone-is-euchred", str(euchred)
    elif partners and view.needs(1) == 2:
        fact = "euchre-loses-the-game", str(euchred)
    elif table.round == 2 and place == 3 and rules.stick_the_dealer:
        fact = "stick-the-dealer", str(euchred)
    elif percent(catches) >= 20 and euchred < 50:
        return [("better-on-defense", str(percent(catches)))]
    elif euchred < 25:
        return []
    elif table.round == 1 and place & 1:
        fact = "third-seat-risk" if place == 3 and partners else "dealer-gets-it", table.up, str(euchred)
    elif table.round == 2 and not place:
        fact = "throw-in-is-free", str(euchred)
    elif euchred >= 50:
        fact = "too-often-euchred", str(euchred)
    else:  # Expert makes some calls that are euchred as often, so the reason lies in what a pass does
        gives = [100 - at_least(rules, odds[each], THEY_ONE) for each in (call, PASS)]
        if gives[0] < gives[1] + 10:
            return []
        fact = "a-pass-gives-less", str(gives[0]), str(gives[1])
    return [_described(view, suit), fact]


def _for_the_suit(view: "View", suit: int, other: int) -> "list[Fact]":
    ours, theirs = _holding(view, suit), _holding(view, other)
    if _strength(view, suit) > _strength(view, other) or ours[0] > theirs[0]:
        return [_described(view, suit), ("but-in-that-suit",) + _described(view, other)[1:]]
    fact = _by_the_turned_down_card(view, suit)
    if fact and not _by_the_turned_down_card(view, other):
        return [fact]
    return [("right-bower-is-sure", CALL + suit, CALL + other)] if ours[1] & ~theirs[1] & 2 else []


def _for_a_partner(view: "View", suit: int, together: list[int], alone: list[int]) -> "list[Fact]":
    table, rules = view.table, view.table.rules
    makes, marches = at_least(rules, together, WE_ONE), at_least(rules, alone, WE_MOST)
    if view.needs() <= 2:
        return [("no-need-for-four",)]
    if table.round == 1 and _place(view) & 1 and not (marches or view.cards & above(table.up, suit)):
        return [("up-card-stops-it", table.up)]
    if makes > at_least(rules, alone, WE_ONE) + 4:
        return [("needs-a-partner", str(100 - at_least(rules, alone, WE_ONE)), str(100 - makes))]
    helped = at_least(rules, together, WE_TWO)
    return [("seldom-all-five", str(marches), str(helped))] if helped >= marches + 5 else []
