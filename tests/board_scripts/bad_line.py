"""Plays linked games over a bad line, with power cuts at both ends, and checks that the two always agree.

Nothing is drawn: each end does with its session what the screens would, and chooses at random, so an
action that is chosen twice is seldom the same.
"""

import gc
import json

from euchre.rules import Rules
from euchre.table import OVER
from euchre_handheld.drivers.clock import Clock
from euchre_handheld.game import ledger
from euchre_handheld.game.restoring import load_session
from euchre_handheld.link.frames import Line
from euchre_handheld.link.lobby import Lobby
from euchre_handheld.store import history
from euchre_handheld.store.files import Files
from euchre_handheld.ui.navigation import Stop
from euchre_sim.board import VirtualTime
from euchre_sim.line import Port

from .chance import Chance
from .flash import Flash

STEP_MS, MOST_STEPS_A_HAND = 100, 3000
TABLE, MENU = [Stop("table")], [Stop("menu")]


class BadPort(Port):
    """What it writes may be cut, changed, repeated or late, and may come again long afterwards."""

    def __init__(self, below, counts):
        super().__init__()
        self.below, self.counts = below, counts
        self.under_way, self.echoes, self.pulled = b"", [b""] * 8, 0

    def write(self, data):
        below = self.below
        fault, at = below(24), below(len(data))
        if fault == 0:
            data = data[:at] + data[at + 1 + below(9) :]
        elif fault == 1:
            data = data[: at + 1 + below(9)] + data[at:]
        elif fault == 2:
            data = data[:at] + bytes((data[at] ^ 1 << below(8),)) + data[at + 1 :]
        elif fault == 3:
            data += self.echoes[below(8)]
        self.counts["faults"] += fault <= 3
        self.echoes[below(8)] = data
        self.under_way += data

    def carry(self):
        below = self.below
        self.pulled = max(0, self.pulled - 1) if below(400) else below(40)
        size = below(90) if not below(6) else len(self.under_way)
        if not self.pulled:
            self.other.arrive(self.under_way[:size])
        self.under_way = self.under_way[size:]


class End:
    """Stands in for the app, and for its hardware."""

    link = None

    def __init__(self, folder, port, clock, below, counts, reckless):
        self.folder, self.uart, self.clock, self.below, self.counts = folder, port, clock, below, counts
        self.hardware, self.reckless = self, reckless
        self.lobby = self.inviting = None
        self.power_on()

    def power_on(self):
        self.files = Files(self.folder)
        self.session = load_session(self.files)
        assert not self.files.notices, self.files.notices
        self.uart.received, self.deferred, self.trail, self.off, self.lobby = b"", [], TABLE, 0, None

    def defer(self, work):
        self.deferred.append(work)

    def cut(self):
        port = self.uart
        port.under_way = port.under_way[: self.below(2 * len(port.under_way) + 1)]
        self.off = 1 + self.below(12)
        self.counts["cuts"] += 1
        self.counts["lost saves"] += bool(self.deferred)

    def step(self):
        if self.off:
            self.off -= 1
            if not self.off:
                self.power_on()
            return
        session, below = self.session, self.below
        if session and not (session.finished and session.game.seed != self.seed):
            if not below(60 if self.trail is TABLE else 6):
                self.trail = MENU if self.trail is TABLE else TABLE
            session.tend(self, self.files)
            assert session.agreement.line.trouble() != "apart"
            if self.trail is TABLE:
                self.play(session, session.agreement)
        else:
            self.meet()
        while self.deferred:
            if not below(30):
                self.cut()
                return
            self.deferred.pop(0)()
        if not below(300):
            self.cut()

    def meet(self):
        if not self.lobby:
            self.lobby = Lobby(Line(self.uart, self.clock), self.below(65536))
            if self.inviting:
                self.lobby.invite(self.inviting, self.seed, bool(self.seed & 1), 0, 1)
        if self.lobby.offer:
            self.lobby.accept(self.lobby.offer)
        if session := self.lobby.poll():
            old, self.session, self.lobby = self.session, session, None
            self.defer(lambda: ledger.open_game(self.files, session, old))
            self.defer(lambda: session.save(self.files))

    def play(self, session, agreement):
        def save():
            session.save(self.files)

        if session.hand.table.phase == OVER:
            if not session.recorded:
                self.defer(save)
                self.defer(lambda: ledger.record(self.files, session))
            elif not session.finished and not self.below(3):
                ledger.close_hand(session)
                self.defer(save)
            return
        for _ in range(1 + self.below(6)):
            hand, actions = session.hand, agreement.hand.actions
            seat, legal = hand.table.turn, hand.legal()
            if len(actions) == len(session.log):
                if not (legal and (agreement.in_step or (self.reckless and actions)) and agreement.acts_for(seat)):
                    return
                agreement.act(legal[self.below(len(legal)) if self.below(3) == 0 else 0])
            session.act(actions[len(session.log)], seat == session.viewer)
            if seat == session.viewer:
                self.defer(save)


def compare(one, other):
    """Two ends on one deal have the same actions, but for the latest."""
    if one and other and one.terms == other.terms and one.agreement and other.agreement:
        mine, theirs = one.agreement.hand.actions, other.agreement.hand.actions
        if one.agreement.deal == other.agreement.deal:
            assert mine[: len(theirs)] == theirs[: len(mine)], "the two ends disagree"
            assert one.game.score_before == other.game.score_before


def hands_of(end):
    """From the history, and checked by the rules."""
    hands = [history.PastHand(record) for record in history.records(end.files, end.session.number)]
    return [(hand.number, hand.redeals, hand.score, hand.played().actions) for hand in hands]


def main(hands, seed, reckless, _folder):
    """`reckless` ends act without waiting to hear the other, to show that this test can tell."""
    gc.threshold(-1)  # a board's frequent collections would take most of the time
    Flash(96).mount()
    below, time = Chance(seed).below, VirtualTime(0x3FFFFFFF - 60_000)
    counts = {"hands": 0, "games": 0, "faults": 0, "cuts": 0, "lost saves": 0}
    ports = [BadPort(below, counts), BadPort(below, counts)]
    ports[0].other, ports[1].other = ports[1], ports[0]
    ends = [End(f"/flash/{at}", ports[at], Clock(time), below, counts, reckless) for at in (0, 1)]
    while counts["hands"] < hands:
        seed, inviter = below(1 << 30), below(2)
        for at, end in enumerate(ends):
            end.seed, end.inviting = seed, Rules.numbered(*divmod(below(5 * 32), 32)) if at == inviter else None
        steps = 0
        while not all(
            end.session and end.session.game.seed == seed and end.session.finished and not end.off for end in ends
        ):
            time.ms += STEP_MS
            for end in ends:
                end.step()
                end.uart.carry()
            if not (ends[0].off or ends[1].off):
                compare(ends[0].session, ends[1].session)
            steps += 1
            assert steps < MOST_STEPS_A_HAND * (1 + (ends[0].session.game.number if ends[0].session else 0)), "stuck"
        played = hands_of(ends[0])
        assert played == hands_of(ends[1])
        assert played[-1][2][:2] == ends[0].session.game.score()[:2] == ends[1].session.game.score()[:2]
        counts["hands"] += len(played)
        counts["games"] += 1
    print(json.dumps(counts))
