"""From a reader's pieces to batches: sentences are found, and marks and faults are given their slots."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch, no_words
from ...model.columns import Ints, Mask
from ...model.faults import NO_FAULTS, Fault, Faults
from ...model.marks import (
    BREAK,
    CLOSE,
    DOCUMENT,
    EMPTY,
    END,
    GLUE,
    META,
    NO_MARKS,
    OPEN,
    SENTENCE,
    START,
    Mark,
    Marks,
)
from ...model.source import Block
from ...model.table import BETWEEN, INSIDE, TRAILING
from .base import Piece


def assemble(pieces: Iterable[tuple[Block, Piece]]) -> Iterator[Batch]:
    """A batch for each piece, cut wherever the piece was."""
    waiting = NO_MARKS  # what follows the last word cannot be placed until the next word is seen
    faults: list[Fault] = []
    blocks: tuple[Block, ...] = ()
    held: Batch | None = None  # the space after its last word may be in the next piece
    began = False
    for block, piece in pieces:
        words = len(piece.ranges[0])
        ranges = np.empty((4, words), np.int64)
        for row, offsets in zip(ranges, piece.ranges, strict=True):
            np.add(offsets, np.int64(block.offset), out=row)
        marks = Marks.concat([waiting, _anchored(block, piece, opens_text=not began)])
        marks, waiting = marks.take(marks.at < words), marks.take(marks.at >= words).shifted(-words)
        faults += sorted((f._replace(offset=f.offset + block.offset) for f in piece.faults), key=_offset)
        ready = sum(fault.offset < ranges[0, -1] for fault in faults) if words else 0
        space = np.full(words, piece.space, np.int8)
        tree = replace(piece.tree, offset=piece.tree.offset + block.offset)
        batch = Batch(
            piece.columns, col.ints(), space, ranges, piece.readings, tree=tree, blocks=(*blocks, block)
        )
        batch = _settled(batch, marks, faults[:ready], held)
        faults = faults[ready:]
        first = min([block.offset, *waiting.offset[:1], *map(_offset, faults[:1])])
        blocks = tuple(kept for kept in batch.blocks if kept.offset + len(kept.data) > first)
        if held is not None and words:
            yield held
        held = batch if held is None or words else held + batch
        began = True
    if held is not None:
        yield held + _settled(no_words(blocks), waiting, faults, held)


def _offset(fault: Fault) -> int:
    return fault.offset


def _anchored(block: Block, piece: Piece, opens_text: bool) -> Marks:
    """The piece's marks and those of its files' edges, in order, each with the word it comes before."""
    opening = [Mark(0, BREAK)] * opens_text
    closing = []
    for part in block.parts:
        if part.first and part.document:
            opening.append(Mark(part.start, OPEN, DOCUMENT, attributes.spell([("id", part.document)])))
        if part.last:
            closing.append(Mark(part.end - 1, BREAK))
            closing += [Mark(part.end - 1, CLOSE, DOCUMENT)] * bool(part.document)
    marks = Marks.merge([Marks.from_rows(opening), *piece.marks, Marks.from_rows(closing)])
    words = piece.ranges[0]
    at = np.where(marks.at < 0, np.searchsorted(words, marks.offset.astype(words.dtype)), marks.at)
    return replace(marks, at=at, offset=marks.offset + block.offset)


def _settled(batch: Batch, marks: Marks, faults: list[Fault], previous: Batch | None) -> Batch:
    follows = previous is not None and len(previous) > 0
    glued = marks.at[marks.kind == GLUE]
    batch.space[glued[glued > 0] - 1] = NO_SPACE
    if previous is not None and follows and (glued == 0).any():
        previous.space[-1] = NO_SPACE

    marks, empty = _without_empty_sentences(marks)
    edge = np.flatnonzero(marks.kind >= START)
    slot = _slots(marks, edge)
    slot[(marks.at == 0) & (slot == TRAILING) & (not follows)] = BETWEEN
    placed = _with_metadata(replace(marks, slot=slot))
    starts = col.once(marks.at[edge])
    return replace(
        batch,
        starts=starts[starts < len(batch)],
        marks=placed.take(placed.kind < GLUE).sorted(),
        faults=_placed(sorted(faults + empty, key=_offset), batch, marks.at[edge], marks.offset[edge]),
    )


def _without_empty_sentences(marks: Marks) -> tuple[Marks, list[Fault]]:
    """A start and an end with no word between them become an empty element."""
    edge = np.flatnonzero(marks.kind >= START)
    this, following = edge[:-1], edge[1:]
    empty = (
        (marks.kind[this] == START) & (marks.kind[following] == END) & (marks.at[this] == marks.at[following])
    )
    if not empty.any():
        return marks, []
    kind = marks.kind.copy()
    kind[this[empty]], kind[following[empty]] = EMPTY, BREAK
    name = col.patch(marks.name, this[empty], col.repeat(SENTENCE, int(empty.sum())))
    message = "a sentence with no words; it is kept as an empty element"
    faults = [
        Fault(offset, "empty-sentence", message, "warning") for offset in marks.offset[this[empty]].tolist()
    ]
    return replace(marks, kind=kind, name=name), faults


def _slots(marks: Marks, edge: Ints) -> Ints:
    """Marks before a sentence's end tag or after its start tag are within it."""
    at, kind = np.append(marks.at[edge], -1), np.append(marks.kind[edge], BREAK)
    is_edge = marks.kind >= START
    following = np.cumsum(is_edge.astype(np.int64)) - is_edge
    after: Mask = at[following - 1] == marks.at
    before: Mask = at[following] == marks.at
    slot = marks.slot.copy()
    free = slot == BETWEEN
    slot[free & ~after & before & (kind[following] == END)] = TRAILING
    slot[free & after & ~before & (kind[following - 1] == START)] = INSIDE
    slot[~(after | before)] = INSIDE
    return slot


def _with_metadata(marks: Marks) -> Marks:
    """The attributes of a sentence's start tag become its metadata."""
    tags = marks.take((marks.kind == START) & (col.lengths(marks.text) > 0))
    if not len(tags):
        return marks
    rows, names, values = attributes.parse_all(tags.text)
    meta = Marks.of(tags.offset[rows], META, names, values, at=tags.at[rows])
    return Marks.concat([marks, meta])


def _placed(faults: list[Fault], batch: Batch, edge_at: Ints, edge_offset: Ints) -> Faults:
    """A fault is in a sentence if there are words between the boundaries on either side of it."""
    if not faults:
        return NO_FAULTS
    offsets = col.ints([fault.offset for fault in faults])
    at = np.searchsorted(batch.ranges[0], offsets, "right")
    following = np.searchsorted(edge_offset, offsets, "right")
    around = np.concatenate([[-1], edge_at, [-2]])
    start, end = around[following], around[following + 1]
    outside = (start == end) | ((start == len(batch)) & (end < 0))
    slot = np.where(outside, BETWEEN, np.where(at == end, TRAILING, INSIDE))
    return Faults(at, slot, np.fromiter(faults, object, len(faults))).sorted()
