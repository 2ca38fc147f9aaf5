"""Using more than one core."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from .errors import CorpusError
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


_work: Callable[..., Any]  # in a forked worker


def _begin(work: Callable[..., Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _do(item: Any) -> Any:
    return _work(item)


@contextmanager
def workers(count: int, work: Callable[[Any], Any]) -> Iterator[Callable[[Any], Any]]:
    """A function that hands an item to `work`, and gives a future."""
    from concurrent import futures
    from multiprocessing import get_context

    # A forked worker needs no imports, no pickled `work`, and no guard in the caller's script.
    forks = count > 1 and sys.platform == "linux"
    pool = (
        futures.ProcessPoolExecutor(count, get_context("fork"), _begin, (work,))
        if forks
        else futures.ThreadPoolExecutor(max(count, 1))
    )
    try:
        yield lambda item: pool.submit(_do if forks else work, item)
    except futures.BrokenExecutor as error:
        raise CorpusError("a worker was killed, perhaps for want of memory; try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)
