"""One of two handhelds that play whole linked games, each in an interpreter and a heap of its own.

The cable is a pair of named pipes. The two take turns to run, so they are as repeatable as one.
"""

import gc
import json

from euchre_sim.autoplay import choose_row, next_key
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld
from euchre_sim.linked import Linked

_TURN_MS, _GOODBYE = 150, 0xFFFF


class Pipes:
    """Trades bytes with the other end, each time that both clocks have moved on by a turn."""

    def __init__(self, board, pipes, inviting):
        self._board, self._sent, self._traded = board, b"", 0
        out = open(pipes + "/out", "wb" if inviting else "rb")  # noqa: SIM115
        back = open(pipes + "/back", "rb" if inviting else "wb")  # noqa: SIM115
        self._to, self._from = (out, back) if inviting else (back, out)
        board.port.other = self

    def arrive(self, data):
        self._sent += data

    def _size(self):
        return int.from_bytes(self._from.read(2), "big")

    def trade(self):
        while self._to and self._traded + _TURN_MS <= self._board.time.ms:
            self._traded += _TURN_MS
            self._to.write(len(self._sent).to_bytes(2, "big") + self._sent)
            self._sent, size = b"", self._size()
            if size == _GOODBYE:
                self._to = None
            else:
                self._board.port.arrive(self._from.read(size))

    def leave(self):
        if self._to:
            self._to.write(_GOODBYE.to_bytes(2, "big"))
            self._to.close()
            self._from.read()  # so that the pipe is still open for the other's last word


class End(Linked):
    def step(self, most_ms):
        super().step(most_ms)
        self.pipes.trade()


def fail(error):
    raise error


def main(wiring, pipes, inviting, games, folder):
    board = Board(json.loads(wiring), VirtualTime())
    end = End(Handheld(board, folder, None, {"speed": 3, "opponents": 2, "partner": 1}, fail))
    end.pipes, seeds, heap, scores = Pipes(board, pipes, bool(inviting)), iter(range(5, 99)), 0, []
    end.app.new_seed = lambda: next(seeds)
    for game in range(games):
        end.app.go("menu")
        end.app.settings.game, end.app.settings.house_rules = (2, 31) if game else (0, 0)
        rows = ("join", "accept") if not inviting else ("opponent",) if game else ("partner",)
        choose_row(end, "friends", "cable", *rows)
        while end.screen() != "game-result":
            assert end.screen() in ("table", "hand-result"), end.screen()
            if end.view():
                gc.collect()
                heap = max(heap, gc.mem_alloc())
            end.keys(next_key(end))
        scores.append([end.app.session.game.score(), end.app.session.game.number])
    end.pipes.leave()
    print(json.dumps({"scores": scores, "heap": heap - len(board.panel.pixels)}))
