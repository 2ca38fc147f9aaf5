"""Files as a stream of passages, and parsing those one after another."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from . import formats
from .collecting import uncollected
from .errors import CorpusError
from .files import blocks
from .files.inputs import Input
from .formats.common.base import Dialect, Piece, Reader
from .model.faults import Fault
from .model.source import Block


class Passage(NamedTuple):
    block: Block
    faults: list[Fault]  # of decoding
    dialect: Dialect
    piece: Piece | None = None  # of a format that is not text, and so reads itself


def reader_for(dialect: Dialect) -> Reader[Any]:
    make = formats.family_of(dialect.name).reader
    assert make
    return make(dialect)


def passages(
    texts: Sequence[tuple[Input, Dialect]], named: bool, failed: Callable[[CorpusError], None] | None
) -> Iterator[Passage]:
    """With `named`, each file is a document unless it has its own."""
    # Freeing one large array makes glibc keep memory between batches, not fetch it anew for each.
    np.empty(30 << 20, np.uint8)
    offset = 0
    for dialect, group in groupby(texts, lambda text: text[1]):
        if pieces := formats.family_of(dialect.name).pieces:
            for source, _ in group:
                for block, piece in pieces(source, source.name if named else None, offset):
                    offset = block.offset + len(block.data)
                    yield Passage(block, [], dialect, piece)
            continue
        reader = reader_for(dialect)
        own = (
            blocks.Text(s, d.skip, s.name if named and not d.documents else None, failed) for s, d in group
        )
        for block, faults in blocks.blocks(own, reader.cut, blocks.BLOCK_BYTES * reader.wordiness, offset):
            offset = block.offset + len(block.data)
            yield Passage(block, faults, dialect)


class Parser:
    """Holds all that reading carries from one passage to the next."""

    def __init__(self, tag_layer: str) -> None:
        self._tag_layer = tag_layer
        self._dialect: Dialect | None = None
        self._reader: Reader[Any] | None = None

    def __call__(self, passage: Passage) -> tuple[Block, Piece]:
        block, faults, dialect, piece = passage
        if dialect != self._dialect:
            self._dialect, self._reader = dialect, None
        if piece:
            return block, piece
        reader = self._reader = self._reader or reader_for(dialect)
        reader.tag_layer = self._tag_layer
        with uncollected():
            piece = reader.read(block)
        piece.faults[:0] = faults
        if self._tag_layer != "tag" and not reader.places_any_layer:
            piece.ranges = (*piece.ranges[:2], piece.ranges[0], piece.ranges[0])
        return block, piece
