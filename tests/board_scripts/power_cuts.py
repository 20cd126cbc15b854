"""Interrupts every save of a game's last hands at every point, and checks what power-on then finds."""

import builtins
import json

from euchre_handheld.store import mistakes
from euchre_handheld.store.files import STAGING, Files
from euchre_handheld.store.rating import Rating
from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

from .flash import Flash
from .stored import read_all

SAVES = "/flash/saves"


def found():
    read, notices = read_all(SAVES)
    files = Files(SAVES)
    coaching = Rating(files)._games, mistakes.waiting(files)
    assert not notices + files.notices, notices + files.notices
    return read + coaching


def interrupting(real_open, countdown):
    """An open() whose files raise KeyboardInterrupt at one of the points where Python could be stopped."""

    def point():
        countdown[0] -= 1
        if countdown[0] == -1:
            raise KeyboardInterrupt

    class File:
        def __init__(self, path, mode):
            point()
            self.file = real_open(path, mode)

        def __enter__(self):
            return self

        def write(self, data):
            point()
            self.file.write(data)
            point()

        def __exit__(self, *_error):
            self.file.close()
            point()

    return lambda path, mode: real_open(path, mode) if mode == "rb" else File(path, mode)


def writes_of_a_game(wiring, flash):
    """Each call that wrote to flash in a game and a change of language, with the chip as it was before."""
    handheld = Handheld(Board(wiring, VirtualTime()), SAVES, 4, {"speed": 3, "partner": 1, "print_offered": 1})
    files, calls = handheld.app.files, []
    replace, write = files.replace, files.write

    def noting(name, *pieces, mode="wb"):
        if name != STAGING:
            calls.append((bytes(flash.data), lambda: write(name, *pieces, mode=mode)))
        return write(name, *pieces, mode=mode)

    def noting_replace(name, *pieces):
        calls.append((bytes(flash.data), lambda: replace(name, *pieces)))
        return replace(name, *pieces)

    files.write, files.replace = noting, noting_replace
    handheld.keys("ok")
    handheld.app.session.game.score_before[:] = [6, 6]
    while handheld.screen() != "game-result":
        handheld.keys(next_key(handheld))
    handheld.app.settings.language = "pt"
    handheld.app.settings.save(files)
    files.write, files.replace = write, replace
    return calls


def main(wiring, _folder):
    flash, real_open, cuts, interrupts = Flash(24), open, 0, 0
    flash.mount()

    def power_on(image):
        flash.data[:] = image
        flash.operations, flash.cut_at = 0, -1
        flash.mount()
        return found()

    for image, save in writes_of_a_game(json.loads(wiring), flash):
        before = power_on(image)
        save()
        operations, after = flash.operations, found()
        assert before != after
        for cut_at in range(operations):
            for tearing in (0, 1, 8, 15):
                power_on(image)
                flash.cut_at, flash.tearing = cut_at, tearing
                save()
                assert power_on(flash.survivor) in (before, after)
                save()
                assert found()[0] == after[0]
                cuts += 1
        for point in range(4):
            power_on(image)
            builtins.open = interrupting(real_open, [point])
            try:
                save()
            except KeyboardInterrupt:
                interrupts += 1
            builtins.open = real_open
            assert power_on(bytes(flash.data)) in (before, after)
    print(json.dumps({"cuts": cuts, "interrupts": interrupts, "erases": flash.erases}))
