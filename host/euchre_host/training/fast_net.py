"""Net.forward for one position at a time, for Numba. Most of training is spent here."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import torch
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from euchre.expert.features import STAGES

from .jit import Floats, Ints, jit
from .model import Player

WIDEST = 192
_LANES = 64  # columns summed at once


class Snapshot(NamedTuple):
    weights: NDArray[np.int16]  # half-precision floats. Each matrix is blocks of _LANES columns, one after another
    shapes: Ints  # by player, stage and layer: where it starts, its rows, its width


def snapshot(players: Sequence[Player]) -> Snapshot:
    """At half precision a player fits the processor's cache."""
    matrices = [matrix for player in players for stage in range(STAGES) for matrix in player.layers(stage)]
    starts, blocks, size = {}, [], 0
    for matrix in dict.fromkeys(matrices):
        padded = torch.nn.functional.pad(matrix.detach().half(), (0, -matrix.shape[1] % _LANES))
        blocks.append(padded.view(len(matrix), -1, _LANES).swapaxes(0, 1).flatten())
        starts[matrix], size = size, size + padded.numel()
    shapes = np.array([(starts[matrix], *matrix.shape) for matrix in matrices])
    return Snapshot(torch.cat(blocks).view(torch.int16).numpy(), shapes.reshape(len(players), STAGES, -1, 3))


def _block_summer(_context: Any, weights: Any, start: Any, rows: Any, levels: Any, sums: Any, column: Any) -> Any:
    """Written in LLVM's vectors, because Numba's own loops keep the sums in memory, not registers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def at(argument: int, index: Any) -> Any:
            array = context.make_array(signature.args[argument])(context, builder, arguments[argument])
            return builder.gep(array.data, [index])

        vector, integer, fast = ir.VectorType(ir.FloatType(), _LANES), ir.IntType(64), ("fast",)
        halves = ir.VectorType(ir.HalfType(), _LANES)
        lane_zero = ir.Constant(ir.VectorType(ir.IntType(32), _LANES), None)
        total = cgutils.alloca_once_value(builder, ir.Constant(vector, None))
        with cgutils.for_range(builder, builder.load(at(2, integer(0)))) as loop:
            index = builder.add(loop.index, integer(1))
            offset = builder.add(arguments[1], builder.mul(builder.load(at(2, index)), integer(_LANES)))
            row = builder.fpext(builder.load(builder.bitcast(at(0, offset), halves.as_pointer()), align=2), vector)
            level = builder.insert_element(ir.Constant(vector, None), builder.load(at(3, index)), integer(0))
            product = builder.fmul(row, builder.shuffle_vector(level, level, lane_zero), flags=fast)
            builder.store(builder.fadd(builder.load(total), product, flags=fast), total)
        builder.store(builder.load(total), builder.bitcast(at(4, arguments[5]), vector.as_pointer()), align=4)

    return types.void(weights, start, rows, levels, sums, column), generate


# sums[column:][:_LANES] = the block's rows that are listed after rows[0], each times its level.
_sum_block = cast(Callable[[NDArray[np.int16], int, Ints, Floats, Floats, int], None], intrinsic(_block_summer))


@jit
def evaluate(nets: Snapshot, player: int, stage: int, rows: Ints, levels: Floats, sums: Floats) -> None:
    """Takes the inputs in `rows`, which it overwrites, and leaves the unscaled outputs in `sums`."""
    for at in range(rows[0] + 1):
        levels[at] = 1
    layers = nets.shapes.shape[2]
    for layer in range(layers):
        shape = nets.shapes[player, stage, layer]
        start, height, width = shape[0], shape[1], shape[2]
        for column in range(0, width, _LANES):
            _sum_block(nets.weights, start + column * height, rows, levels, sums, column)
        if layer < layers - 1:
            found = np.uint64(1)
            for unit in range(width):
                level = sums[unit]
                rows[found], levels[found] = unit, level
                found += np.uint64(level > 0)
            rows[0], rows[found], levels[found] = found, width, 1
