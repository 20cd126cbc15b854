"""Our own computer players, as the host runs them."""

import sys
from array import array
from collections.abc import Callable
from pathlib import Path

import numpy as np

from euchre.expert import WEIGHTS, WeightsError
from euchre.expert.player import Expert
from euchre.players import player
from euchre.sums import FRACTION_BITS
from euchre.view import View

Player = Callable[[View], int]
_UNPACKED = np.array([((byte & 15) - 8 << 3, (byte >> 4) - 8 << 3) for byte in range(256)], np.int32)
_SCRATCH_BYTES = 1 << 17  # room for a whole layer at once
_EARLIER_FORMATS = (b"EUW1", b"EUW2")


def add_packed_row(sums: "array[int]", width: int, row: bytearray, number: int) -> None:
    """sums.add_packed_row in NumPy: the same integers, several times sooner."""
    weights = _UNPACKED.take(np.frombuffer(row, np.uint8, width // 2, 1), 0).ravel()
    _add(sums, weights * row[0], afresh=not number)


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """Likewise sums.add_rows."""
    weights = np.frombuffer(rows, np.uint8, count * width).reshape(count, width).astype(np.int32) - 128
    shares = np.maximum(np.frombuffer(levels, np.int32)[first : first + count] + 64 >> FRACTION_BITS, 0)
    _add(sums, shares @ weights, afresh=not first)


def _add(sums: "array[int]", more: np.ndarray, afresh: bool) -> None:
    totals = np.frombuffer(sums, np.int32, len(more))
    totals[:] = more if afresh else totals + more


def load_expert(weights: Path | None = None) -> Expert:
    if weights and weights.is_file() and weights.read_bytes().startswith(_EARLIER_FORMATS):
        raise WeightsError("These weights are from an earlier release and give no odds, so train new ones")
    expert = Expert(str(weights or WEIGHTS), adders=(add_packed_row, add_rows), scratch=bytearray(_SCRATCH_BYTES))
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
