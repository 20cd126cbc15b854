"""What seats, sides and calls are called.

One person is "You". Every other seat keeps its own name however the table turns, except in a puzzle or a linked
game, where the viewer is always south.
"""

from euchre.actions import DEFEND_ALONE, PASS, REDEAL, is_alone, is_call, makes_trump, suit_made
from euchre.cards import NONE

from ..graphics.cardface import SUIT_SIGNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from ..game.session import Session
    from .texts import Words


def place_of(seats: int, seat: int, bottom: int) -> int:
    """South, west, north or east, from 0, when the seat `bottom` is south. With three seats, north is empty."""
    place = (seat - bottom) % seats
    return 3 if place == 2 and seats == 3 else place


def compass(session: "Session", seat: int) -> int:
    return place_of(session.game.rules.seats, seat, session.viewer if session.sits_south else 0)


def is_you(session: "Session", seat: int) -> bool:
    return seat == session.viewer and not session.shared


def seat_name(say: "Words", session: "Session", seat: int) -> str:
    return say("you" if is_you(session, seat) else "seat" + str(compass(session, seat)))


def sides_in_order(session: "Session") -> list[int]:
    """One person's own side comes first."""
    sides = session.game.rules.sides
    return [(side + (0 if session.shared else session.viewer)) % sides for side in range(sides)]


def side_name(say: "Words", session: "Session", side: int) -> str:
    if session.game.rules.seats == 3:
        return seat_name(say, session, side)
    return say("side" + str(side) if session.shared else "us" if side == session.viewer % 2 else "them")


def is_ours(session: "Session", seat: int) -> bool:
    """Whether a seat has the colour of the first side. In Cutthroat, that is whoever plays along with the viewer."""
    table = session.hand.table
    if table.rules.seats == 4:
        return seat % 2 == sides_in_order(session)[0]
    return seat == session.viewer or (table.maker != NONE and table.allies(seat, session.viewer))


def score_text(say: "Words", session: "Session", score: list[int]) -> str:
    return ", ".join(f"{side_name(say, session, side)} {score[side]}" for side in sides_in_order(session))


def bid_text(say: "Words", table: "Table", seat: int, bid: int) -> str:
    if not makes_trump(bid):
        return say(
            "pass" if bid == PASS else "alone" if bid == DEFEND_ALONE else "redeal" if bid == REDEAL else "go-under"
        )
    verb = "alone" if is_alone(bid) else "call" if is_call(bid) else "pick-up" if seat == table.dealer else "order"
    return say(verb) + " " + SUIT_SIGNS[suit_made(bid, table.up_suit)]
