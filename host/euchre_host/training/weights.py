"""The file that carries the networks to the engine. euchre.expert.network describes it."""

import struct
from binascii import crc32
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from euchre.expert import MAGIC, features, network
from euchre.expert.features import BID_STAGE, STAGES
from euchre.expert.results import RESULTS

from . import rounding
from .jit import Floats
from .model import UNIT, Player
from .stakes import SITUATIONS

_BID_SIZES, _PLAY_SIZES = (features.BID_INPUTS, features.BID_OUTPUTS), (features.PLAY_INPUTS, features.PLAY_OUTPUTS)
_WORTHS_START = len(MAGIC) + network.DIRECTORY_BYTES


class Weights(NamedTuple):
    four_seats: Player
    three_seats: Player
    worths: Floats

    def for_seats(self, seats: int) -> Player:
        return self.four_seats if seats == 4 else self.three_seats


def pack(weights: Weights) -> bytes:
    """A first layer that has not been rounded loses more than it need."""
    starts, body = {}, _in_bytes(torch.from_numpy(weights.worths) * network.WORTHS_PER_POINT)
    for player in weights.three_seats, weights.four_seats:
        bidding, play = player.first
        for matrix in (*player.later, bidding, play):
            starts[matrix] = _WORTHS_START + len(body)
            body += (
                _packed(matrix.detach()) if matrix is bidding or matrix is play else _in_bytes(_padded(matrix) * UNIT)
            )
    header, widths = MAGIC, []
    for player in weights.four_seats, weights.three_seats:
        for stage in range(STAGES):
            layers = player.layers(stage)
            widths.append([_padded(matrix).shape[1] for matrix in layers])
            header += struct.pack(network.ENTRY, starts[layers[0]], starts[layers[1]], *widths[-1])
    header += struct.pack(network.ROOM, *np.reshape(widths, (-1, 2)).max(0) + 1)  # with a place for the next bias
    return header + body + struct.pack("<I", crc32(header + body))


def _padded(matrix: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.pad(matrix.detach(), (0, -matrix.shape[1] % 4))


def _in_bytes(numbers: torch.Tensor) -> bytes:
    return numbers.round().add(128).to(torch.uint8).numpy().tobytes()


def _packed(matrix: torch.Tensor) -> bytes:
    steps = rounding.best_steps(matrix)
    fours = (rounding.in_steps(matrix, steps) + 8).to(torch.uint8)
    return torch.cat([steps.to(torch.uint8), fours[:, ::2] | fours[:, 1::2] << 4], 1).numpy().tobytes()


def read(path: Path) -> Weights:
    """Of a file that has been checked."""
    data = torch.from_numpy(np.fromfile(path, np.uint8))
    signed, stages = data.float() - 128, []
    directory = path.read_bytes()[len(MAGIC) : _WORTHS_START - network.ROOM_BYTES]
    for entry, (first, later, *widths) in enumerate(struct.iter_unpack(network.ENTRY, directory)):
        inputs, outputs = _PLAY_SIZES if entry % STAGES != BID_STAGE else _BID_SIZES
        rows = data[first:][: inputs * (1 + widths[0] // 2)].view(inputs, -1)
        fours = torch.stack([rows[:, 1:] & 15, rows[:, 1:] >> 4], 2).flatten(1)
        layers, start = [(fours.float() - 8) * rows[:, :1] / rounding.STEPS_PER_UNIT], later
        for height, width in pairwise(widths):
            layers.append(signed[start:][: (height + 1) * width].view(-1, width) / UNIT)
            start += layers[-1].numel()
        layers[-1] = layers[-1][:, :outputs]
        stages.append(layers)
    worths = signed[_WORTHS_START:][: SITUATIONS * RESULTS].view(-1, RESULTS) / network.WORTHS_PER_POINT
    return Weights(Player(stages[:STAGES]), Player(stages[STAGES:]), worths.numpy())
