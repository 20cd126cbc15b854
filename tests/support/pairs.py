"""Two simulated handhelds on a cable, each with a flash of its own."""

from euchre_host.boards import wiring
from euchre_sim.autopair import invite, play_both, until
from euchre_sim.autoplay import choose_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld
from euchre_sim.linked import pair


def _fail(error):
    raise error


class Pair:
    def __init__(self, folder, boards=("pico", "pico"), **settings):
        """`settings` are the inviter's."""
        self._folder, self._boards, self._settings = folder, boards, settings
        self.inviter, self.guest = pair(self._switch_on(0), self._switch_on(1))

    def _switch_on(self, end):
        settings = {"speed": 3, "partner": 1} | ({} if end else self._settings)
        board = Board(wiring.load(self._boards[end]), VirtualTime())
        handheld = Handheld(board, str(self._folder / str(end)), 3, settings, _fail)
        handheld.settle()
        return handheld

    def power_cycle(self, end):
        ends = [self.inviter, self.guest]
        ends[end] = self._switch_on(end)
        self.inviter, self.guest = pair(*ends)

    def start(self, role="partner"):
        invite(self.inviter, self.guest, role)
        choose_row(self.guest, "accept")
        until(self.guest, lambda: self.inviter.view() or self.guest.view())
        return self.inviter, self.guest

    def play(self, done, *choose):
        play_both(self.inviter, self.guest, done, *choose)
        self.inviter.settle()
        self.guest.settle()

    def screens(self):
        return [self.inviter.screen(), self.guest.screen()]

    def actions(self):
        return [list(end.app.session.hand.actions) for end in (self.inviter, self.guest)]
