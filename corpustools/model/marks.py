"""Marks: all that stands between the words, from regions and comments to the brackets of a tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

import numpy as np

from . import columns as col
from .columns import Ints, Mask, Strings
from .table import BETWEEN, Interleaved

OPEN = 0  # a region, span or constituent starts; the text is its attributes
CLOSE = 1
EMPTY = 2  # an element with no content, such as a page break
META = 3  # a name and value that describe the next sentence
COMMENT = 4
MARKUP = 5  # well-formed XML that only needs keeping: a header, untokenized text
NONWORD = 6  # a trace or an empty node
SPELLING = 7  # how the next word was escaped in its tree
KIND_NAMES = ("open", "close", "empty", "meta", "comment", "markup", "nonword", "spelling")

# Only readers use these: assembly turns them into sentences and spacing.
GLUE = 8
START = 9
END = 10
BREAK = 11  # a sentence boundary with no markup of its own

DOCUMENT, PARAGRAPH, SENTENCE = "text", "p", "s"
DOCUMENTS = (DOCUMENT, "doc")
RANGE, CHUNK, UNIT = "mwt", "np_chunk", "mw"
SPANS = (RANGE, CHUNK, UNIT)


class Mark(NamedTuple):
    offset: int
    kind: int
    name: str = ""
    text: str = ""
    slot: int = BETWEEN
    at: int = -1


class Span(NamedTuple):
    """The words from `start` up to `end`, taken together."""

    start: int
    end: int
    name: str
    attributes: str


class Pairs(NamedTuple):
    """Spans as columns."""

    start: Ints
    end: Ints
    text: Strings
    opened: int  # counting those that do not close


@dataclass(frozen=True)
class Marks(Interleaved):
    """Regions are pairs of marks, so they may cross each other, sentences and batches."""

    kind: Ints
    name: Strings
    text: Strings
    offset: Ints

    @classmethod
    def of(
        cls,
        offset: Ints,
        kind: Ints | int,
        name: Strings | str = "",
        text: Strings | str = "",
        slot: Ints | int = BETWEEN,
        at: Ints | int = -1,
    ) -> "Marks":
        """Marks at the given source offsets. Assembly works out `at` where it is left out."""
        count = len(offset)
        return cls(
            np.full(count, at, np.int64),
            np.full(count, slot, np.int8),
            np.full(count, kind, np.int8),
            col.repeat(name, count) if isinstance(name, str) else name,
            col.repeat(text, count) if isinstance(text, str) else text,
            offset.astype(np.int64),
        )

    @classmethod
    def from_rows(cls, rows: Sequence[Mark]) -> "Marks":
        if not rows:
            return NO_MARKS
        offset, kind, name, text, slot, at = zip(*rows, strict=True)
        names, texts = col.strings(name), col.strings(text)
        return cls.of(col.ints(offset), col.ints(kind), names, texts, col.ints(slot), col.ints(at))

    @classmethod
    def merge(cls, groups: Sequence["Marks"]) -> "Marks":
        """Put groups of marks in source order; where they tie, in the order given."""
        marks = cls.concat(groups)
        return marks.take(np.argsort(marks.offset, kind="stable"))

    def rows(self) -> Iterator[tuple[int, int, int, str, str]]:
        """Each mark's `at`, slot, kind, name and text."""
        numbers = (self.at.tolist(), self.slot.tolist(), self.kind.tolist())
        return zip(*numbers, col.listed(self.name), col.listed(self.text), strict=True)

    def regions(self, names: Sequence[str]) -> Mask:
        """Which marks open or close a region with one of these names."""
        return (self.kind <= CLOSE) & col.among(self.name, names)

    def pairs(self, name: str) -> Pairs:
        """The regions of this name that both open and close here, in the order in which they open."""
        marks = self.take(self.regions([name]))
        opens = marks.kind == OPEN
        # An end follows its start directly among the marks of their depth.
        depth = np.cumsum(2 * opens.astype(np.int32) - 1) - opens
        order = np.argsort(depth, kind="stable")
        paired = np.flatnonzero(opens[order[:-1]] & ~opens[order[1:]] & (np.diff(depth[order]) == 0))
        paired = paired[np.argsort(order[paired], kind="stable")]
        first, second = order[paired], order[paired + 1]
        return Pairs(marks.at[first], marks.at[second], col.take(marks.text, first), int(opens.sum()))

    def spans(self, names: Sequence[str] = SPANS) -> list[Span]:
        found: list[Span] = []
        for name in names:
            start, end, text, _ = self.pairs(name)
            found += map(Span, start.tolist(), end.tolist(), repeat(name), col.listed(text))
        return sorted(found)


NO_MARKS = Marks.of(col.ints(), OPEN)
