"""Narrows a player's later layers for play, keeping what it can of what they know."""

from collections.abc import Sequence

import torch

from euchre.expert.features import BID_STAGE, STAGES

from .decisions import Decisions
from .model import Player, first_layer, next_layer


@torch.no_grad()
def narrowed(player: Player, widths: Sequence[int], sample: Decisions) -> Player:
    """Each stage keeps the units that it needs most, and the layer after them is fitted to make up for the rest."""
    stages = [player.layers(BID_STAGE)]
    for stage in range(BID_STAGE + 1, STAGES):
        layers = player.layers(stage)
        sums = next_layer(first_layer(layers[0], sample.inputs[sample.stage == stage]), layers[1])
        for at, width in enumerate(widths, 1):
            levels = sums.relu()
            kept, fitted = _fewer_units(torch.nn.functional.pad(levels, (0, 1), value=1), layers[at + 1], width)
            layers[at], layers[at + 1] = layers[at][:, kept], fitted
            sums = next_layer(sums[:, kept], fitted)
        stages.append(layers)
    return Player(stages)


def _fewer_units(levels: torch.Tensor, matrix: torch.Tensor, width: int) -> tuple[list[int], torch.Tensor]:
    """Keeps dropping the unit that is missed least (Hassibi and Stork's Optimal Brain Surgeon)."""
    moments = (levels.T @ levels / max(1, len(levels))).double() + 1e-3 * torch.eye(len(matrix))
    inverse, fitted, kept = moments.inverse(), matrix.double(), list(range(len(matrix) - 1))
    while len(kept) > width:
        unit = kept.pop(int((fitted[kept].square().sum(1) / inverse.diagonal()[kept]).argmin()))
        shift = inverse[:, unit, None] / inverse[unit, unit]
        fitted, inverse = fitted - shift * fitted[unit], inverse - shift * inverse[unit]
    return kept, fitted[[*kept, -1]].float()
