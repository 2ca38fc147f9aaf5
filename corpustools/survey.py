"""Learning which columns a corpus fills before the first line of it is written."""

import pickle
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import IO

from .corpus import Corpus, Room
from .errors import CorpusError
from .model.batch import Batch, in_order
from .model.faults import NO_FAULTS
from .report import Report
from .shards import Sharding

_HELD_IN_MEMORY = 1 << 24


def spool() -> IO[bytes]:
    return tempfile.SpooledTemporaryFile(_HELD_IN_MEMORY)


def survey(
    batches: Iterator[Batch], awaited: Collection[str] | None, spool: IO[bytes]
) -> tuple[list[str], Iterator[Batch]]:
    """Read until all `awaited` columns have shown a value, or to the end if that is None.

    Usually the first batch settles it. What is read beyond that waits in the spool, without
    its source text.
    """
    filled: set[str] = set()
    try:
        for batch in batches:
            filled.update(batch.filled_columns())
            if awaited is not None and filled.issuperset(awaited):
                return in_order(filled), chain(_replay(spool), [batch], batches)
            unplaced = replace(batch, ranges=batch.ranges[:0], blocks=(), faults=NO_FAULTS)
            pickle.dump(unplaced, spool, pickle.HIGHEST_PROTOCOL)
    except OSError as error:
        raise CorpusError(
            f"cannot write a temporary file ({error.strerror}); set TMPDIR to a roomier folder"
        ) from error
    return in_order(filled), _replay(spool)


def _replay(spool: IO[bytes]) -> Iterator[Batch]:
    end = spool.tell()
    spool.seek(0)
    while spool.tell() < end:
        yield pickle.load(spool)


class _Filling:
    state = None

    def __init__(self, corpus: Corpus, room: Room) -> None:
        self._corpus, self._room = corpus, room

    def __call__(self, read: Iterator[Batch] | None, last: bool = True) -> Iterator[list[str]]:
        return map(Batch.filled_columns, self._corpus.batches_of(read, Report(), self._room))


def survey_in_shards(
    corpus: Corpus, room: Room, awaited: Collection[str] | None, plan: Sharding
) -> list[str]:
    """The same for files, which can be read again. The first batch also settles what all shards must share."""
    work, filled = _Filling(corpus, room), set[str]()
    for names in chain(islice(work(None), 1), plan(work)):
        filled.update(names)
        if awaited is not None and filled.issuperset(awaited):
            break
    return in_order(filled)
