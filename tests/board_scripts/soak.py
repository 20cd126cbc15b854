"""Presses random keys and touches random spots, or plays whole games, and reports the live heap as it goes.

The player is a generator that yields how long to let the game run. So the game is stepped from one place on
the C stack, as on a board, and no frame beneath it holds an old address of a screen.
"""

import gc
import json
import os

from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

from .chance import Chance
from .hands_on import play_until, press, press_with_care
from .paths import PATHS, follow

PRESSES = ("ok",) * 6 + ("down",) * 4 + ("up", "up", "left", "right", "back")
ROUNDS = 10
POKES_AFTER_A_PATH = 300
IDLE_STEP_MS = 50  # a board looks at its keys every 10, which here would take most of the time


def stored_bytes(folder):
    paths = [folder + "/" + name for name in os.listdir(folder)]
    return sum(stored_bytes(path) if os.stat(path)[0] & 0x4000 else os.stat(path)[6] for path in paths)


def fail(error):
    raise error


def poke(handheld, below):
    """A random key or touch, mostly brief. One time in ten it is what moves the game on, so that games end."""
    if not below(10) and handheld.ready():
        yield from press_with_care(handheld, next_key(handheld))
        return
    scene = handheld.app.scene
    key, spot = PRESSES[below(len(PRESSES))], (below(scene.width), below(scene.height))
    yield from press(handheld.board, key, spot, 30 if below(100) else 900)
    yield 30 + below(2) * below(400)


def poking(handheld, below, pokes, done):
    """Begins with a hand of one game type, and now and then starts afresh from the end of a path."""
    handheld.app.settings.game = done % 5
    yield from follow(handheld, "new-game @hand-result")
    for poked in range(1, pokes + 1):
        if not poked % POKES_AFTER_A_PATH:
            yield from follow(handheld, PATHS.split("\n")[below(PATHS.count("\n"))])
            yield 1
        yield from poke(handheld, below)


def playing(handheld, below, games, _done):
    settings = handheld.app.settings
    for _ in range(games):
        length = (below(3), 3 * below(7))[below(2)]  # a round's or a target's digit, never both
        settings.game, settings.house_rules = below(5), below(32) + 32 * (length + 21 * below(64)) * below(2)
        yield from play_until(handheld, lambda: handheld.screen() == "table")
        yield from play_until(handheld, lambda: handheld.screen() == "game-result")


def player(handheld, task, amount, below, heaps):
    app = handheld.app
    if task is poking:
        for path in range(PATHS.count("\n") + 1):
            yield from follow(handheld, PATHS.split("\n")[path])
    for done in range(ROUNDS):
        app.go("menu")
        yield 1
        yield from task(handheld, below, amount // ROUNDS, done)
        yield 20
        app.go("help")  # always the same screen and no game, so that the figures can be compared
        app.session = None
        yield 20
        gc.collect()
        heaps[done] = gc.mem_alloc()


def watch(app, opened, hands):
    """Notes each route that is opened, and counts the hands of each game type that came to a result."""

    def noting():
        name, session = app.trail[-1].name, app.session
        name = "linked-table" if name == "table" and session and session.linked else name
        if name not in opened:
            opened.append(name)
        if name == "hand-result":
            hands[session.game.rules.numbers()[0]] += 1
        app._changing = True  # as on a board, the screen changes within a step, even when a path asks for it

    app.show = noting


def games_counted(files):
    from euchre_handheld.store.statistics import GAMES, Statistics

    statistics = Statistics(files)
    return sum(statistics.totals(row)[GAMES] for row in range(30))


def next_wait(script, depth=20):
    """Runs the player far down the C stack, so that no address that it leaves there lies in a frame of the game's."""
    return next_wait(script, depth - 1) if depth else next(script, -1)


def main(wiring, task, amount, seed, folder):
    report = {"heaps": [0] * ROUNDS, "hands": [0] * 5, "opened": []}
    below, time = Chance(seed).below, VirtualTime(0x3FFFFFFF - 60_000)
    handheld = Handheld(Board(json.loads(wiring), time, False), folder, None, {"speed": 3})
    app = handheld.app
    app.new_seed, app.recover = lambda: below(0x3FFFFFFF), fail
    watch(app, report["opened"], report["hands"])
    idle_step = 10 if "pad_vertical" in wiring else IDLE_STEP_MS  # an analogue arrow counts only when it is read twice
    script = player(handheld, playing if task == "games" else poking, amount, below, report["heaps"])
    while (ms := next_wait(script)) >= 0:
        end = time.ms + ms
        while time.ms < end:
            wait = app.step()
            time.ms += min(wait if wait < 10 else idle_step, max(0, end - time.ms))
    report["stored"], report["games"] = stored_bytes(folder), games_counted(app.files)
    print(json.dumps(report))
