"""The training run: policy iteration in self-play, with checkpoints."""

import random
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tqdm import tqdm

from . import ordinary, selfplay, stakes
from .decisions import Decisions, joined, tensors
from .fast_net import snapshot
from .model import HIDDEN, Net, new_player, weights_file

_CORES = 2
_STEPS_A_CHECKPOINT = 500
_MOST_HANDS_WATCHED = 80_000
_CUTTHROAT_SHARE = 0.75  # its networks are smaller, and learn sooner
_WEIGHT_DECAY = 0.06
_REGRESSION = 0.1
_REPLAYS, _REPLAY_LAG = 1, 12  # playing costs more than learning, so a batch is learnt again later


class _Pass(NamedTuple):
    number: int
    hands_a_step: int
    learning_rate: float
    temperatures: tuple[float, float]  # points, at the start and at the end


_ROUGH, _FINE = _Pass(0, 512, 0.0025, (0.12, 0.03)), _Pass(1, 1024, 0.0012, (0.05, 0.02))


def train(out: Path, checkpoints: Path, hands: int, seed: int) -> None:
    """Writes the weights file. A run that was stopped goes on from its last checkpoint."""
    torch.set_num_threads(1)
    checkpoints.mkdir(parents=True, exist_ok=True)
    nets = []
    for seats, share in ((4, 1.0), (3, _CUTTHROAT_SHARE)):
        half = int(hands * share) // 2
        rough = _Run(seats, _ROUGH, half, seed, checkpoints).finish()
        nets += _Run(seats, _FINE, half, seed, checkpoints, [net.rounded() for net in rough]).finish()
    out.write_bytes(weights_file(nets))


def _loss(guess: torch.Tensor, allowed: torch.Tensor, values: torch.Tensor, temperature: float) -> torch.Tensor:
    """Both terms are least when the outputs differ as the actions' values do.

    The first is the soft policy's expected value, which spends the network on close decisions.
    The second keeps the rest of the outputs roughly true, for the coach.
    """
    log_policy = (guess / temperature).masked_fill(~allowed, -1e4).log_softmax(1)
    expected = (log_policy.exp() * (values - temperature * log_policy)).sum(1)
    error = (guess - values) * allowed
    error = (error - error.sum(1, keepdim=True) / allowed.sum(1, keepdim=True)) * allowed
    return (_REGRESSION * error.square().sum(1) - expected).mean()


class _Run:
    """One pass of training, for the player of four seats or of three."""

    def __init__(
        self, seats: int, plan: _Pass, hands: int, seed: int, folder: Path, start: list[Net] | None = None
    ) -> None:
        self.seats, self.plan, self.seed = seats, plan, seed
        self.steps = max(1, hands // plan.hands_a_step)
        self.checkpoint = folder / f"{seats}-seats-pass-{plan.number}-{hands}-hands-seed-{seed}.pt"
        torch.manual_seed(seed)
        self.nets = start or new_player(HIDDEN[seats])
        matrices = [matrix for net in self.nets for matrix in net.parameters()]
        self.optimizer = torch.optim.AdamW(matrices, betas=(0.9, 0.99), weight_decay=_WEIGHT_DECAY)
        watched = min(_MOST_HANDS_WATCHED, self.steps * plan.hands_a_step)
        decisions, results = ordinary.watch_normal(seats, watched, random.Random(seed))
        self.ordinary = ordinary.imitate(decisions, np.random.default_rng(seed))
        self.chances = stakes.chances(results)
        self.done = 0
        if self.checkpoint.exists():
            self.done, weights, optimizer = torch.load(self.checkpoint)
            torch.nn.ModuleList(self.nets).load_state_dict(weights)
            self.optimizer.load_state_dict(optimizer)

    def finish(self) -> list[Net]:
        bar = tqdm(
            desc=f"{self.seats} seats, pass {self.plan.number + 1}",
            total=self.steps,
            initial=self.done,
            unit="step",
            mininterval=2,
        )
        with bar, ThreadPoolExecutor(_CORES) as pool:
            while self.done < self.steps:
                last = min(self.done + _STEPS_A_CHECKPOINT, self.steps) - 1
                playing = self._start_playing(pool, self.done)
                recent: deque[Decisions] = deque(maxlen=_REPLAY_LAG * _REPLAYS + 1)
                for step in range(self.done, last + 1):
                    played = playing
                    if step < last:  # the next hands are played while these are learnt
                        playing = self._start_playing(pool, step + 1)
                    recent.appendleft(joined([part.result() for part in played]))
                    for age in range(0, len(recent), _REPLAY_LAG):
                        self._learn(recent[age], step)
                    bar.update()
                self.done = last + 1
                self._save()
        return self.nets

    def _temperature(self, step: int) -> float:
        first, last = self.plan.temperatures
        return float(first * (last / first) ** (step / self.steps))

    def _start_playing(self, pool: ThreadPoolExecutor, step: int) -> list[Future[Decisions]]:
        shared = (snapshot(self.nets + self.ordinary), self.chances, self.seats, self.plan.hands_a_step // _CORES)
        return [
            pool.submit(selfplay.play, *shared, self._temperature(step), [self.seed, self.seats, step, part])
            for part in range(_CORES * self.plan.number, _CORES * (self.plan.number + 1))
        ]

    def _learn(self, decisions: Decisions, step: int) -> None:
        self.optimizer.param_groups[0]["lr"] = self.plan.learning_rate * min((step + 1) / 50, 1 - step / self.steps)
        self.optimizer.zero_grad()
        for number, net in enumerate(self.nets):
            inputs, allowed, values = tensors(decisions, number, np.flatnonzero(decisions.net == number))
            torch.autograd.backward(_loss(net(inputs), allowed, values, self._temperature(step)))
        self.optimizer.step()
        for net in self.nets:
            net.keep_in_range()

    def _save(self) -> None:
        partial = self.checkpoint.with_suffix(".partial")
        torch.save((self.done, torch.nn.ModuleList(self.nets).state_dict(), self.optimizer.state_dict()), partial)
        partial.replace(self.checkpoint)
