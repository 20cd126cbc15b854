"""Our own computer players, as the host runs them."""

import sys
from array import array
from collections.abc import Callable
from pathlib import Path

import numpy as np

from euchre.expert import WeightsError
from euchre.expert.player import WEIGHTS, Expert
from euchre.players import player
from euchre.sums import FRACTION_BITS
from euchre.view import View

from .first_weights import in_todays_format

Player = Callable[[View], int]


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """sums.add_rows in NumPy: the same integers, several times sooner."""
    weights = np.frombuffer(rows, np.uint8, count * width).reshape(count, width).astype(np.int32) - 128
    shares = np.maximum(np.frombuffer(levels, np.int32)[first : first + count] + 64 >> FRACTION_BITS, 0)
    np.frombuffer(sums, np.int32)[:width] += shares @ weights


def load_expert(weights: Path | None = None) -> Expert:
    expert = Expert(str(in_todays_format(weights)) if weights else WEIGHTS, adder=add_rows)
    for _ in expert.checking():
        pass
    return expert


def level_player(level: str) -> Player:
    if level != "expert":
        return player(level)
    try:
        return load_expert().choose
    except WeightsError as error:
        print(f"{error}, so Normal plays in its place.", file=sys.stderr)
        return player("normal")
