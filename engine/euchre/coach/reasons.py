"""Why Expert's choice is better than another.

The networks cannot say why they choose. A reason is therefore the first of the game's maxims that tells the two
choices apart, or else what the odds say. Each kind of choice has a module, which is loaded only when it is needed.
"""

from ..actions import GO_UNDER, OFFERS, PASS, REDEAL, is_alone, is_card, makes_trump
from ..cards import NONE, beating
from ..expert.usual import equal_sets
from ..points import CERTAIN, EVEN
from ..table import DISCARDING, GIVING, GOING_UNDER, PLAYING, SHEDDING, Table
from ..view import View
from .scores import THEY_ONE, THEY_TWO, WE_MOST, WE_ONE, WE_TWO, at_least

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.expert.grading import Verdict

    from . import Fact, Odds

_UNLIKE = CERTAIN // 20  # odds that differ by this much do not look close
_TELLING = 3  # a smaller difference in a percentage is no reason


def rival_of(best: int, costs: dict[int, int], among: list[int]) -> int:
    """The choice to speak against when none was made: the most tempting of those that are really worse.

    Whether to pass or to call is always the question, however close it is.
    """
    others = [action for action in among if action != best] or [best]
    worse = [each for each in others if costs[each] >= EVEN or (PASS in (each, best) and not is_alone(each))] or others
    # Going alone tempts less than its cost suggests.
    return min((costs[action] << is_alone(action)) << 6 | action for action in worse) & 63


def second_round(view: View) -> View:
    """What this seat would see at its next turn to bid, if everyone passed until then."""
    table = Table(view.table.rules, view.table.dealer, view.table.up)
    table.went_under = view.table.went_under
    while table.round == 1 or table.turn != view.seat:
        table.advance(PASS)
    return View(table, view.cards, NONE, view.score, view.buried)


def reason(view: View, verdict: "Verdict", rival: int, plan: int = NONE) -> "tuple[str, list[Fact]]":
    """The topic, which names the file of texts, and one or two facts.

    `plan` is Expert's choice in second_round(), where its choice now is to pass in the first.
    """
    (best, costs, odds), table = verdict, view.table
    if fact := _plain_reason(view, best, rival, costs[rival]):
        return "any", [fact]
    if not costs[rival] and max(abs(one - other) for one, other in zip(odds[best], odds[rival])) >= _UNLIKE:
        return "any", [("by-custom",)]  # Expert's manners ruled the other out, and no cost is less than nothing
    if costs[rival] < EVEN and not (makes_trump(best) or makes_trump(rival)):
        return "any", [("close-choice",)]
    topic, facts = "any", []
    if not is_card(best):
        from . import bids

        facts = bids.why(view, best, rival, odds, plan) if costs[rival] >= EVEN else bids.why_close(view, best, rival)
        topic = "bids"
    elif table.phase in (DISCARDING, PLAYING):
        topic, fact = _for_a_card(view, best, rival, odds)
        facts = [fact] if fact else []
    return (topic, facts) if facts else ("any", [by_the_odds(view, best, rival, odds)])


def _for_a_card(view: View, best: int, rival: int, odds: "Odds") -> "tuple[str, Fact | None]":
    table = view.table
    if table.phase == PLAYING and table.led == NONE:
        from . import leads

        return "leads", leads.why(view, best, rival)
    if table.phase == PLAYING and beating(table.best, table.trump) & (1 << best | 1 << rival):
        from . import follows

        stops = at_least(table.rules, odds[best], THEY_ONE) - at_least(table.rules, odds[rival], THEY_ONE)
        return "follows", follows.why(view, best, rival, stops >= _TELLING)
    from . import throws

    return "throws", throws.why(view, best, rival)


def _plain_reason(view: View, best: int, rival: int, cost: int) -> "Fact | None":
    """For a choice whose reason does not hang on the cards."""
    phase = view.table.phase
    if best == rival:
        return ("no-other-choice",)
    if best in OFFERS:
        return ("ask-for-a-new-deal",) if best == REDEAL else ("swap-three-cards",)
    if phase in (GOING_UNDER, GIVING, SHEDDING):
        return ("give-your-best",) if phase == GIVING and cost >= EVEN else None if cost >= EVEN else ("close-choice",)
    if view.table.decided():
        return ("points-are-settled",)
    if any(cards >> best & cards >> rival & 1 for cards in (equal_sets(view) if is_card(best) else ())):
        return "equal-cards", best, rival
    return ("too-good-to-swap",) if rival == GO_UNDER and best != PASS and cost >= EVEN else None


def by_the_odds(view: View, best: int, rival: int, odds: "Odds") -> "Fact":
    """Names what the better choice makes likeliest, weighed by the points at stake."""
    table = view.table
    if table.trump == NONE:
        aims = [(WE_ONE, 3, "odds-of-scoring"), (WE_TWO, 1, "odds-of-two"), (THEY_ONE, 2, "odds-of-holding")]
        aims += [(WE_MOST, 2, "odds-of-the-most"), (THEY_TWO, 2, "odds-of-no-loner")]
    elif table.allies(view.seat, table.maker):
        aims = [(WE_ONE, 3, "odds-of-making"), (WE_TWO, 1 + 2 * table.alone, "odds-of-a-march")]
    else:
        aims = [(WE_ONE, 3, "odds-of-a-euchre"), (THEY_ONE, 1 + 2 * table.alone, "odds-of-a-stop")]
    if table.trump != NONE:  # as house rules may have it
        aims += [(WE_MOST, 2, "odds-of-the-most"), (THEY_TWO, 2, "odds-of-no-loner")]
    gain, fact = 0, ("slightly-better-odds", "", "")
    for outcome, points, key in aims:
        ours, theirs = at_least(table.rules, odds[best], outcome), at_least(table.rules, odds[rival], outcome)
        if (ours - theirs) * points > gain:
            gain, fact = (ours - theirs) * points, (key, str(ours), str(theirs))
    return fact if gain else fact[:1]
