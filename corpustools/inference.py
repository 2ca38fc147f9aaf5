"""Settling which tagset a stream of batches is in."""

import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain
from typing import Generic, TypeVar

import numpy as np

from .errors import CorpusError
from .model import columns as col
from .model.batch import Batch
from .model.columns import Strings
from .report import Report
from .tagsets.fitting import clear_fit, narrowed
from .tagsets.tagset import Tagset

T = TypeVar("T")
SAMPLE = 100_000  # tokens


def counted_values(column: Strings) -> Counter[str]:
    codes, values = col.distinct(column)
    counts = np.bincount(codes, minlength=len(values)).tolist()
    return Counter({value: count for value, count in zip(values, counts, strict=True) if value})


def sampled(batches: Iterator[Batch], required: bool = True) -> tuple[Counter[str], Iterator[Batch]]:
    """How often each tag occurs among the first tokens, and all the batches."""
    counts: Counter[str] = Counter()
    held: list[Batch] = []
    size = 0
    while size < SAMPLE and (batch := next(batches, None)) is not None:
        held.append(batch)
        counts += counted_values(batch["tag"][: SAMPLE - size])
        counts += counted_values(batch.readings.tag) if not counts else Counter()
        size += len(batch)
    if required and not counts:
        require_tags(held)
    return counts, chain((held.pop(0) for _ in range(len(held))), batches)


class Settling(Generic[T]):
    """What is decided from the first tags of a corpus. The first pass decides, for all passes and shards."""

    def __init__(self, decide: Callable[[Counter[str], Report], T]) -> None:
        self._decide = decide
        self._own = threading.local()  # what is decided has caches, which threads cannot share

    def __call__(self, batches: Iterator[Batch], report: Report) -> tuple[T, Iterator[Batch]]:
        if not hasattr(self._own, "decided"):
            counts, batches = sampled(batches)
            self._own.decided = self._decide(counts, told := Report()), told
        decided, told = self._own.decided
        report.add(told)
        return decided, batches


def require_tags(batches: Sequence[Batch]) -> None:
    """Where the tag layer is empty and another is filled, that one was probably meant."""
    filled = {name for batch in batches for name in batch.filled_columns()}
    if "tag" not in filled and (others := [name for name in ("upos", "msd") if name in filled]):
        flags = " or ".join(f"--tag {name}" for name in others)
        raise CorpusError(f"the words have no tag, but they have {' and '.join(others)}; pass {flags}")


def settled(
    counts: Counter[str],
    named: Tagset | None,
    effect: Callable[[Tagset], Hashable],
    report: Report,
    among: Sequence[Tagset] = (),
) -> Tagset:
    """The tagset that was named, or else a clear best fit, which the report then names."""
    if named or len(among) == 1:
        tagset = narrowed(named or among[0], counts)
    elif not counts:
        raise CorpusError("there are no tags to tell the tagset from; name it with --tagset")
    else:
        tagset = clear_fit(counts, effect, among)
        report.notes.append(f"the tags fit {tagset.name} ({tagset.title}); --tagset names another")
    report.tagset = tagset.name
    return tagset
