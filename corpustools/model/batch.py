"""A corpus is a stream of batches: runs of whole sentences, held as columns."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from . import columns as col
from .columns import Ints, Mask, Strings
from .faults import NO_FAULTS, Faults
from .marks import CLOSE, EMPTY, MARKUP, NO_MARKS, OPEN, SPANS, Marks
from .readings import NO_READINGS, PARTS, Readings
from .source import Block, Place
from .table import BETWEEN, Interleaved

UNKNOWN, SPACE, NO_SPACE = range(3)
KNOWN_COLUMNS = (
    *("form", "tag", "lemma", "upos", "msd", "xpos", "superseded"),
    *("head", "deprel", "deps", "misc", "class", "locator"),
)
LONG_SENTENCE = 100_000  # words; a longer one continues in the next batch


def in_order(names: Iterable[str]) -> list[str]:
    """Column names in an order that does not depend on which of them a batch met first."""

    def rank(name: str) -> tuple[int, str, str]:
        known = KNOWN_COLUMNS.index(name) if name in KNOWN_COLUMNS else len(KNOWN_COLUMNS)
        return known, re.sub(r"\d+", lambda digits: digits[0].zfill(9), name), name

    return sorted(names, key=rank)


@dataclass(frozen=True)
class Batch:
    columns: dict[str, Strings]  # `form` always; a column that is absent is empty
    starts: Ints  # the words that start a sentence
    space: Ints  # after each word: UNKNOWN, SPACE or NO_SPACE
    ranges: Ints  # four rows of source offsets: where each form starts and ends, then each tag
    readings: Readings = NO_READINGS
    marks: Marks = NO_MARKS
    tree: Marks = NO_MARKS
    faults: Faults = NO_FAULTS
    blocks: tuple[Block, ...] = ()
    continues: bool = False  # the last sentence goes on in the next batch

    def __len__(self) -> int:
        return len(self.space)

    def __getitem__(self, name: str) -> Strings:
        return self.columns[name] if name in self.columns else col.repeat(None, len(self))

    @property
    def continued(self) -> bool:
        """Whether the first sentence began in an earlier batch."""
        return len(self) > 0 and not (len(self.starts) and self.starts[0] == 0)

    @cached_property
    def bounds(self) -> Ints:
        """Sentence `i`, or the part of it that is here, runs from `bounds[i]` up to `bounds[i + 1]`."""
        return np.concatenate([col.ints([0] * self.continued), self.starts, [len(self)]])

    @property
    def ends(self) -> Ints:
        """The positions at which a sentence ends."""
        return self.bounds[1 : -1 if self.continues else None]

    @property
    def start(self) -> int:
        """The source offset of the first thing that it holds, or 0."""
        firsts = [*self.ranges[0, :1], *self.marks.offset[:1], *self.tree.offset[:1]]
        return int(min([*firsts, *(fault.offset for fault in self.faults.fault[:1])], default=0))

    def filled_columns(self) -> list[str]:
        return in_order(name for name, column in self.columns.items() if col.filled(column))

    def sentence_of(self, table: Interleaved) -> Ints:
        """The sentence that each row goes with. What follows the last sentence goes with that."""
        return np.maximum(np.searchsorted(self.bounds[:-1], table.word, "right") - 1, 0)

    def block_at(self, offset: int) -> Block | None:
        return next((block for block in self.blocks if 0 <= offset - block.offset < len(block.data)), None)

    def place(self, offset: int) -> Place | None:
        block = self.block_at(offset)
        return block.place(offset - block.offset) if block else None

    def plain_readings(self, words: Ints) -> Readings:
        """A chosen reading for each of `words`, made from the columns."""
        lemma, msd, tag = (
            self[part] if len(words) == len(self) else col.take(self[part], words) for part in PARTS
        )
        return Readings.of(
            words, lemma, msd, tag, np.ones(len(words), np.bool_), np.zeros(len(words), np.bool_)
        )

    def all_readings(self) -> Readings:
        """The readings, with a plain one for each word that has none."""
        plain = self.plain_readings(np.flatnonzero(~col.flagged(self.readings.at, len(self))))
        return Readings.concat([self.readings, plain]).sorted() if len(self.readings) else plain

    def with_current_readings(self) -> "Batch":
        """Where a column no longer agrees with the reading that it came from, the column is right."""
        readings = self.readings
        if not len(readings):
            return self
        was = readings.columns(len(self))
        stale = ~col.same(was["tag"], self["tag"])
        for part in ("lemma", "msd"):
            stale |= ~col.same(was[part], self[part]) & col.present(self[part])
        tagged = col.present(self["tag"])
        kept = replace(readings, chosen=readings.chosen & ~stale[readings.at])
        kept = kept.take(~stale[kept.at] | (kept.listed & tagged[kept.at]))
        added = self.plain_readings(np.flatnonzero(stale & col.flagged(kept.at, len(self))))
        return replace(self, readings=Readings.concat([added, kept]).sorted())

    def __add__(self, other: "Batch") -> "Batch":
        words = len(self)
        return Batch(
            {name: col.concat([self[name], other[name]]) for name in self.columns | other.columns},
            np.concatenate([self.starts, other.starts + words]),
            np.concatenate([self.space, other.space]),
            np.concatenate([self.ranges, other.ranges], axis=1),
            Readings.concat([self.readings, other.readings.shifted(words)]),
            Marks.concat([self.marks, other.marks.shifted(words)]),
            Marks.concat([self.tree, other.tree.shifted(words)]),
            Faults.concat([self.faults, other.faults.shifted(words)]),
            tuple({block.offset: block for block in self.blocks + other.blocks}.values()),
        )

    def split(self, word: int) -> tuple["Batch", "Batch"]:
        sentence = int(np.searchsorted(self.starts, word))
        readings, marks, tree = self.readings.split(word), self.marks.split(word), self.tree.split(word)
        faults = self.faults.split(word)
        first = min([self.ranges[0, word], *marks[1].offset[:1], *(f.offset for f in faults[1].fault[:1])])
        tail = Batch(
            {name: column[word:] for name, column in self.columns.items()},
            self.starts[sentence:] - word,
            self.space[word:],
            self.ranges[:, word:],
            *(readings[1], marks[1], tree[1], faults[1]),
            tuple(block for block in self.blocks if block.offset + len(block.data) > first),
        )
        head = Batch(
            {name: column[:word] for name, column in self.columns.items()},
            self.starts[:sentence],
            self.space[:word],
            self.ranges[:, :word],
            *(readings[0], marks[0], tree[0], faults[0]),
            self.blocks,
            tail.continued,
        )
        return head, tail

    def keep_words(self, keep: Mask) -> "Batch":
        """Drop words. Marks stay where they were, so remove those that depend on the words first."""
        before, rows = np.concatenate([[0], np.cumsum(keep)]), np.flatnonzero(keep)
        return self._moved(rows, before, self.readings.take(keep[self.readings.at]))

    def _moved(self, rows: Ints, before: Ints, readings: Readings) -> "Batch":
        starts = col.once(before[self.starts])
        return replace(
            self,
            columns={name: col.take(column, rows) for name, column in self.columns.items()},
            starts=starts[starts < len(rows)],
            space=self.space[rows],
            ranges=self.ranges[:, rows],
            readings=replace(readings, at=before[readings.at]),
            marks=replace(self.marks, at=before[self.marks.at]),
            tree=replace(self.tree, at=before[self.tree.at]),
            faults=replace(self.faults, at=before[self.faults.at]),
        )

    def repeat_words(self, times: Ints) -> "Batch":
        """Have each word so many `times`, at least once, with a space between the copies."""
        before, rows = np.concatenate([[0], np.cumsum(times)]), np.repeat(np.arange(len(self)), times)
        space = self.space[rows]
        space[(space == NO_SPACE) & ~col.flagged(before[1:] - 1, len(rows))] = SPACE
        return replace(self._moved(rows, before, self.readings), space=space)

    def with_tags(self, rows: Ints, tags: Strings) -> "Batch":
        if not len(rows):
            return self
        columns = self.columns | {"tag": col.patch(self["tag"], rows, tags)}
        return replace(self, columns=columns).with_current_readings()

    def drop_sentences(self, drop: Mask) -> "Batch":
        """Drop sentences with all that is theirs. Regions stay, since they may reach further."""
        marks, gone = self.marks, drop[self.sentence_of(self.marks)]
        stays = np.isin(marks.kind, (OPEN, CLOSE, EMPTY, MARKUP)) & ~marks.regions(SPANS)
        marks = replace(marks, slot=np.where(gone, BETWEEN, marks.slot)).take(stays | ~gone)
        tree = self.tree.take(~drop[self.sentence_of(self.tree)] | ~self.tree.in_sentence)
        return replace(self, marks=marks, tree=tree).keep_words(np.repeat(~drop, np.diff(self.bounds)))


def no_words(blocks: tuple[Block, ...] = ()) -> Batch:
    return Batch(
        {"form": col.strings()}, col.ints(), np.zeros(0, np.int8), np.zeros((4, 0), np.int64), blocks=blocks
    )


def whole_sentences(pieces: Iterable[Batch]) -> Iterator[Batch]:
    """Cut a stream anew, at sentence starts. Where a long sentence is cut depends on the text alone."""
    held: Batch | None = None
    for piece in pieces:
        if held is not None and not piece.continued and _whole(held) and _whole(piece):
            yield held  # joining it to the next would only copy both
            held = None
        joined = held is not None
        held = piece if held is None else held + piece
        while cut := _next_cut(held, joined):
            batch, held = held.split(cut)
            yield batch
    if held is not None:
        yield held


def _whole(batch: Batch) -> bool:
    return len(batch) > 0 and all(t.lies_within(len(batch)) for t in (batch.marks, batch.tree, batch.faults))


def _next_cut(batch: Batch, before_last: bool) -> int:
    """Within the first overlong sentence, or else before the last sentence."""
    bounds = batch.bounds
    long = np.flatnonzero(np.diff(bounds) > 2 * LONG_SENTENCE)
    if not len(long):
        return int(bounds[-2]) if before_last and len(bounds) > 1 else 0
    cut = int(bounds[long[0]]) + LONG_SENTENCE
    covering = [span.start for span in batch.marks.spans() if span.start < cut <= span.end]
    return min(covering) if covering and min(covering) > bounds[long[0]] else cut
