"""Net.forward for one position at a time, for Numba. Most of training is spent here."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from .jit import Floats, Ints, jit
from .model import Net

WIDEST = 192
_LANES = 64  # columns summed at once


class Snapshot(NamedTuple):
    weights: Floats  # each matrix as blocks of _LANES columns, one block after another
    shapes: Ints  # by network and layer: where it starts, its rows, its width


def snapshot(nets: Sequence[Net]) -> Snapshot:
    matrices = [matrix.detach().numpy() for net in nets for matrix in net.matrices]
    padded = [np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % _LANES))) for matrix in matrices]
    starts = np.cumsum([0] + [matrix.size for matrix in padded])
    room = np.empty(starts[-1] + 16, np.float32)
    weights = room[-room.ctypes.data % 64 // 4 :][: starts[-1]]  # on a cache line, loads cost half
    np.concatenate([m.reshape(len(m), -1, _LANES).swapaxes(0, 1).ravel() for m in padded], out=weights)
    shapes = np.array([(start, *matrix.shape) for start, matrix in zip(starts, matrices, strict=False)])
    return Snapshot(weights, shapes.reshape(len(nets), -1, 3))


def _block_summer(_context: Any, weights: Any, start: Any, rows: Any, levels: Any, sums: Any, column: Any) -> Any:
    """Written in LLVM's vectors, because Numba's own loops keep the sums in memory, not registers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def at(argument: int, index: Any) -> Any:
            array = context.make_array(signature.args[argument])(context, builder, arguments[argument])
            return builder.gep(array.data, [index])

        vector, integer, fast = ir.VectorType(ir.FloatType(), _LANES), ir.IntType(64), ("fast",)
        lane_zero = ir.Constant(ir.VectorType(ir.IntType(32), _LANES), None)
        total = cgutils.alloca_once_value(builder, ir.Constant(vector, None))
        with cgutils.for_range(builder, builder.load(at(2, integer(0)))) as loop:
            index = builder.add(loop.index, integer(1))
            offset = builder.add(arguments[1], builder.mul(builder.load(at(2, index)), integer(_LANES)))
            row = builder.load(builder.bitcast(at(0, offset), vector.as_pointer()), align=4)
            level = builder.insert_element(ir.Constant(vector, None), builder.load(at(3, index)), integer(0))
            product = builder.fmul(row, builder.shuffle_vector(level, level, lane_zero), flags=fast)
            builder.store(builder.fadd(builder.load(total), product, flags=fast), total)
        builder.store(builder.load(total), builder.bitcast(at(4, arguments[5]), vector.as_pointer()), align=4)

    return types.void(weights, start, rows, levels, sums, column), generate


# sums[column:][:_LANES] = the block's rows that are listed after rows[0], each times its level.
_sum_block = cast(Callable[[Floats, int, Ints, Floats, Floats, int], None], intrinsic(_block_summer))


@jit
def evaluate(nets: Snapshot, net: int, rows: Ints, levels: Floats, sums: Floats) -> None:
    """Takes the inputs in `rows`, which it overwrites, and leaves the unscaled outputs in `sums`."""
    for at in range(rows[0] + 1):
        levels[at] = 1
    layers = nets.shapes.shape[1]
    for layer in range(layers):
        start, height, width = nets.shapes[net, layer, 0], nets.shapes[net, layer, 1], nets.shapes[net, layer, 2]
        for column in range(0, width, _LANES):
            _sum_block(nets.weights, start + column * height, rows, levels, sums, column)
        if layer < layers - 1:
            found = np.uint64(1)
            for unit in range(width):
                level = sums[unit]
                rows[found], levels[found] = unit, level
                found += np.uint64(level > 0)
            rows[0], rows[found], levels[found] = found, width, 1
