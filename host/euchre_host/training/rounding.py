"""Rounds a first layer to four bits a weight, losing as little as it can."""

import numpy as np
import torch

from euchre.expert.features import BID_STAGE

from .decisions import Decisions
from .model import Player

STEPS_PER_UNIT = 2048
_DAMPING = 0.002


def in_steps(rows: torch.Tensor, steps: torch.Tensor) -> torch.Tensor:
    return (rows * STEPS_PER_UNIT / steps).round().clamp(-8, 7)


def best_steps(rows: torch.Tensor) -> torch.Tensor:
    """For each row, the step from 1 to 255 that fits it best."""
    steps = torch.arange(1.0, 256)[:, None, None]
    errors = (in_steps(rows, steps) * steps / STEPS_PER_UNIT - rows).square().sum(2)
    return errors.argmin(0)[:, None] + 1.0


@torch.no_grad()
def round_first_layers(player: Player, sample: Decisions) -> None:
    bidding = sample.stage == BID_STAGE
    for matrix, inputs in zip(player.first, (sample.inputs[bidding], sample.inputs[~bidding]), strict=True):
        on = np.zeros((len(inputs), len(matrix) + 1), np.float32)
        used = np.arange(1, inputs.shape[1]) <= inputs[:, :1]
        np.put_along_axis(on, np.where(used, inputs[:, 1:], len(matrix)), 1, 1)
        _round(matrix, torch.from_numpy(on[:, :-1].T @ on[:, :-1]).double() / max(1, len(on)))


def _round(matrix: torch.Tensor, together: torch.Tensor) -> None:
    """Rounds the most used row first. The rows that are often on with it then make up for its error.

    `together` has the share of positions in which two inputs are both on. This is GPTQ (Frantar and others, 2022).
    """
    order = together.diagonal().argsort(descending=True)
    damped = together[order][:, order] + _DAMPING * torch.eye(len(matrix))
    spread = torch.linalg.cholesky(damped.inverse(), upper=True).float()
    rows = matrix[order]
    for at in range(len(rows)):
        row = rows[at : at + 1].clone()
        step = best_steps(row)
        rounded = in_steps(row, step) * step / STEPS_PER_UNIT
        rows[at:] -= spread[at, at:, None] / spread[at, at] * (row - rounded)
        rows[at] = rounded
    matrix[order] = rows
