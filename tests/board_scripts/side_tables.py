"""Plays a lesson and a challenge, and prints each screen's name and live heap as it goes.

Last comes a game's table, to compare them with.
"""

import gc
import json

from euchre.players import player
from euchre_sim.aiming import keys_to_row
from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld


def fail(error):
    raise error


def first_legal(view):
    return view.legal[0]


def main(wiring, folder):
    board = Board(json.loads(wiring), VirtualTime())
    handheld = Handheld(board, folder, 3, {"speed": 3, "language": "pt", "opponents": 2})
    app = handheld.app
    app.recover, app.today = fail, 5

    def measure(name):
        gc.collect()
        print(name, gc.mem_alloc() - len(board.panel.pixels))

    def press(keys):
        handheld.keys(keys)
        handheld.run(200)
        measure(handheld.screen())

    def visit(*rows):
        for row in rows:
            press(keys_to_row(handheld, row))

    def keys_to_leave(screen, choose):
        """Found apart from press(), whose frame would keep a stale address of the table."""
        while handheld.screen() == screen:
            yield next_key(handheld, choose)

    def play(choose):
        screen = handheld.screen()
        press("up")
        visit("bidding", "back")
        visit("resume")
        for key in keys_to_leave(screen, choose):
            press(key)

    def weigh_expert():
        """At each step while it goes over the deal again."""
        app.trail[-1].arguments = app.trail[-1].arguments[:1]
        app.defer(app.show)
        while not handheld.ready():
            handheld.time.ms += app.step()
            measure("expert-at-work")

    def tour(deals):
        visit("learn", "lesson", "order")
        play(lambda _: app.screen.actions[len(app.screen.session.log)])
        visit("back", "back", "challenge", "number")
        press("up ok ok ok")
        for deal in range(deals):
            play(first_legal)
            if deal < 7:
                weigh_expert()
            visit("next" if deal < 7 else "finish")

    handheld.settle()
    tour(8)
    press("ok")
    visit("results", "back")
    visit("back")
    print("again")  # a name in the code is kept for good once it is loaded, so only now can screens be compared
    tour(1)
    press("up")
    visit("leave-challenge", "results", "back")
    visit("back", "new-game")
    normal = player("normal")
    press(next_key(handheld, normal))
