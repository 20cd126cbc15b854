"""Numba's compiler as a decorator that keeps a function's type."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def jit(function: _Function) -> _Function:
    """Compiled code may not allocate: without reference counts, passing arrays costs nothing."""
    compiler = numba.njit(nogil=True, fastmath=True, error_model="numpy", _nrt=False)
    return cast(_Function, compiler(function))
