"""What Review has to say about a hand: Expert's word on people's choices, and on the partner's surprising ones."""

from euchre.points import EVEN, MISTAKE, UNPRICED

from ..coach.wording import action_text
from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..coach.grades import Grade
    from ..game.session import Session
    from ..ui.texts import Words

    Note = tuple[int, int, int, str, str]  # its kind, Expert's choice, the cost, the verdict and the reason

SOUND, SURPRISING, DOUBTFUL, WRONG = range(4)  # Review stops at all but the first. A doubtful choice has no price


def _verdict(cost: int) -> str:
    if cost == UNPRICED:
        return "unpriced"
    return "as-good" if cost < EVEN else "a-little-better" if cost < MISTAKE else "better"


def noting(
    language: str, say: "Words", session: "Session", grades: "list[Grade]"
) -> "Generator[int, None, dict[int, Note]]":
    """By the action's place in the log."""
    from ..coach.reasons import reason_text

    hand, notes = session.hand.rewound(), {}
    for at, best, cost in grades:
        yield 0
        for action in session.hand.actions[len(hand.actions) : at]:
            hand.apply(action)
        view, taken = hand.view(session.game.score_before), session.hand.actions[at]
        kind = WRONG if cost >= MISTAKE else DOUBTFUL if cost == UNPRICED else SOUND
        kind = kind if session.log[at] & BY_CHOICE else SURPRISING
        verdict = say(_verdict(cost) if taken != best else "agrees", action_text(say, view.table, view.seat, best))
        differs = taken != best and not 0 <= cost < EVEN
        reason = reason_text(language, view, best, taken) if differs else reason_text(language, view, taken)
        notes[at] = (kind, best, max(0, cost), verdict, reason)
    return notes
