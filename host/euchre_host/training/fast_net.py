"""Player.forward for one position at a time, for Numba. Most of training is spent here."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import torch
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from euchre.expert.features import STAGES

from .jit import Floats, Ints, Rows, jit
from .model import Player

LANES = 64  # columns summed at once
_SIFTED = 16  # units looked at together


class Snapshot(NamedTuple):
    weights: NDArray[np.int16]  # half-precision floats. Each matrix is blocks of LANES columns, one after another
    shapes: Ints  # by player, stage and layer: where it starts, its rows, its width


def snapshot(players: Sequence[Player]) -> Snapshot:
    """At half precision a player fits the processor's cache."""
    matrices = [matrix for player in players for stage in range(STAGES) for matrix in player.layers(stage)]
    starts, blocks, size = {}, [], 0
    for matrix in dict.fromkeys(matrices):
        padded = torch.nn.functional.pad(matrix.detach().half(), (0, -matrix.shape[1] % LANES))
        blocks.append(padded.view(len(matrix), -1, LANES).swapaxes(0, 1).flatten())
        starts[matrix], size = size, size + padded.numel()
    shapes = np.array([(starts[matrix], *matrix.shape) for matrix in matrices])
    return Snapshot(torch.cat(blocks).view(torch.int16).numpy(), shapes.reshape(len(players), STAGES, -1, 3))


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> Callable[[int, Any], Any]:
    """Gives the address of an item in the array that is an argument."""

    def at(argument: int, index: Any) -> Any:
        array = context.make_array(signature.args[argument])(context, builder, arguments[argument])
        return builder.gep(array.data, [index])

    return at


def _block_summer(_context: Any, weights: Any, start: Any, rows: Any, levels: Any, sums: Any, column: Any) -> Any:
    """Written in LLVM's vectors, because Numba's own loops keep the sums in memory, not registers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        at = _addresses(context, builder, signature, arguments)
        vector, integer, fast = ir.VectorType(ir.FloatType(), LANES), ir.IntType(64), ("fast",)
        halves = ir.VectorType(ir.HalfType(), LANES)
        lane_zero = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        total = cgutils.alloca_once_value(builder, ir.Constant(vector, None))
        with cgutils.for_range(builder, builder.zext(builder.load(at(2, integer(0))), integer)) as loop:
            index = builder.add(loop.index, integer(1))
            number = builder.zext(builder.load(at(2, index)), integer)
            offset = builder.add(arguments[1], builder.mul(number, integer(LANES)))
            row = builder.fpext(builder.load(builder.bitcast(at(0, offset), halves.as_pointer()), align=2), vector)
            level = builder.insert_element(ir.Constant(vector, None), builder.load(at(3, index)), integer(0))
            product = builder.fmul(row, builder.shuffle_vector(level, level, lane_zero), flags=fast)
            builder.store(builder.fadd(builder.load(total), product, flags=fast), total)
        builder.store(builder.load(total), builder.bitcast(at(4, arguments[5]), vector.as_pointer()), align=4)

    return types.void(weights, start, rows, levels, sums, column), generate


def _sifter(_context: Any, sums: Any, unit: Any, rows: Any, levels: Any, found: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        at, word = _addresses(context, builder, signature, arguments), ir.IntType(32)
        floats, words = ir.VectorType(ir.FloatType(), _SIFTED), ir.VectorType(word, _SIFTED)
        heights = builder.load(builder.bitcast(at(0, arguments[1]), floats.as_pointer()), align=4)
        on = builder.fcmp_ordered(">", heights, ir.Constant(floats, None))
        first = builder.insert_element(ir.Constant(words, None), builder.trunc(arguments[1], word), word(0))
        first = builder.shuffle_vector(first, first, ir.Constant(words, None))
        numbers = builder.add(first, ir.Constant(words, list(range(_SIFTED))))
        for argument, items, name in (2, numbers, "i32"), (3, heights, "f32"):
            place = at(argument, arguments[4])
            kind = ir.FunctionType(ir.VoidType(), [items.type, place.type, on.type])
            store = cgutils.get_or_insert_function(builder.module, kind, f"llvm.masked.compressstore.v{_SIFTED}{name}")
            builder.call(store, [items, place, on])
        return builder.zext(builder.ctpop(builder.bitcast(on, ir.IntType(_SIFTED))), ir.IntType(64))

    return types.int64(sums, types.int64, rows, levels, types.int64), generate


# sums[column:][:LANES] = the block's rows that are listed after rows[0], each times its level.
_sum_block = cast(Callable[[NDArray[np.int16], int, Rows, Floats, Floats, int], None], intrinsic(_block_summer))
# Lists the units of sums[unit:][:_SIFTED] that are on, and their levels, from `found`. Returns how many.
_sift = cast(Callable[[Floats, int, Rows, Floats, int], int], intrinsic(_sifter))


@jit
def evaluate(nets: Snapshot, player: int, stage: int, rows: Rows, levels: Floats, sums: Floats) -> None:
    """Takes the inputs in `rows`, which it overwrites, and leaves the outputs in `sums`."""
    for at in range(rows[0] + 1):
        levels[at] = 1
    layers = nets.shapes.shape[2]
    for layer in range(layers):
        shape = nets.shapes[player, stage, layer]
        start, height, width = shape[0], shape[1], shape[2]
        for column in range(0, width, LANES):
            _sum_block(nets.weights, start + column * height, rows, levels, sums, column)
        if layer < layers - 1:
            found = 1
            for unit in range(0, width, _SIFTED):
                found += _sift(sums, unit, rows, levels, found)
            rows[0], rows[found], levels[found] = found, width, 1
