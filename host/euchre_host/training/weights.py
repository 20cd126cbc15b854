"""The file that carries the networks to the engine. euchre.expert.network describes it."""

import struct
from binascii import crc32
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch

from euchre.expert import features, network
from euchre.expert.features import BID_STAGE, STAGES

from ..first_weights import in_todays_format
from .model import UNIT, Player


def pack(four_seats: Player, three_seats: Player) -> bytes:
    starts, body = {}, b""
    for player in three_seats, four_seats:
        bidding, play = player.first
        for matrix in (bidding, *player.later, play):
            starts[matrix] = len(network.MAGIC) + network.DIRECTORY_BYTES + len(body)
            body += (matrix.detach() * UNIT).round().add(128).to(torch.uint8).numpy().tobytes()
    header = network.MAGIC
    for player in four_seats, three_seats:
        for stage in range(STAGES):
            layers = player.layers(stage)
            sizes = (len(layers[0]), *(matrix.shape[1] for matrix in layers))
            header += struct.pack(network.ENTRY, starts[layers[0]], starts[layers[1]], *sizes)
    return header + body + struct.pack("<I", crc32(header + body))


def read(path: Path) -> tuple[Player, Player]:
    """The players for four seats and for three, of a file that has been checked. What it lacks is zero."""
    path = in_todays_format(path)
    directory = path.read_bytes()[len(network.MAGIC) :][: network.DIRECTORY_BYTES]
    weights = (torch.from_numpy(np.fromfile(path, np.uint8)).float() - 128) / UNIT
    stages = []
    for entry, (first, later, *sizes) in enumerate(struct.iter_unpack(network.ENTRY, directory)):
        layers, start = [weights[first:][: sizes[0] * sizes[1]].view(sizes[:2])], later
        for rows, width in pairwise(sizes[1:]):
            layers.append(weights[start:][: (rows + 1) * width].view(-1, width))
            start += layers[-1].numel()
        if entry % STAGES != BID_STAGE:
            layers[0] = torch.nn.functional.pad(layers[0], (0, 0, 0, features.PLAY_INPUTS - sizes[0]))
            layers[-1] = torch.nn.functional.pad(layers[-1], (0, features.PLAY_OUTPUTS - sizes[-1]))
        stages.append(layers)
    return Player(stages[:STAGES]), Player(stages[STAGES:])
