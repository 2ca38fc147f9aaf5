"""Work for other processes that takes in or yields much. It travels in files, which are faster than pipes."""

import os
import pickle
import tempfile
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from typing import IO, Any, NamedTuple, TypeVar

from .cores import workers

T = TypeVar("T")
_MOST_WORKERS = 32  # one process hands out all the text, and could not feed more


class Shelf(NamedTuple):
    """Objects in a temporary file that forked workers share. Its room is used again and again."""

    descriptor: int
    ends: list[int]

    def _opened(self, mode: str, position: int) -> IO[bytes]:
        os.lseek(self.descriptor, position, os.SEEK_SET)
        return open(self.descriptor, mode, closefd=False)

    def put(self, item: object) -> None:
        with self._opened("wb", self.ends[-1] if self.ends else 0) as file:
            pickle.dump(pickle.PickleBuffer(item) if isinstance(item, memoryview) else item, file, 5)
            end = file.tell()
        self.ends.append(end)

    def get(self, number: int) -> Any:
        with self._opened("rb", self.ends[number - 1] if number else 0) as file:
            return pickle.load(file)

    def items(self) -> Iterator[Any]:
        return map(self.get, range(len(self.ends)))


class Errand:
    def __init__(self, given: Shelf, results: Shelf, submit: Callable[[Any], Any]) -> None:
        self.given, self._results, self._submit = given, results, submit

    def start(self, task: Any) -> None:
        self._future = self._submit((task, self._results))

    def finish(self) -> tuple[Iterator[Any], Any] | None:
        """What the work yielded and returned. None if it failed: the caller then does it, and meets the error."""
        done = self._future.result()
        return (done[0].items(), done[1]) if done else None


def _run(
    work: Callable[[Any], Generator[Any, None, Any]], order: tuple[Any, Shelf]
) -> tuple[Shelf, Any] | None:
    items, results = work(order[0]), order[1]
    try:
        while True:
            results.put(next(items))
    except StopIteration as end:
        return results, end.value
    except Exception:
        return None


@contextmanager
def errands(count: int, work: Callable[[Any], Generator[Any, None, Any]]) -> Iterator[list[Errand]]:
    """Enough errands to keep so many forked workers busy. Each is used again once it is finished."""
    count = min(count, _MOST_WORKERS)
    with ExitStack() as stack:
        shelves = [
            Shelf(stack.enter_context(tempfile.TemporaryFile()).fileno(), []) for _ in range(2 * count + 4)
        ]
        submit = stack.enter_context(workers(count, partial(_run, work)))
        yield [Errand(*pair, submit) for pair in zip(shelves[::2], shelves[1::2], strict=True)]


def in_turn(count: int, work: Callable[[T], Generator[Any, None, None]], tasks: Sequence[T]) -> Iterator[Any]:
    """All that `work` yields for each task, in order."""
    waiting, queue = iter(tasks), deque[tuple[T, Errand]]()
    with errands(max(min(count, len(tasks)), 2), work) as idle:
        while True:
            for task in islice(waiting, len(idle)):
                queue.append((task, errand := idle.pop()))
                errand.start(task)
            if not queue:
                return
            task, errand = queue.popleft()
            yield from result[0] if (result := errand.finish()) else work(task)
            idle.append(errand)
