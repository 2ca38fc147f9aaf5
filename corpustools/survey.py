"""Learning which columns a corpus fills before the first line of it is written."""

import pickle
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain
from typing import IO

from .errors import CorpusError
from .model.batch import Batch, in_order
from .model.faults import NO_FAULTS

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
