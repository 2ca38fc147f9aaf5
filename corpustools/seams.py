"""Cutting a stream of passages into shards that overlap at seams.

A seam is two short passages that both shards read. The first lets the later shard's reader find its
feet. In the second, the shards meet at the start of a sentence.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .errors import CorpusError
from .files import blocks
from .formats.common.assembly import assemble
from .model import columns as col
from .model.batch import Batch
from .model.columns import Ints
from .passages import Parser, Passage, reader_for


class Seam(NamedTuple):
    """Where the second passage lies."""

    start: int
    end: int


class NoMeeting(Exception):
    """A seam holds no sound sentence."""


def sewn(passages: Iterator[Passage], sizes: Iterator[int]) -> Iterator[Passage | Seam | CorpusError]:
    """The same text, with a seam after so many bytes, announced before its two passages. An error ends it."""
    wanted = next(sizes)
    try:
        for passage in passages:
            if wanted <= 0 and (quarters := _quartered(passage)):
                before, first, second, after = quarters
                yield from [before] * bool(before.block.data)
                yield from (Seam(second.block.offset, after.block.offset), first, second, after)
                wanted = next(sizes)
            else:
                yield passage
            wanted -= len(passage.block.data)
    except CorpusError as error:  # it waits for its turn
        yield error


def _quartered(passage: Passage) -> list[Passage] | None:
    """What comes before a seam, its two passages, and what comes after."""
    block, reader = passage.block, reader_for(passage.dialect)
    reach = blocks.BLOCK_BYTES * (1 + reader.wordiness) // 16

    def cut_near(position: int) -> int:
        part = next((part for part in block.parts if position < part.end), None)
        return part.start + reader.cut(block.data[part.start : position]) if part else len(block.data)

    # Between two files, all regions are closed.
    middle = block.parts[0].end if len(block.parts) > 1 else cut_near(reach)
    edges = [0, cut_near(max(middle - reach, 0)), middle, cut_near(middle + reach), len(block.data)]
    if not edges[1] < edges[2] < edges[3] < edges[4]:
        return None
    quarters = [
        Passage(*blocks.divided(block, passage.faults, *edge), passage.dialect) for edge in pairwise(edges)
    ]
    return quarters if len(_meetings(next(assemble([Parser("tag")(quarters[2])])))) else None


def _meetings(batch: Batch) -> Ints:
    """The words that follow a whole and sound sentence."""
    errors = np.array([fault.severity == "error" for fault in batch.faults.fault], np.bool_)
    starts = batch.starts[batch.starts > 0]
    return starts[1:][~col.within(starts[:-1], batch.bounds[batch.sentence_of(batch.faults)[errors]])]


def parted(batch: Batch, seam: Seam) -> tuple[Batch, Batch] | None:
    """The batch of a seam, cut after its first sentence that is whole and sound. None for one before it."""
    if not len(batch) or batch.ranges[0, 0] < seam.start:
        return None
    if batch.ranges[0, 0] >= seam.end or not len(meetings := _meetings(batch)):
        raise NoMeeting
    head, tail = batch.split(int(meetings[0]))
    return replace(head, blocks=tuple(block for block in head.blocks if block.offset < seam.end)), tail
