"""Plays a game's hand, a lesson and a challenge, and prints the most live heap that each screen held."""

import gc
import json

from euchre_sim.autoplay import choose_row, next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def fail(error):
    raise error


def main(wiring, folder):
    board = Board(json.loads(wiring), VirtualTime())
    handheld, heaps = Handheld(board, folder, 3, {"speed": 3, "language": 1, "opponents": 2}), {}
    app = handheld.app
    app.recover, app.today = fail, 5

    def measure():
        handheld.settle()
        gc.collect()
        name = handheld.screen()
        heaps[name] = max(heaps.get(name, 0), gc.mem_alloc() - len(board.panel.pixels))

    def visit(*rows):
        for row in rows:
            choose_row(handheld, row)
            measure()

    def play(choose):
        screen = handheld.screen()
        while handheld.screen() == screen:
            handheld.keys(next_key(handheld, choose))
            measure()

    def pause():
        handheld.keys("up")
        measure()
        visit("resume")

    def first_legal(view):
        return view.legal[0]

    visit("new-game")
    pause()
    play(first_legal)
    app.go("menu")
    visit("learn", "lesson", "order")
    pause()
    play(lambda _: app.screen.actions[len(app.screen.session.log)])
    app.go("menu")
    visit("challenge", "number", "play")
    pause()
    for _ in range(8):
        play(first_legal)
        visit(app.screen.rows[0])
    handheld.keys("ok")
    visit("results")
    print(json.dumps(heaps))
