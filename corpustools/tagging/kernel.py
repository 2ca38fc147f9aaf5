"""Loops that numba compiles on first use, and keeps on disk."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """It may not allocate. Counting references to arrays would take half of its time."""
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy", _nrt=False)(function))


@kernel
def mix(key: Any, value: Any) -> Any:
    """Extend a 64-bit hash. Stored models depend on it, so it must never change."""
    mixed = (np.uint64(key) * np.uint64(0xD6E8FEB86659FD93) + np.uint64(value) + np.uint64(1)) * np.uint64(
        0x9E3779B97F4A7C15
    )
    return np.int64(mixed ^ (mixed >> np.uint64(29)))
