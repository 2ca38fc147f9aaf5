"""Multiword units: finding them as runs of ditto tags or as spans, and marking them as spans."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..model import attributes
from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints, Mask, Strings
from ..model.marks import CLOSE, OPEN, UNIT, Marks
from ..model.table import INSIDE, TRAILING
from .tags import Tags

LONGEST = 9  # words; the length is one digit


class Units(NamedTuple):
    """Each runs from the word `start` up to `end`, and may have markup tokens within it."""

    start: Ints
    end: Ints

    def take(self, chosen: Ints) -> "Units":
        return Units(self.start[chosen], self.end[chosen])

    def words(self) -> tuple[Ints, Ints]:
        """The number of its unit, and the word."""
        return col.stretches(self.start, self.end)

    def covering(self, count: int) -> Mask:
        return col.flagged(self.words()[1], count)

    def having(self, flags: Mask) -> Mask:
        """Which units have a flagged word."""
        before = np.concatenate([[0], np.cumsum(flags)])
        return before[self.end] > before[self.start]


def ditto_runs(batch: Batch, tags: Tags, numbers: Ints) -> tuple[Units, Ints]:
    """The whole runs, and the words that have ditto tags but are in none."""
    digits = tags.dittos(numbers)
    rows = np.flatnonzero(digits)
    (length, position), stem = np.divmod(digits[rows], 10), tags.stems(numbers[rows])
    rank = np.cumsum(~tags.are_markup(numbers))[rows]
    follows = np.zeros(len(rows), np.bool_)
    follows[1:] = (np.diff(rank) == 1) & (np.diff(digits[rows]) == 1) & (np.diff(stem) == 0)
    follows[1:] &= np.diff(np.searchsorted(batch.starts, rows, "right")) == 0
    first = np.flatnonzero(~follows)
    size = np.diff(first, append=len(rows))
    whole = (position[first] == 1) & (size == length[first])
    return Units(rows[first[whole]], rows[(first + size - 1)[whole]] + 1), rows[np.repeat(~whole, size)]


def spans(batch: Batch) -> tuple[Units, Strings]:
    """The units that are marked as spans, and the tag of each where it has one."""
    start, end, text, _ = batch.marks.pairs(UNIT)
    return Units(start, end), col.per_value(text, lambda text: dict(attributes.parse(text)).get("tag"))


def with_spans(batch: Batch, units: Units, tag: Strings) -> Batch:
    """Mark those of `units` that are not marked already."""
    known, width = spans(batch)[0], len(batch) + 1
    new = np.flatnonzero(~np.isin(units.start * width + units.end, known.start * width + known.end))
    if not len(new):
        return batch
    start, end = units.take(new)
    text = col.otherwise(attributes.spell_all("tag", col.take(tag, new)), "")
    slot = np.where(col.within(end, batch.bounds), TRAILING, INSIDE)
    opens = Marks.of(batch.ranges[0, start], OPEN, UNIT, text, INSIDE, start)
    closes = Marks.of(batch.ranges[1, end - 1], CLOSE, UNIT, "", slot, end)
    return replace(batch, marks=Marks.concat([closes, batch.marks, opens]).sorted())


def without_spans(batch: Batch, units: Units) -> Batch:
    """Unmark units that something else now tells of, unless the span says more than a tag."""
    marks = batch.marks
    rows = np.flatnonzero(marks.regions([UNIT]))
    own = marks.take(rows)
    pair = (own.kind[:-1] == OPEN) & (own.kind[1:] == CLOSE)
    pair &= col.matches(own.text, '^( tag="[^"]*")?$')[:-1]
    width = len(batch) + 1
    pair &= np.isin(own.at[:-1] * width + own.at[1:], units.start * width + units.end)
    gone = np.concatenate([rows[:-1][pair], rows[1:][pair]])
    return replace(batch, marks=marks.take(~col.flagged(gone, len(marks))))
