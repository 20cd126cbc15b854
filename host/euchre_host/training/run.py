"""The training of one player: policy iteration in self-play, in passes, with checkpoints."""

import os
import random
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tqdm import tqdm

from euchre.expert.results import kinds
from euchre.rules import Rules

from . import dealing, loss, ordinary, selfplay, stakes
from .decisions import Decisions, joined
from .fast_net import snapshot
from .model import Player
from .soap import Soap

_PARTS = 4  # of a step's hands, each played on a thread of its own where there are enough
_STEPS_A_CHECKPOINT = 200
_MOST_HANDS_WATCHED = 30_000
_STEPS_REMEMBERED = 1200


class Pass(NamedTuple):
    name: str
    shares: tuple[float, ...]  # of each stage's decisions, to learn from
    hands_a_step: int
    replays: int  # playing costs more than learning, so each step also learns from so many earlier ones
    learning_rate: float
    weight_decay: float
    temperatures: tuple[float, float]  # points, at the start and at the end
    settings: selfplay.Dealing = dealing.settings
    solved: float = 0.3  # the share of trick four's decisions that are tried with open cards
    dominance: float = 0.15  # how much a card that is never better is shunned
    first_layers_learn: bool = True


class Run:
    """The training of the player for four seats, or for three. Its checkpoints' names start with `stem`."""

    def __init__(self, seats: int, hands: int, seed: int, stem: Path) -> None:
        self.seats, self.hands, self.seed, self.stem = seats, hands, seed, stem
        self._rules = Rules("standard" if seats == 4 else "cutthroat")
        torch.manual_seed(seed)
        torch.set_num_threads(1)  # the other cores are playing
        torch.set_flush_denormal(True)
        torch.set_float32_matmul_precision("medium")
        watched = max(_PARTS * 25, min(_MOST_HANDS_WATCHED, hands))
        decisions, scores = ordinary.watch_normal(seats, watched, random.Random(seed))
        self.ordinary = ordinary.imitate(decisions, np.random.default_rng(seed))
        self.worths = stakes.worths(self._rules, scores)

    def _begin_playing(
        self, pool: ThreadPoolExecutor, plan: Pass, player: Player, step: int, heat: float
    ) -> list[Future[Decisions]]:
        nets, hands = snapshot([player, self.ordinary]), plan.hands_a_step // _PARTS
        study = selfplay.Study(np.array(plan.shares, np.float32), heat / 4, plan.solved)
        seeds = ([self.seed, self.seats, *plan.name.encode(), step, part] for part in range(_PARTS))
        return [
            pool.submit(selfplay.play, nets, self.worths, plan.settings, self.seats, hands, study, seed)
            for seed in seeds
        ]

    def sample(self, plan: Pass, player: Player, hands: int) -> Decisions:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            playing = self._begin_playing(pool, plan._replace(hands_a_step=hands), player, 0, plan.temperatures[1])
            return joined([part.result() for part in playing])

    def _checkpoint(self, plan: Pass) -> Path:
        return self.stem.with_name(f"{self.stem.name}-{self.seats}-seats-{plan.name}.pt")

    def has_begun(self, plan: Pass) -> bool:
        return self._checkpoint(plan).exists()

    def train(self, plan: Pass, player: Player, hands: int) -> None:
        """Each step's hands are played while the player learns from those of the step before."""
        steps, done = max(1, hands // plan.hands_a_step), 0
        checkpoint = self._checkpoint(plan)
        if checkpoint.exists():
            done, stored = torch.load(checkpoint)
            player.load_state_dict(stored)
        if done == steps:
            return
        player.first.requires_grad_(plan.first_layers_learn)
        optimizer, shuffler = Soap(_paces(plan, player)), random.Random(self.seed)
        earlier: deque[Decisions] = deque(maxlen=_STEPS_REMEMBERED)
        hot, cold = plan.temperatures
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            playing = self._begin_playing(pool, plan, player, done, hot)
            label = f"{self.seats} seats, {plan.name}"
            for step in tqdm(range(done, steps), label, steps, initial=done, unit="step", mininterval=2):
                temperature = hot * (cold / hot) ** (step / steps)
                played, playing = playing, self._begin_playing(pool, plan, player, step + 1, temperature)
                earlier.append(joined([part.result() for part in played]))
                recent = range(-max(1, min(len(earlier), step // 3)), 0)  # an earlier player's results would mislead
                rate = plan.learning_rate * min((step - done + 1) / 30, 1 - step / steps)
                for at in (-1, *shuffler.choices(recent, k=plan.replays)):
                    self._find_slopes(player, earlier[at], (temperature, plan.dominance))
                    optimizer.step(rate, plan.weight_decay)
                    player.keep_in_range()
                if (step + 1) % _STEPS_A_CHECKPOINT == 0 or step + 1 == steps:
                    partial = checkpoint.with_suffix(".partial")
                    torch.save((step + 1, player.state_dict()), partial)
                    partial.replace(checkpoint)

    def _find_slopes(self, player: Player, batch: Decisions, tuning: tuple[float, float]) -> None:
        outputs = player(batch)
        slopes = loss.slopes(outputs.detach().numpy(), batch, self.worths, kinds(self._rules), tuning)
        torch.autograd.backward(outputs, torch.from_numpy(slopes))


def _paces(plan: Pass, player: Player) -> dict[torch.Tensor, float]:
    """A stage with fewer decisions has noisier slopes, so it learns more slowly."""
    paces: dict[torch.Tensor, float] = {}
    for stage, share in enumerate(plan.shares):
        for matrix in player.layers(stage):
            paces[matrix] = max(share**0.5, paces.get(matrix, 0))
    return paces
