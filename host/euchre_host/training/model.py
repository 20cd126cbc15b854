"""The networks in PyTorch."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from euchre.expert import features
from euchre.expert.features import BID_STAGE, STAGES
from euchre.sums import FRACTION_BITS

from .decisions import Decisions
from .jit import Floats, jit

Layout = Sequence[tuple[int, int, int]]  # the hidden layers of each stage. Those after bidding share their first

LAYOUTS: dict[int, Layout] = {
    4: [(160, 64, 64), (192, 32, 32), *[(192, 64, 48)] * 4, (192, 24, 16)],
    3: [(64, 64, 64), (96, 24, 16), *[(96, 64, 32)] * 4, (96, 24, 16)],
}
UNIT = 1 << FRACTION_BITS
_ROWS = 64


@jit
def _gather(inputs: NDArray[np.int16], matrix: Floats, sums: Floats) -> None:
    for row in range(len(inputs)):
        total = sums[row]
        for at in range(1, inputs[row, 0] + 1):
            weights = matrix[inputs[row, at]]
            for column in range(len(total)):
                total[column] += weights[column]


@jit
def _scatter(inputs: NDArray[np.int16], slopes: Floats, matrix: Floats) -> None:
    for row in range(len(inputs)):
        slope = slopes[row]
        for at in range(1, inputs[row, 0] + 1):
            total = matrix[inputs[row, at]]
            for column in range(len(total)):
                total[column] += slope[column]


class _SumOfRows(torch.autograd.Function):
    """A first layer. Few of its inputs are on, so this is several times quicker than a product of matrices."""

    @staticmethod
    def forward(context: Any, matrix: torch.Tensor, inputs: NDArray[np.int16]) -> torch.Tensor:
        context.inputs, context.shape = inputs, matrix.shape
        sums = torch.zeros(len(inputs), matrix.shape[1])
        _gather(inputs, matrix.detach().numpy(), sums.numpy())
        return sums

    @staticmethod
    def backward(context: Any, *slopes: torch.Tensor) -> tuple[torch.Tensor, None]:
        total = torch.zeros(context.shape)
        _scatter(context.inputs, slopes[0].contiguous().numpy(), total.numpy())
        return total, None


def first_layer(matrix: torch.Tensor, inputs: NDArray[np.int16]) -> torch.Tensor:
    sums: torch.Tensor = _SumOfRows.apply(matrix, inputs)  # type: ignore[no-untyped-call]
    return sums


def next_layer(sums: torch.Tensor, matrix: torch.Tensor) -> torch.Tensor:
    return torch.addmm(matrix[-1], sums.relu(), matrix[:-1])


class Player(torch.nn.Module):
    """ReLU layers for each stage of a hand. The stages after bidding share their first.

    Each matrix has a row for each input, and all but a first have a last row of biases.
    """

    def __init__(self, stages: Sequence[Sequence[torch.Tensor]]) -> None:
        super().__init__()
        self.first = torch.nn.ParameterList(stages[stage][0].detach().clone() for stage in (BID_STAGE, -1))
        self.later = torch.nn.ParameterList(matrix.detach().clone() for layers in stages for matrix in layers[1:])

    def layers(self, stage: int) -> list[torch.Tensor]:
        return [self.first[stage != BID_STAGE], *(self.later[3 * stage + layer] for layer in range(3))]

    def forward(self, decisions: Decisions) -> torch.Tensor:
        """The outputs for each decision. The decisions are in order of stage."""
        sizes = np.bincount(decisions.stage, minlength=STAGES)
        # PyTorch compiles a product anew for each shape, so every stage is padded to one of a few lengths.
        padded = sizes + -sizes % _ROWS
        places = np.arange(len(decisions.stage)) + np.repeat(np.cumsum(padded - sizes) - (padded - sizes), sizes)
        inputs = np.zeros((padded.sum(), decisions.inputs.shape[1]), np.int16)
        inputs[places] = decisions.inputs
        bids = first_layer(self.first[0], inputs[: padded[BID_STAGE]])
        plays = first_layer(self.first[1], inputs[padded[BID_STAGE] :]).split(padded[1:].tolist())  # type: ignore[no-untyped-call]
        outputs = []
        for stage, first in enumerate((bids, *plays)):
            sums = reduce(next_layer, self.layers(stage)[1:], first)[: sizes[stage]]
            outputs.append(torch.nn.functional.pad(sums, (0, features.PLAY_OUTPUTS - sums.shape[1])))
        return torch.cat(outputs)

    def keep_in_range(self) -> None:
        """Holds the weights to what one signed byte can store."""
        for matrix in self.parameters():
            matrix.data.clamp_(-127 / UNIT, 127 / UNIT)


def new_player(layout: Layout) -> Player:
    def layers(*sizes: int) -> list[torch.Tensor]:
        matrices = [torch.randn(sizes[0], sizes[1]) * 0.1]
        matrices += [torch.randn(rows + 1, width) / rows**0.5 for rows, width in pairwise(sizes[1:])]
        return [*matrices[:-1], matrices[-1] * 0.1]

    playing = [layers(features.PLAY_INPUTS, *hidden, features.PLAY_OUTPUTS) for hidden in layout[1:]]
    return Player([layers(features.BID_INPUTS, *layout[BID_STAGE], features.BID_OUTPUTS), *playing])
