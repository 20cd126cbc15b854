"""A whole game with a look at all that it leads to, and the other game types."""

from euchre.actions import ORDER_ALONE, PASS, REDEAL

from ..autoplay import choose_row, next_tap, play_to, play_until, tap_at, tap_on_row
from .stops import careless, pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop

_FARMERS_SEED = 1222  # the player bids first, with only nines and tens
_STUCK_SEED = 0  # the player deals first, and everyone passes


def stops(start: "Start") -> "Iterator[Stop]":
    yield from _standard(start)
    yield from _by_taps(start)
    yield from _other_games(start)


def _standard(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    handheld.keys("ok down")
    yield "bid", handheld
    yield "discard", play_to(handheld, lambda view: view.legal[0] < PASS)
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
    yield "all-hands", handheld
    handheld.keys("ok")
    choose_row(handheld, "again")
    handheld.keys("up")
    yield "replay-pause", handheld
    play_until(handheld, "hand-result")
    yield "replay-result", handheld
    play_to(handheld, lambda view: view.table.round == 2 and view.legal[0] >= PASS).keys("down right")
    yield "name-suit", handheld
    play_to(handheld, lambda _: getattr(getattr(handheld.app.screen, "prompt", None), "claim", None))
    yield "claim", handheld
    handheld.keys("up")
    choose_row(handheld, "menu")
    yield "menu-continue", handheld
    choose_row(handheld, "new-game")
    yield "confirm", handheld
    handheld.keys("ok")
    choose_row(handheld, "continue")
    play_until(handheld, "game-result")
    yield "game-result", handheld
    choose_row(handheld, "score-sheet")
    yield "score-sheet", handheld
    handheld.keys("ok")
    choose_row(handheld, "statistics")
    for page in range(3):
        yield f"statistics-{page + 1}", handheld
        handheld.keys("right")


def _by_taps(start: "Start") -> "Iterator[Stop]":
    handheld = start(3)
    handheld.keys(tap_on_row(handheld, "new-game"))
    yield "tap-bid", handheld
    for _ in range(2):
        handheld.keys(next_tap(handheld))
    yield "tap-play", handheld
    handheld.keys(tap_at(120, 10))
    handheld.keys(tap_on_row(handheld, "undo"))
    yield "tap-undo", handheld


def _other_games(start: "Start") -> "Iterator[Stop]":
    handheld = start(5, game=2, four_colours=1)
    yield "joker", play_to(handheld, lambda view: view.cards >> 24 and len(view.table.plays) > 1)
    handheld = start(5, game=3)
    yield "british", play_to(handheld, lambda view: view.legal == [PASS, ORDER_ALONE])
    yield "alone", play_to(handheld, lambda view: view.table.alone and view.table.plays)
    handheld = start(5, house_rules=0b11001)
    yield "defend-alone", play_to(handheld, lambda view: view.table.alone and view.legal[0] == PASS)
    yield "stuck", play_to(start(_STUCK_SEED, house_rules=1), lambda view: view.legal[0] > PASS)
    handheld = start(_FARMERS_SEED, house_rules=0b10000)
    yield "farmer", play_to(handheld, lambda view: REDEAL in view.legal)
    play_until(handheld, "hand-result")
    yield "redeal", handheld
    handheld = start(5, game=4)
    yield "cutthroat", play_to(handheld, lambda view: len(view.table.plays) == 5 and sum(view.score) > 5)
    play_until(handheld, "hand-result")
    yield "cutthroat-result", handheld
    choose_row(handheld, "all-hands")
    yield "cutthroat-hands", handheld
    handheld.keys("ok")
    choose_row(handheld, "next")
    play_until(handheld, "game-result")
    choose_row(handheld, "score-sheet")
    yield "cutthroat-sheet", handheld
