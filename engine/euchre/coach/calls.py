"""Why to make trump."""

from ..actions import CALL, ORDER, PASS, REDEAL, is_alone, suit_made
from .holding import described, holding, strength

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact

_THIN, _SOUND, _STRONG = 6, 10, 12  # strengths


def _suit(view: "View", call: int) -> int:
    return suit_made(call, view.table.up_suit)


def scene(view: "View", call: int) -> "Fact":
    return described(view, _suit(view, call))


def facts(view: "View", call: int, rivals: list[int]) -> "Iterator[Fact]":
    table, suit = view.table, _suit(view, call)
    rival = rivals[0] if len(rivals) == 1 and rivals[0] not in (PASS, REDEAL) else call
    if _suit(view, rival) != suit:
        from .other_calls import against_suit

        yield from against_suit(view, suit, _suit(view, rival))
    if is_alone(call):
        if table.round == 1 and ORDER not in view.legal:
            yield ("must-alone",)
        yield ("alone-wins",) if 2 < view.needs() <= 4 else ("alone",)
        return
    if is_alone(rival) or (table.rules.seats == 4 and len(rivals) > 1 and strength(view, suit) >= _STRONG):
        from .other_calls import against_alone

        yield from against_alone(view, suit)
    yield from _by_score(view, strength(view, suit))
    yield from _by_seat(view, suit)


def _by_score(view: "View", worth: int) -> "Iterator[Fact]":
    table, theirs = view.table, view.needs(1)
    if PASS not in view.legal or table.rules.seats == 3:
        return
    if table.round == 1 and (view.seat ^ table.dealer) & 1 and 2 < theirs <= 4 and view.needs() <= 2 and worth <= _THIN:
        yield ("donate",)
    if theirs == 1 and worth < _SOUND:
        yield ("last-chance",)


def _by_seat(view: "View", suit: int) -> "Iterator[Fact]":
    table = view.table
    place = (view.seat - table.dealer) % table.rules.seats
    partners = table.rules.seats == 4
    with_dealer = not place or (partners and place == 2)
    if table.round == 1:
        yield "you-take" if not place else "partner-takes" if with_dealer else "they-take", table.up
        return
    if PASS not in view.legal:
        longest = max(holding(view, other)[0] for other in range(4) if other != table.up_suit)
        yield ("stuck-longest",) if holding(view, suit)[0] == longest else ("stuck",)
    if place and suit == 3 - table.up_suit and not with_dealer:
        yield "next", CALL + table.up_suit
    if place and suit != 3 - table.up_suit and with_dealer:
        yield "cross", CALL + table.up_suit, "red" if 0 < suit < 3 else "black"
    if PASS in view.legal:
        yield ("first-lead",) if place == 1 else ("before-them",) if place else ("last-word",)
