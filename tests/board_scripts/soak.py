"""Presses random keys and touches random spots, or plays whole games, and reports the live heap as it goes."""

import gc
import json
import os

from euchre_sim.autoplay import next_key, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

from .chance import Chance

PRESSES = ("ok",) * 6 + ("down",) * 4 + ("up", "up", "left", "right", "back")
ROUNDS = 10


def live_heap(handheld):
    """Always on the same screen, so that the figures can be compared."""
    handheld.app.go("help")
    handheld.run(20)
    gc.collect()
    heap = gc.mem_alloc()
    handheld.app.go("menu")
    return heap


def stored_bytes(folder):
    paths = [folder + "/" + name for name in os.listdir(folder)]
    return sum(stored_bytes(path) if os.stat(path)[0] & 0x4000 else os.stat(path)[6] for path in paths)


def fail(error):
    raise error


def poke(handheld, below):
    """A random key or touch, mostly brief. One time in ten it is what moves the game on, so that games end."""
    board, step = handheld.board, PRESSES[below(len(PRESSES))]
    if not below(10) and handheld.ready():
        handheld.keys(next_key(handheld))
        return
    if board.touch:
        board.touch.press(below(handheld.app.scene.width), below(handheld.app.scene.height))
    elif step in board.keys:
        board.hold(step, True)
    handheld.run(30 if below(100) else 900)
    if board.touch:
        board.touch.lift()
    elif step in board.keys:
        board.hold(step, False)
    handheld.run(30 + below(2) * below(400))


def main(wiring, task, amount, seed, folder):
    below, board = Chance(seed).below, Board(json.loads(wiring), VirtualTime(0x3FFFFFFF - 60_000))
    handheld = Handheld(board, folder, None, {"game": seed % 5, "speed": 3})
    app, heaps, screens, games = handheld.app, [0] * ROUNDS, {}, {}
    app.new_seed, app.recover = lambda: below(0x3FFFFFFF), fail
    for done in range(ROUNDS):
        for _ in range(amount // ROUNDS):
            if task == "games":
                app.settings.game, app.settings.house_rules = below(5), below(32)
                handheld.keys(next_key(handheld))
                play_until(handheld, "game-result")
                continue
            poke(handheld, below)
            screens[handheld.screen()] = 1
            if app.session:
                games[app.session.game.rules.game] = 1
        heaps[done] = live_heap(handheld)
    print(json.dumps({"heaps": heaps, "screens": list(screens), "games": list(games), "stored": stored_bytes(folder)}))
