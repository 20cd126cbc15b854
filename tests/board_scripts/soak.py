"""Presses random keys and touches random spots, or plays whole games, and reports the live heap as it goes.

The player is a generator that yields how long to let the game run. So the game is stepped from one place on
the C stack, as on a board, and no frame beneath it holds an old address of a screen.
"""

import gc
import json
import os

from euchre_handheld.ui.runs import OK_KEY
from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld, spot_of

from .chance import Chance

PRESSES = ("ok",) * 6 + ("down",) * 4 + ("up", "up", "left", "right", "back")
ROUNDS = 10
LONGEST_GAME_MS = 3_600_000


def stored_bytes(folder):
    paths = [folder + "/" + name for name in os.listdir(folder)]
    return sum(stored_bytes(path) if os.stat(path)[0] & 0x4000 else os.stat(path)[6] for path in paths)


def fail(error):
    raise error


def press(board, key, spot, ms):
    """Holds the key, or on a board with a touch panel, the spot."""
    board.touch.press(*spot) if board.touch else board.hold(key, True)
    yield ms
    board.touch.lift() if board.touch else board.hold(key, False)


def move_on(handheld):
    key = next_key(handheld)
    spot = spot_of(key)
    yield handheld.app.runs.spent_for(*spot or (OK_KEY, OK_KEY))
    yield from press(handheld.board, key, spot, 40)
    yield 50


def poke(handheld, below):
    """A random key or touch, mostly brief. One time in ten it is what moves the game on, so that games end."""
    if not below(10) and handheld.ready():
        yield from move_on(handheld)
        return
    scene = handheld.app.scene
    key, spot = PRESSES[below(len(PRESSES))], (below(scene.width), below(scene.height))
    yield from press(handheld.board, key, spot, 30 if below(100) else 900)
    yield 30 + below(2) * below(400)


def play_game(handheld, below):
    settings, deadline = handheld.app.settings, handheld.time.ms + LONGEST_GAME_MS
    settings.game, settings.house_rules = below(5), below(32)
    begun = False
    while not (begun and handheld.screen() == "game-result" and handheld.ready()):
        assert handheld.time.ms < deadline, "the game never ended"
        begun |= handheld.screen() == "table"
        yield from move_on(handheld) if handheld.ready() else (20,)


def start_game(handheld, game):
    """From the main menu, where New Game has the cursor when no game is in progress."""
    handheld.app.settings.game = game
    while handheld.screen() != "table":
        yield from move_on(handheld) if handheld.ready() else (20,)


def player(handheld, act, amount, below, report):
    app, screens, games = handheld.app, report["screens"], report["games"]
    for done in range(ROUNDS):
        if act is poke:  # which seldom finds its own way to another type of game
            yield from start_game(handheld, done % 5)
        for _ in range(amount // ROUNDS):
            yield from act(handheld, below)
            screens[handheld.screen()] = 1
            if app.session:
                games[app.session.game.rules.game] = 1
        app.go("help")  # always the same screen and no game, so that the figures can be compared
        app.session = None
        yield 20
        gc.collect()
        report["heaps"][done] = gc.mem_alloc()
        app.go("menu")


def main(wiring, task, amount, seed, folder):
    below, time = Chance(seed).below, VirtualTime(0x3FFFFFFF - 60_000)
    handheld = Handheld(Board(json.loads(wiring), time, False), folder, None, {"speed": 3})
    app, report = handheld.app, {"heaps": [0] * ROUNDS, "screens": {}, "games": {}}
    app.new_seed, app.recover = lambda: below(0x3FFFFFFF), fail
    for ms in player(handheld, play_game if task == "games" else poke, amount, below, report):
        handheld.run(ms)
    report["stored"] = stored_bytes(folder)
    print(json.dumps(report))
