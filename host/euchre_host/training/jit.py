"""Numba's compiler as a decorator that keeps a function's type, and small tools for compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

from euchre import actions

Ints = NDArray[np.int64]
Rows = NDArray[np.int32]  # how many inputs or units are on, then which
Floats = NDArray[np.float32]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def jit(function: _Function) -> _Function:
    """Compiled code may not allocate: without reference counts, passing arrays costs nothing."""
    compiler = numba.njit(nogil=True, fastmath=True, error_model="numpy", _nrt=False)
    return cast(_Function, compiler(function))


is_card, is_call, is_alone = jit(actions.is_card), jit(actions.is_call), jit(actions.is_alone)
makes_trump, suit_made = jit(actions.makes_trump), jit(actions.suit_made)


def _bit_counter(_context: Any, _mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


count = cast(Callable[[int], int], intrinsic(_bit_counter))


@jit
def lowest_bit(mask: int) -> int:
    return int(trailing_zeros(mask))


@jit
def reseed(number: int) -> None:
    """Compiled code has a generator of its own on each thread."""
    np.random.seed(number)


@jit
def uniform() -> float:
    return np.random.random()
