"""The networks in PyTorch, and the file that carries them to the engine."""

import struct
from binascii import crc32
from collections.abc import Sequence
from itertools import pairwise

import torch

from euchre.players import features, network

# Hidden layers for bidding and for play, by the number of seats. They fill most of 256 KB.
HIDDEN = {4: ((128, 64, 64), (192, 128, 64)), 3: ((64, 64, 64), (80, 64, 64))}
_UNIT = 1 << network.FRACTION_BITS
OUTPUTS_PER_POINT = network.POINT / _UNIT


class Net(torch.nn.Module):
    """ReLU layers. Each matrix has a row for each input, and all but the first a last row of biases."""

    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__()
        matrices = [torch.randn(sizes[0], sizes[1]) * 0.1]
        matrices += [torch.randn(rows + 1, width) / rows**0.5 for rows, width in pairwise(sizes[1:])]
        matrices[-1] *= 0.1
        self.matrices = torch.nn.ParameterList(matrices)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """Each output's value, in points."""
        first, *later = self.matrices
        with torch.autocast("cpu", enabled=inputs.dtype == torch.bfloat16):
            sums: torch.Tensor = inputs @ first
            for matrix in later[:-1]:
                sums = torch.addmm(matrix[-1], sums.relu(), matrix[:-1])
        return torch.addmm(later[-1][-1], sums.relu().float(), later[-1][:-1]) / OUTPUTS_PER_POINT

    def rounded(self) -> "Net":
        """Itself, with the weights that its file would hold."""
        for matrix in self.matrices:
            matrix.data.mul_(_UNIT).round_().div_(_UNIT)
        return self

    def keep_in_range(self) -> None:
        """Holds the weights to what one signed byte can store."""
        for matrix in self.matrices:
            matrix.data.clamp_(-127 / _UNIT, 127 / _UNIT)


def new_player(hidden: Sequence[Sequence[int]]) -> list[Net]:
    """A network for bidding and one for everything after it."""
    return [
        Net((features.BID_INPUTS, *hidden[0], features.BID_OUTPUTS)),
        Net((features.PLAY_INPUTS, *hidden[1], features.PLAY_OUTPUTS)),
    ]


def weights_file(nets: Sequence[Net]) -> bytes:
    """The file that euchre.players.network reads."""
    header, body = network.MAGIC, b""
    for net in nets:
        header += struct.pack("<5H", len(net.matrices[0]), *(matrix.shape[1] for matrix in net.matrices))
        for matrix in net.matrices:
            body += (matrix.detach() * _UNIT).round().add(128).to(torch.uint8).numpy().tobytes()
    return header + body + struct.pack("<I", crc32(header + body))
