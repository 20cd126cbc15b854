"""Reaches every screen by its keys, for the recorded screens and the manual's pictures."""

import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from euchre.actions import ORDER_ALONE, PASS, REDEAL
from euchre.view import View
from euchre_sim.autoplay import choose_row, play_to, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

from ..boards import wiring

Stop = tuple[str, Handheld]
Start = Callable[..., Handheld]
FARMERS_SEED = 1222  # the player bids first, with only nines and tens
# Expert is left out, so that new weights change only the screens that quote it.
_QUICK = {"partner": 1, "speed": 3}


def tour(board: str, language: int) -> Iterator[Stop]:
    with tempfile.TemporaryDirectory() as scratch:

        def start(seed: int, folder: str = "", **settings: int) -> Handheld:
            simulated = Board(wiring.load(board), VirtualTime())
            handheld = Handheld(
                simulated, folder or tempfile.mkdtemp(dir=scratch), seed, _QUICK | settings | {"language": language}
            )
            handheld.app.new_seed = count(seed).__next__
            handheld.settle()
            return handheld

        for leg in (_menus, _help, _game, _review, _other_games, _lesson, _trouble):
            yield from leg(start)


def _pages(name: str, handheld: Handheld) -> Iterator[Stop]:
    for page in range(getattr(handheld.app.screen, "pages", 1)):
        yield f"{name}-{page + 1}", handheld
        handheld.keys("right")
    handheld.keys("ok")


def _menus(start: Start) -> Iterator[Stop]:
    handheld = start(3, game=3)
    yield "menu", handheld
    for rows in ("options", "house-rules", "back comfort", "test-card"):
        choose_row(handheld, *rows.split())
        yield handheld.screen(), handheld
    handheld.keys("ok ok")
    choose_row(handheld, "back", "back", "code")
    handheld.keys("up right down")
    yield "code", handheld
    handheld.keys("left left left ok")
    yield "code-wrong", handheld


def _help(start: Start) -> Iterator[Stop]:
    handheld = start(3)
    choose_row(handheld, "about")
    yield from _pages("about", handheld)
    choose_row(handheld, "help")
    yield "help", handheld
    for topic in ("rules", "game-types", "house-rules", "controls", "tips", "fair-deals"):
        choose_row(handheld, topic)
        yield from _pages(f"help-{topic}", handheld)


def _careless(view: View) -> int:
    return view.legal[-1]


def _game(start: Start) -> Iterator[Stop]:
    handheld = start(3)
    handheld.keys("ok down")
    yield "bid", handheld
    yield "discard", play_to(handheld, lambda view: view.legal[0] < PASS)
    yield "play", play_to(handheld, lambda view: len(view.table.plays) % 4 == 3)
    play_to(handheld, lambda view: len(view.table.plays) > 3).keys("up")
    yield "pause", handheld
    for row in ("last-trick", "bidding"):
        choose_row(handheld, row)
        yield from _pages(row, handheld)
    choose_row(handheld, "hint")
    yield "hint", handheld
    play_until(handheld, "hand-result", _careless)
    yield "hand-result", handheld
    choose_row(handheld, "all-hands")
    yield "all-hands", handheld
    handheld.keys("ok")
    choose_row(handheld, "again")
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
    for row in ("score-sheet", "statistics"):
        choose_row(handheld, row)
        yield row, handheld
        handheld.keys("ok")


def _review(start: Start) -> Iterator[Stop]:
    handheld = start(8)
    play_until(handheld, "hand-result", _careless)
    choose_row(handheld, "review")
    yield from _pages("review", handheld)
    choose_row(handheld, "next")
    while handheld.screen() != "review" or getattr(handheld.app.screen, "pages", 1) == 1:
        if handheld.screen() == "review":
            handheld.keys("ok")
            choose_row(handheld, "next")
        play_until(handheld, "hand-result", lambda view: view.legal[0])
        choose_row(handheld, "review")
    handheld.keys("right")
    yield "review-of-a-trick", handheld


def _other_games(start: Start) -> Iterator[Stop]:
    handheld = start(5, game=2, four_colours=1)
    yield "joker", play_to(handheld, lambda view: view.cards >> 24 and len(view.table.plays) > 1)
    handheld = start(5, game=3)
    yield "british", play_to(handheld, lambda view: view.legal == [PASS, ORDER_ALONE])
    yield "alone", play_to(handheld, lambda view: view.table.alone and view.table.plays)
    handheld = start(5, house_rules=0b11001)
    yield "defend-alone", play_to(handheld, lambda view: view.table.alone and view.legal[0] == PASS)
    yield "stuck", play_to(handheld, lambda view: view.legal[0] > PASS)
    handheld = start(FARMERS_SEED, house_rules=0b10000)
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


def _lesson(start: Start) -> Iterator[Stop]:
    handheld = start(3)
    choose_row(handheld, "lesson")
    for step, keys in enumerate(
        ["ok"] * 3 + ["ok ok", "down ok", "ok ok", "right right ok"] + ["ok ok"] * 3 + ["ok"] * 4, 1
    ):
        yield f"lesson-{step}", handheld
        handheld.keys(keys)


def _trouble(start: Start) -> Iterator[Stop]:
    folder = start(3).app.files.folder
    Path(folder, "game-a").write_bytes(b"not a save")
    handheld = start(3, folder)
    yield "notice", handheld
    handheld.app.recover(ValueError("a fault"))
    handheld.settle()
    yield "crash", handheld
    handheld.app.go("skipped")
    handheld.settle()
    yield "skipped", handheld
