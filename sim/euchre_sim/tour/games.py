"""A whole game with a look at all that it leads to, and the other game types."""

from euchre.actions import DEFEND_ALONE, ORDER_ALONE, PASS, REDEAL, is_call, is_card
from euchre.cards import JOKER
from euchre.claim import sure_winners
from euchre_handheld.table.tools import UNDO

from ..aiming import tap_at, tap_on_row, tap_on_tool
from ..autoplay import choose_row, next_tap, play_to, play_until
from .stops import careless, pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop

# Games whose first hand brings the player to that position, so that no time goes on finding it.
_JOKER, _BRITISH, _LONER, _DEFENCE, _STUCK, _FARMER, _CLAIM = 6, 8, 1, 15, 5442, 1222, 17


def stops(start: "Start") -> "Iterator[Stop]":
    yield from _standard(start)
    yield from _by_taps(start)
    yield from _other_games(start)


def _standard(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    handheld.keys("ok down")
    yield "bid", handheld
    yield "discard", play_to(handheld, lambda view: is_card(view.legal[0]))
    yield "play", play_to(handheld, lambda view: len(view.table.plays) % 4 == 3)
    play_to(handheld, lambda view: len(view.table.plays) > 3).keys("down")
    yield "on-hint", handheld
    handheld.keys("up up")
    yield "pause", handheld
    choose_row(handheld, "look-back")
    yield "look-back", handheld
    for row in ("last-trick", "bidding"):
        choose_row(handheld, row)
        yield from pages(row, handheld)
    choose_row(handheld, "back", "resume")
    play_until(handheld, "hand-result", careless)
    yield "hand-result", handheld
    choose_row(handheld, "all-hands")
    yield from pages("all-hands", handheld)
    choose_row(handheld, "again")
    handheld.keys("up")
    yield "replay-pause", handheld
    play_until(handheld, "hand-result")
    yield "replay-result", handheld
    play_to(handheld, lambda view: view.table.round == 2 and not is_card(view.legal[0])).keys("down right")
    yield "name-suit", handheld
    handheld.keys("up up")
    choose_row(handheld, "menu")
    yield "menu-continue", handheld
    choose_row(handheld, "new-game")
    yield "confirm", handheld
    handheld.keys("ok")
    choose_row(handheld, "continue")
    play_until(handheld, "game-result")
    yield "game-result", handheld
    choose_row(handheld, "score-sheet")
    yield from pages("score-sheet", handheld)
    choose_row(handheld, "my-game", "statistics", "filter")
    yield "filter", handheld
    choose_row(handheld, "back")
    yield from pages("statistics", handheld)


def _by_taps(start: "Start") -> "Iterator[Stop]":
    handheld = start(3, two_taps=1, trick_waits=1)
    handheld.keys(tap_on_row(handheld, "new-game"))
    yield "tap-bid", handheld
    for _ in range(2):
        handheld.keys(next_tap(handheld))
    yield "tap-lifted", handheld
    handheld.keys(next_tap(handheld))
    yield "tap-play", handheld
    handheld.keys(tap_at(20, handheld.app.scene.height - 50))
    yield "tap-grey", handheld
    while handheld.view():
        handheld.keys(next_tap(handheld))
    yield "trick-waits", handheld
    handheld.keys(next_tap(handheld))
    handheld.keys(tap_on_tool(handheld, UNDO))
    yield "tap-undo", handheld
    handheld = start(_STUCK, house_rules=1)
    handheld.keys(tap_on_row(handheld, "new-game"))
    handheld.keys(next_tap(handheld, lambda view: PASS))
    for name in ("tap-stuck", "tap-named"):
        yield name, handheld
        handheld.keys(next_tap(handheld, careless))
    yield "tap-alone", handheld


def _other_games(start: "Start") -> "Iterator[Stop]":
    yield "claim", play_to(start(_CLAIM), sure_winners)
    handheld = start(_JOKER, game=2, four_colours=1)
    yield "joker", play_to(handheld, lambda view: view.cards >> JOKER and len(view.table.plays) > 1)
    yield "british", play_to(start(_BRITISH, game=3), lambda view: view.legal == [PASS, ORDER_ALONE])
    yield "alone", play_to(start(_LONER, game=3), lambda view: view.table.alone and view.table.plays)
    yield "defend-alone", play_to(start(_DEFENCE, house_rules=0b1000), lambda view: DEFEND_ALONE in view.legal)
    yield "stuck", play_to(start(_STUCK, house_rules=1), lambda view: is_call(view.legal[0]))
    handheld = start(_FARMER, house_rules=0b10000)
    yield "farmer", play_to(handheld, lambda view: REDEAL in view.legal)
    play_until(handheld, "hand-result")
    yield "redeal", handheld
    handheld = start(5, game=4)
    yield "cutthroat", play_to(handheld, lambda view: len(view.table.plays) == 5 and sum(view.score) > 5)
    play_until(handheld, "hand-result")
    yield "cutthroat-result", handheld
    choose_row(handheld, "all-hands")
    yield from pages("cutthroat-hands", handheld)
    choose_row(handheld, "next")
    play_until(handheld, "game-result")
    choose_row(handheld, "score-sheet")
    yield "cutthroat-sheet", handheld
