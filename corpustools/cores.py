"""Using more than one core."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from .errors import CorpusError

T = TypeVar("T")
WORTH_PROCESSES = 1 << 20  # bytes of input
_BUNDLE_BYTES = 1 << 23
_AHEAD = 3  # batches, which evens out those that are slow on one side


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """A forked worker needs no imports, no pickled work, and no guard in the caller's script."""
    from multiprocessing import current_process

    return sys.platform == "linux" and not current_process().daemon


def read_ahead(batches: Iterator[T], jobs: int | None, wait: bool = False) -> Generator[T, None, None]:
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
        pool.shutdown(wait, cancel_futures=True)  # usually not: Ctrl-C must not wait for a stalled pipe


_work: Callable[..., Any]  # in a forked worker


def _begin(work: Callable[..., Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(item: Any) -> Any:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Ctrl-C ends a task; an idle worker is silent
    try:
        return _work(item)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def workers(count: int, work: Callable[[Any], Any]) -> Iterator[Callable[[Any], Any]]:
    """A function that hands an item to `work`, and gives a future."""
    from concurrent import futures
    from multiprocessing import get_context

    forks = count > 1 and can_fork()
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


def bundles(items: Sequence[T], sizes: Sequence[int], count: int) -> Iterator[tuple[list[T], int]]:
    """Files in lots that are worth sending to one of so many workers, each with its bytes."""
    enough = min(_BUNDLE_BYTES, sum(sizes) // (8 * max(count, 1)))
    bundle, total = list[T](), 0
    for number, (item, size) in enumerate(zip(items, sizes, strict=True), 1):
        bundle.append(item)
        total += size
        if total >= enough or number == len(items):
            yield bundle, total
            bundle, total = [], 0
