"""Doing a job on several cores, with the very result of one.

Readers, writers and rules carry a little state through a corpus, such as the regions that are open. A
worker guesses it from the latest state that is known and from the seam before its shard. Its work counts
only if the shard before really ended in that state; otherwise it is done again, from the true one.
"""

import contextlib
import pickle
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import chain, islice
from operator import add
from typing import Any, NamedTuple, Protocol

from . import formats, seams
from .cores import can_fork, cores, read_ahead
from .errands import Errand, Shelf, errands
from .errors import CorpusError
from .files import blocks
from .formats.common.assembly import assemble
from .formats.common.base import Piece
from .guessing import Course, Watch
from .model.batch import Batch
from .model.faults import NO_FAULTS
from .model.source import Block
from .passages import Parser, Passage, reader_for
from .reading import Files
from .seams import NoMeeting, Seam

_FEWEST_BLOCKS = 8  # in a corpus that is worth the processes
_LARGEST_SHARD = 48  # blocks of terse text; larger ones would no longer fit the room that others have used
_FAIR_MISSES = 2


class Work(Protocol):
    state: Any  # all that it carries from batch to batch, or None

    def __call__(self, read: Iterator[Batch], last: bool) -> Iterator[Any]:
        """Take some batches as they were read. `last` says that they end the corpus."""


class Cited:
    """Blocks that a result may need. From a worker come only their offsets, for `Sharding.recall`."""

    def __init__(self, blocks: tuple[Block, ...]) -> None:
        self.blocks, self.offsets = blocks, [block.offset for block in blocks]

    def __getstate__(self) -> dict[str, Any]:
        return {"blocks": (), "offsets": self.offsets}


class _State(NamedTuple):
    """Pickled."""

    parser: bytes
    work: bytes
    guess: bytes = b""  # the parser a little later, which fits the work better


class _Courses(NamedTuple):
    parser: Course
    work: Course
    guess: bytes


@dataclass
class _Shard:
    passages: Shelf
    opening: Seam | None
    closing: Seam | None = None
    whole: bool = True  # it ends at a seam, or with the corpus
    offsets: list[int] = field(default_factory=list)


def sharding(files: Files | None, jobs: int | None) -> "Sharding | None":
    """A way to share the work on some files, if that can be done and gains time."""
    jobs = jobs or cores()
    if not files or jobs < 2 or not all(source.is_file for source in files.inputs):
        return None
    dialects = set(files.dialects)
    if not dialects or any(formats.family_of(dialect.name).pieces for dialect in dialects):
        return None
    total = sum(source.text_size for source in files.inputs)
    block = blocks.BLOCK_BYTES * max(reader_for(dialect).wordiness for dialect in dialects)
    if total < _FEWEST_BLOCKS * block or not can_fork():
        return None
    return Sharding(files, min(jobs, total // (2 * block)), total, block)


class Sharding:
    def __init__(self, files: Files, jobs: int, total: int, block: int) -> None:
        self._files, self._jobs, self._total = files, jobs, total
        self._least, self._most = 2 * block, max(_LARGEST_SHARD * blocks.BLOCK_BYTES, 12 * block)

    def _sizes(self) -> Iterator[int]:
        """The first shard shows what state to expect. Short ones let all workers start soon and end together."""
        yield 0
        done = 0
        while True:
            size = max(
                min(2 * done // self._jobs, abs(self._total - done) // (2 * self._jobs), self._most),
                self._least,
            )
            yield size
            done += size

    def __call__(self, work: Work) -> Iterator[Any]:
        """All that `work` yields, in order. It is left in the state that the end of the corpus gives it."""
        files, queue = self._files, deque[tuple[_Shard, Errand]]()
        try:
            state = _State(pickle.dumps(Parser(files.tag_layer)), pickle.dumps(work.state))
        except (pickle.PicklingError, TypeError, AttributeError):  # such as a writer that holds an open file
            yield from work(read_ahead(files.with_faults(), self._jobs), True)
            return
        self._stream, self._overlap = seams.sewn(files.passages(), self._sizes()), list[Passage]()
        last: _Shard | None = None
        done = missed = 0

        def stored(task: tuple[_Shard, _State, bool]) -> Generator[Any, None, _Courses | None]:
            shard = task[0]
            return _worked(files, work, shard.passages.items(), shard.opening, shard.closing, *task[1:])

        with errands(self._jobs, stored) as idle:
            while True:
                while idle and (not last or (last.closing and done)):
                    last = self._next_shard((errand := idle.pop()).given, last.closing if last else None)
                    queue.append((last, errand))
                    if last.whole:
                        errand.start((last, state, len(queue) == 1))
                self._current, errand = queue[0]
                if not self._current.whole:
                    break
                if not (result := _followed(errand, state)):
                    if (missed := missed + 1) > max(_FAIR_MISSES, done // 3):
                        break
                    errand.start((self._current, state, True))
                    if not (result := _followed(errand, state)):
                        break
                yield from result[0]
                state, done = result[1], done + 1
                if not self._current.closing:
                    work.state = pickle.loads(state.work)
                    return
                idle.append(queue.popleft()[1])
            # The guesses keep failing, or there is an error to meet.
            yield from _worked(
                files, work, self._rest(queue), self._current.opening, None, state, True, self._jobs
            )

    def _next_shard(self, shelf: Shelf, opening: Seam | None) -> _Shard:
        shelf.ends.clear()
        shard, overlap, self._overlap = _Shard(shelf, opening), self._overlap, []
        unstored: Iterator[Passage | Seam | CorpusError] = iter(overlap)
        for item in chain(unstored, self._stream):
            if isinstance(item, Seam):
                shard.closing = item
            elif isinstance(item, Passage) and self._stored(shard, item):
                self._overlap += [item] * bool(shard.closing)
                if len(self._overlap) == 2:
                    break
            else:
                self._stream, shard.closing, shard.whole = chain([item], unstored, self._stream), None, False
                break
        return shard

    def _stored(self, shard: _Shard, passage: Passage) -> bool:
        if shard.offsets and passage.block.offset - shard.offsets[0] > 4 * self._most:  # no seam can be made
            return False
        try:
            shard.passages.put(passage)
        except OSError:  # no room
            return False
        shard.offsets.append(passage.block.offset)
        return True

    def _rest(self, queue: Iterable[tuple[_Shard, Errand]]) -> Iterator[Passage]:
        """The passages of the waiting shards, each once, and all that follow."""
        offset = -1
        for item in chain(*(shard.passages.items() for shard, _ in queue), self._stream):
            if isinstance(item, CorpusError):
                raise item
            if isinstance(item, Passage) and item.block.offset > offset:
                offset = item.block.offset
                yield item

    def recall(self, cited: Cited) -> tuple[Block, ...]:
        """For the result that was yielded last."""
        shard = self._current
        return tuple(shard.passages.get(shard.offsets.index(at)).block for at in cited.offsets)


def _worked(
    files: Files,
    work: Work,
    passages: Iterator[Passage],
    opening: Seam | None,
    closing: Seam | None,
    state: _State,
    exact: bool,
    jobs: int = 1,
) -> Generator[Any, None, _Courses | None]:
    """Yields what `work` does, and returns the state that was assumed and the one that was reached.

    With `exact`, the state is the shard's own, and not that of an earlier one.
    """
    parser, work.state = pickle.loads(state.parser if exact else state.guess), pickle.loads(state.work)
    watch, reached = Watch(parser), b""

    def parsed(passage: Passage) -> tuple[Block, Piece]:
        nonlocal watch, reached
        if opening and opening.start == passage.block.offset:
            watch = Watch(parser)
        if closing and closing.start == passage.block.offset:
            reached = pickle.dumps(parser)
        return parser(passage)

    batches = assemble(map(parsed, islice(passages, bool(opening and exact), None)))
    if opening:
        tails: list[Batch] = []
        # Faults in the first passage are those of a reader that had just begun.
        before = [b if tails else replace(b, faults=NO_FAULTS) for b in _up_to(opening, batches, tails)]
        if not exact and work.state is not None:
            deque(work(files.with_faults([reduce(add, before)]), False), 0)
        batches = chain(tails, batches)
    own = Watch(work.state)
    batches = files.with_faults(_up_to(closing, batches, []) if closing else batches)
    with contextlib.closing(read_ahead(batches, jobs, wait=True)) as read:  # before the shelves are closed
        yield from work(read, not closing)
    if jobs > 1:  # the caller's own process, which ends the corpus
        return None
    course = watch.course(parser)
    return _Courses(
        course._replace(reached=reached or course.reached), own.course(work.state), course.reached
    )


def _up_to(seam: Seam, batches: Iterator[Batch], tails: list[Batch]) -> Iterator[Batch]:
    """The batches before the shards meet. The rest of the seam goes to `tails`."""
    for batch in batches:
        if halves := seams.parted(batch, seam):
            tails.append(halves[1])
            yield halves[0]
            return
        yield batch
    raise NoMeeting


def _followed(errand: Errand, state: _State) -> tuple[Iterator[Any], _State] | None:
    """The results of a shard and the state after it, provided that it began in `state`."""
    if not (result := errand.finish()):
        return None
    parser, work = result[1].parser.outcome(state.parser), result[1].work.outcome(state.work)
    return (result[0], _State(parser, work, result[1].guess)) if parser and work else None
