"""How the cards ran: what the deals score with the same player in every seat, so that skill favours nobody."""

from euchre.table import OVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..game.computers import Computers
    from ..game.session import Session

_NORMAL = 1  # it is quick, and needs no weights
_ACTIONS_A_STEP = 4


def playing_out(computers: "Computers", session: "Session") -> "Generator[int, None, list[int]]":
    """Each side's points from the deal of the session's hand."""
    hand = session.hand.rewound()
    while hand.table.phase != OVER:
        if not len(hand.actions) % _ACTIONS_A_STEP:
            yield 0
        hand.apply(computers.choose(_NORMAL, hand.view(session.game.score_before)))
    return hand.table.points()


def run_of_the_cards(points: list[int], hands: int) -> int:
    """From 0, for badly against the first side, to 4, for well in its favour."""
    others = len(points) - 1
    lead = points[0] * others - sum(points[1:])
    variance = 3 * hands * others * others  # a hand's net points have a standard deviation of about 1.7
    size = (4 * lead * lead > variance) + (lead * lead > 2 * variance)  # over half a deviation, and over 1.4
    return 2 + (size if lead > 0 else -size)
