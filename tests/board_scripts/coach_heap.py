"""Goes through the coach's screens. Reports each one's live heap, at rest and at work, and then the table's."""

import gc
import json

from euchre.players import player
from euchre_handheld.store.saved_game import BY_CHOICE
from euchre_sim.aiming import keys_to_row
from euchre_sim.autoplay import choose_row, next_key, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def careless(view):
    return view.legal[view.cards % len(view.legal)] if view.table.plays else view.legal[0]


def fail(error):
    raise error


def go(handheld, name):
    """Within a step. From here, it would leave the screen's address on the C stack, and so keep it in the heap."""
    handheld.app.defer(handheld.app.go, name)
    handheld.settle()


def far_down(find, *arguments, depth=20):
    """Finds a key far down the C stack, so that no address that this leaves there lies in a frame of the game's."""
    return far_down(find, *arguments, depth=depth - 1) if depth else find(*arguments)


def review(handheld):
    choose_row(handheld, "review")
    handheld.keys("right " * 8 + "left")
    app = handheld.app
    first_choice = [bool(entry & BY_CHOICE) for entry in app.session.log].index(True)
    app.defer(app.open, "why", app.session, first_choice + 1, [])
    handheld.settle()
    choose_row(handheld, "try-it-again")
    play_until(handheld, "trial-result")
    choose_row(handheld, "done")
    go(handheld, "hand-result")


def skill(handheld):
    choose_row(handheld, "next")
    play_until(handheld, "game-result", careless)
    choose_row(handheld, "skill", "back")


def plot(handheld):
    go(handheld, "my-game")
    choose_row(handheld, "habits", "back", "statistics")


def ask(handheld):
    go(handheld, "ask")
    choose_row(handheld, "5", "11", "17", "23", "2", "8", "round", "1", "answer", "play-it-out")


def past(handheld):
    go(handheld, "past-games")
    choose_row(handheld, "0", "hands", "0")
    handheld.keys("ok")


def practice(handheld):
    for kind in ("mistakes", "bids", "leads", "plays"):
        go(handheld, "practice")
        handheld.keys(far_down(keys_to_row, handheld, kind))
        for _ in range(5):
            handheld.keys(far_down(next_key, handheld))


def deal(handheld):
    handheld.app.session = None
    go(handheld, "menu")
    choose_row(handheld, "new-game")


def tour(handheld, parts):
    deal(handheld)
    play_until(handheld, "hand-result", careless)
    for part in (review, skill, plot, past, practice, ask):
        if part.__name__ in parts:
            part(handheld)


def main(wiring, parts, tours, folder):
    board = Board(json.loads(wiring), VirtualTime())
    handheld = Handheld(board, folder, 3, {"speed": 3}, fail)
    app, seeds = handheld.app, iter(range(1000))
    app.new_seed, step = lambda: next(seeds), app.step

    def measure(name):
        gc.collect()
        print(name, gc.mem_alloc() - len(board.panel.pixels))

    def measured_step(tap=None):
        wait = step(tap)
        if not wait and handheld.screen() != "table":
            measure(handheld.screen() + "-at-work" * bool(getattr(app.screen, "work", None)))
        return wait

    for _ in range(tours - 1):  # a name in the code is kept for good once it is loaded, so the last tour is measured
        tour(handheld, parts)
    app.step = measured_step
    tour(handheld, parts)
    deal(handheld)
    normal = player("normal")
    while not (handheld.view() and handheld.view().table.plays):
        handheld.keys(next_key(handheld, normal))
    measure("table")
