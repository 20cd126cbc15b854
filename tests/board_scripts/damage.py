"""Flips every bit, and cuts at every length, each file that a game leaves."""

import json
import os

from euchre_sim.autoplay import choose_row, next_key, play_until
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

from .flash import Flash
from .stored import read_all


def damaged(whole):
    for length in range(len(whole)):
        yield whole[:length]
    for bit in range(8 * len(whole)):
        flipped = bytearray(whole)
        flipped[bit >> 3] ^= 1 << (bit & 7)
        yield flipped


def write(path, data):
    with open(path, "wb") as file:
        file.write(data)


def main(wiring, _folder):
    Flash(64).mount()
    folder = "/flash/saves"
    handheld = Handheld(Board(json.loads(wiring), VirtualTime()), folder, 4, {"speed": 3, "partner": 1})
    choose_row(handheld, "options", "language", "1", "back", "new-game")
    handheld.app.session.game.score_before[:] = [7, 7]
    play_until(handheld, "game-result")
    for _ in range(6):
        handheld.keys(next_key(handheld))
    right, tried = read_all(folder)[0], 0
    for name in ("game-a", "game-b", "settings", "statistics", "history/000001"):
        path = folder + "/" + name
        with open(path, "rb") as file:
            whole = file.read()
        os.remove(path)
        without = read_all(folder)[0]
        for data in damaged(whole):
            write(path, data)
            read, notices = read_all(folder)
            assert read[:3] == without[:3]
            assert read[3] == [hand for hand in right[3] if hand in read[3]]
            if len(data) == len(whole):
                assert notices
                assert len(read[3]) == len(right[3]) - name.startswith("history")
            elif not notices:  # a save that was interrupted, or a history cut between two hands
                assert name.startswith("history") if data else name.startswith("game")
                assert read[3] == right[3][: len(read[3])]
            tried += 1
        write(path, whole)
    print(tried)
