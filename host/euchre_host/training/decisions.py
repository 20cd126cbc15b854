"""Batches of decisions, as the networks learn from them."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from euchre.players import features

from .fast_inputs import MOST_INPUTS
from .jit import Floats, Ints, jit

_SIZES = ((features.BID_INPUTS, features.BID_OUTPUTS), (features.PLAY_INPUTS, features.PLAY_OUTPUTS))
_BFLOAT16_ONE = 0x3F80
# Half precision is several times faster where the processor has it, and far slower elsewhere.
_PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Decisions(NamedTuple):
    net: Ints  # 0 for bidding, 1 for play
    inputs: NDArray[np.int16]  # how many are on, then which
    allowed: NDArray[np.bool_]  # by output
    values: Floats  # by output


def room_for(size: int) -> Decisions:
    by_output = (size, features.PLAY_OUTPUTS)
    return Decisions(
        np.full(size, -1),
        np.zeros((size, MOST_INPUTS), np.int16),
        np.zeros(by_output, np.bool_),
        np.zeros(by_output, np.float32),
    )


def joined(parts: list[Decisions]) -> Decisions:
    return Decisions(*(np.concatenate(field) for field in zip(*parts, strict=True)))


@jit
def _spread(inputs: NDArray[np.int16], dense: NDArray[np.int16]) -> None:
    for row in range(len(inputs)):
        for at in range(1, inputs[row, 0] + 1):
            dense[row, inputs[row, at]] = _BFLOAT16_ONE


def tensors(decisions: Decisions, net: int, rows: Ints) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Dense inputs, allowed outputs and values of some of one network's decisions."""
    inputs, outputs = _SIZES[net]
    dense = np.zeros((len(rows), inputs), np.int16)
    _spread(decisions.inputs[rows], dense)
    allowed, values = decisions.allowed[rows, :outputs], decisions.values[rows, :outputs]
    spread = torch.from_numpy(dense).view(torch.bfloat16).to(_PRECISION)
    return spread, torch.from_numpy(allowed), torch.from_numpy(values)
