"""The training run: policy iteration in self-play, with checkpoints."""

import random
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tqdm import tqdm

from .. import writing
from ..errors import UserError
from . import learning, ordinary, reshape, selfplay, stakes, weights
from .decisions import Decisions, joined
from .fast_net import WIDEST, snapshot
from .model import HIDDEN, Player, new_player

_PARTS = 4  # of a step's hands, each played on a thread of its own where there are enough
_STEPS_A_CHECKPOINT = 200
_MOST_HANDS_WATCHED = 30_000
_HANDS_TO_NARROW_BY, _HANDS_TO_COPY = 20_000, 700_000
_WEIGHT_DECAY = 0.03
_STEPS_REMEMBERED = 1500


class _Pass(NamedTuple):
    name: str
    shares: tuple[float, ...]  # of each stage's decisions, to learn from
    hands_a_step: int
    replays: int  # playing costs more than learning, so each step also learns from so many earlier ones
    learning_rate: float
    temperatures: tuple[float, float]  # points, at the start and at the end


_ROUGH = _Pass("rough", (1, 1, 1, 1, 1, 1), 1024, 1, 0.0025, (0.12, 0.04))
_FINE = _Pass("fine", (0.5, 0.25, 0.4, 0.8, 1, 1), 2048, 1, 0.0012, (0.06, 0.03))
_COPY = _Pass("copy", (0, 1, 1, 1, 1, 1), 700, 0, 0.001, (0.05, 0.05))
# Bidding has next to nothing left to gain, and most of what play has is in tricks two to four.
_FURTHER = _Pass("further", (0, 0.25, 0.4, 0.8, 1, 1), 4096, 2, 0.0005, (0.08, 0.04))
# Cutthroat's share of the hands. Its networks are smaller, and learn sooner.
_CUTTHROAT_SHARE, _CUTTHROAT_SHARE_FURTHER = 0.75, 0.15


def train(out: Path, checkpoints: Path, hands: int, seed: int, start: Path | None = None, force: bool = False) -> None:
    """Writes the weights file. A run that was stopped goes on from its last checkpoint.

    From a `start` file, only the play of the cards is trained further.
    """
    checkpoints.mkdir(parents=True, exist_ok=True)
    origin = sha256(start.read_bytes()).hexdigest()[:12] if start else "nothing"
    stem = checkpoints / f"from-{origin}-{hands}-hands-seed-{seed}"
    writing.check(out, force, lambda _: any(checkpoints.glob(f"{stem.name}[!0-9]*")))  # this run may have written it
    if start:
        four_seats, three_seats = weights.read(start)
        if any(matrix.shape[1] > WIDEST for matrix in (*four_seats.parameters(), *three_seats.parameters())):
            raise UserError(f"{start} has a layer of more than {WIDEST} units, which is the most that can be trained.")
        players = [
            _Run(4, hands, seed, stem).further(four_seats),
            _Run(3, int(hands * _CUTTHROAT_SHARE_FURTHER), seed, stem).further(three_seats),
        ]
    else:
        players = [_Run(4, hands, seed, stem).afresh(), _Run(3, int(hands * _CUTTHROAT_SHARE), seed, stem).afresh()]
    packed = weights.pack(*players)
    writing.check(out, force, lambda _: out.read_bytes() == packed)
    writing.write(out, packed)


class _Run:
    """The training of the player for four seats, or for three."""

    def __init__(self, seats: int, hands: int, seed: int, stem: Path) -> None:
        self.seats, self.hands, self.seed, self.stem = seats, hands, seed, stem
        torch.manual_seed(seed)
        torch.set_flush_denormal(True)
        watched = max(_PARTS * 25, min(_MOST_HANDS_WATCHED, hands))
        decisions, results = ordinary.watch_normal(seats, watched, random.Random(seed))
        self.ordinary = ordinary.imitate(decisions, np.random.default_rng(seed))
        self.chances = stakes.chances(results)

    def afresh(self) -> Player:
        player = new_player(HIDDEN[self.seats])
        for plan in _ROUGH, _FINE:
            self._pass(plan, player, self.hands // 2)
        return player

    def further(self, player: Player) -> Player:
        first, *later = HIDDEN[self.seats][1]
        if player.hidden()[1] != (first, *later):
            teacher, hands = player, min(self.hands, _HANDS_TO_COPY)
            sample = self._play(_COPY, teacher, min(hands, _HANDS_TO_NARROW_BY), 0, _COPY.temperatures[0])
            player = reshape.narrowed(teacher, later, sample)
            self._pass(_COPY, player, hands, teacher)
        self._pass(_FURTHER, player, self.hands)
        return player

    def _play(self, plan: _Pass, player: Player, hands: int, step: int, temperature: float) -> Decisions:
        nets = snapshot([player, player, self.ordinary])
        study = selfplay.Study(np.array(plan.shares, np.float32), temperature / 2, played_out=plan is not _COPY)

        def part(number: int) -> Decisions:
            seed = [self.seed, self.seats, *plan.name.encode(), step, number]
            return selfplay.play(nets, self.chances, self.seats, hands // _PARTS, study, seed)

        with ThreadPoolExecutor(torch.get_num_threads()) as pool:
            return joined(list(pool.map(part, range(_PARTS))))

    def _pass(self, plan: _Pass, player: Player, hands: int, teacher: Player | None = None) -> None:
        """Trains the player, on the teacher's hands or else its own."""
        steps, done = max(1, hands // plan.hands_a_step), 0
        checkpoint = self.stem.with_name(f"{self.stem.name}-{self.seats}-seats-{plan.name}.pt")
        if checkpoint.exists():
            done, stored = torch.load(checkpoint)
            player.load_state_dict(stored)
        # A stage with fewer decisions has noisier slopes, so it learns more slowly.
        paces = {matrix: share for stage, share in enumerate(plan.shares) for matrix in player.layers(stage)}
        optimizer, shuffler = learning.Soap(paces), random.Random(self.seed)
        earlier: deque[Decisions] = deque(maxlen=_STEPS_REMEMBERED * bool(plan.replays))
        hot, cold = plan.temperatures
        label = f"{self.seats} seats, {plan.name}"
        for step in tqdm(range(done, steps), label, steps, initial=done, unit="step", mininterval=2):
            temperature = hot * (cold / hot) ** (step / steps)
            fresh = self._play(plan, teacher or player, plan.hands_a_step, step, temperature)
            earlier.append(fresh)
            for batch in (fresh, *shuffler.choices(earlier, k=plan.replays)):
                torch.autograd.backward(learning.loss(player(batch), batch, temperature))
                optimizer.step(plan.learning_rate * min((step - done + 1) / 30, 1 - step / steps), _WEIGHT_DECAY)
                player.keep_in_range()
            if (step + 1) % _STEPS_A_CHECKPOINT == 0 or step + 1 == steps:
                partial = checkpoint.with_suffix(".partial")
                torch.save((step + 1, player.state_dict()), partial)
                partial.replace(checkpoint)
