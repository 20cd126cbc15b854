"""The rules of leagues and kitchen tables, from choosing them to playing by them."""

from euchre.actions import GO_UNDER, PASS
from euchre.presets import preset_number, with_rule
from euchre.table import GIVING, GOING_UNDER, SHEDDING

from ..aiming import tap_on_row
from ..autoplay import choose_row, next_tap, play_to, play_until
from .stops import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop

# Games whose first hand brings the player to that position, so that no time goes on finding it.
_UNDER, _GIVING, _SHEDDING, _NO_TRUMP, _SUPER_EUCHRE = 125, 2, 6, 6, 12
_CODE = "0PB-V0N-G10-20W"


def stops(start: "Start") -> "Iterator[Stop]":
    yield from _choosing(start)
    yield from _exchanging(start)
    handheld = start(_NO_TRUMP, house_rules=with_rule(0, "must_hold_trump", True))
    yield "no-trump-held", play_to(handheld, lambda view: view.legal == [PASS])
    handheld = start(_SUPER_EUCHRE, house_rules=with_rule(0, "super_euchre", True))
    play_until(handheld, "hand-result", lambda view: view.legal[view.legal[0] == PASS])
    yield "super-euchre", handheld


def _choosing(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    choose_row(handheld, "options", "house-rules", "league-round")
    yield "league-round", handheld
    for group in ("length", "calling", "loners", "poor-hands"):
        choose_row(handheld, group)
        yield "rules-" + group, handheld
        choose_row(handheld, "back")
    choose_row(handheld, "back", "back")
    yield "menu-round", handheld
    choose_row(handheld, "new-game")
    yield "round-table", play_to(handheld, lambda view: view.table.plays)
    session = handheld.app.session
    assert session
    play_until(handheld, "hand-result")
    session.game.number, session.game.score_before = 7, [8 - points for points in session.hand.table.points()]
    choose_row(handheld, "next")
    yield "round-tied", handheld
    choose_row(handheld, "menu", "friends", "code")
    for sign in _CODE.replace("-", ""):
        handheld.app.screen.type(sign)  # type: ignore[attr-defined]
    handheld.settle()
    yield "long-code", handheld
    handheld.keys("ok")
    yield "code-rules", handheld
    choose_row(handheld, "explain")
    yield from pages("explained", handheld)


def _exchanging(start: "Start") -> "Iterator[Stop]":
    kitchen = preset_number("kitchen-table")
    handheld = start(_UNDER, house_rules=kitchen)
    yield "may-go-under", play_to(handheld, lambda view: GO_UNDER in view.legal)
    yield "going-under", play_to(handheld, lambda view: view.table.phase == GOING_UNDER)
    play_to(handheld, lambda view: view.table.phase != GOING_UNDER).keys("up")
    yield "long-code-paused", handheld
    choose_row(handheld, "look-back", "bidding")
    yield "went-under", handheld
    handheld = start(_GIVING, house_rules=kitchen)
    yield "giving", play_to(handheld, lambda view: view.table.phase == GIVING)
    handheld = start(_SHEDDING, house_rules=kitchen, two_taps=1)
    handheld.keys(tap_on_row(handheld, "new-game"))
    yield "tap-go-under", handheld
    while not ((view := handheld.view()) and view.table.phase == SHEDDING):
        handheld.keys(next_tap(handheld))
    yield "shedding", handheld
    play_until(handheld, "hand-result")
    choose_row(handheld, "all-hands")
    yield from pages("exchanged-hands", handheld)
