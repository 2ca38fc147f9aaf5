"""Using more than one core on a stream."""

import os
from collections import deque
from collections.abc import Iterator
from itertools import islice

from .model.batch import Batch

_AHEAD = 3  # batches, which evens out those that are slow on one side


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_ahead(batches: Iterator[Batch], jobs: int | None) -> Iterator[Batch]:
    """Make the next batches on a second core. Arrow and numpy work without holding the interpreter."""
    yield from islice(batches, 1 if (jobs or cores()) > 1 else None)  # a small corpus needs no thread
    if (batch := next(batches, None)) is None:
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(1)
    try:
        coming = deque(pool.submit(next, batches, None) for _ in range(_AHEAD - 1))
        while batch is not None:
            coming.append(pool.submit(next, batches, None))
            yield batch
            batch = coming.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C must not wait for a stalled pipe
