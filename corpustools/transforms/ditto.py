"""A multiword unit as ditto tags, as a bare span, or as one word, and the way from each to the others."""

from dataclasses import replace

import numpy as np

from ..model import columns as col
from ..model.batch import NO_SPACE, Batch
from ..model.columns import Ints, Mask, Strings
from ..model.marks import RANGE
from ..report import Report
from . import units as unit
from .tags import Tags
from .units import LONGEST, Units

_ALWAYS_JOINED = ("form", "lemma")  # other columns are joined only where the words differ


class Ditto:
    """With no mode the tags stay as they are. `spans` says whether the target can hold any."""

    def __init__(self, tags: Tags, mode: str | None, spans: bool, report: Report) -> None:
        self._tags, self._mode, self._spans, self._report = tags, mode, spans, report

    def __call__(self, batch: Batch) -> Batch:
        tags, changed = self._tags, self._report.changed
        if self._mode == "keep":
            batch = self._split(batch)
        if self._mode in ("keep", "merge"):
            batch = self._numbered(batch)
        numbers = tags(batch["tag"])
        runs, broken = unit.ditto_runs(batch, tags, numbers)
        message = "this ditto tag is not part of a whole run; it is in no unit"
        self._report.warn(batch, broken, "broken-ditto-run", message)
        if self._mode == "strip":
            rows = runs.words()[1]
            batch = batch.with_tags(rows, tags.column(tags.plain(numbers[rows])))
            changed["units stripped of their digits"] += len(runs.start)
        if self._spans or self._mode == "strip":
            batch = unit.with_spans(batch, runs, tags.column(tags.stems(numbers[runs.start])))
        else:
            batch = unit.without_spans(batch, runs)
        return self._merged(batch, runs, numbers) if self._mode == "merge" else batch

    def _numbered(self, batch: Batch) -> Batch:
        """Ditto tags for spans. The words' own tags must be the unit's, or they would be lost."""
        tags, (spans, labels) = self._tags, unit.spans(batch)
        numbers = tags(batch["tag"])
        bare = np.flatnonzero((spans.end > spans.start) & ~spans.having(tags.dittos(numbers) > 0))
        spans, named = spans.take(bare), tags(col.take(labels, bare))
        owner, rows = spans.words()
        word = ~tags.are_markup(numbers[rows])
        owner, rows = owner[word], rows[word]
        stem = np.where(named > 0, named, tags.stems(numbers[spans.start]))
        size = np.bincount(owner, minlength=len(bare))
        fits = (size > 1) & (size <= LONGEST) & ~_cross_sentences(batch, spans)
        fits &= tags.which("known", lambda tag: tags.tagset and tag + "21" in tags.tagset, stem)
        fits[owner[(tags.stems(numbers[rows]) != stem[owner]) | (np.bincount(rows)[rows] > 1)]] = False
        message = f"this unit gets no ditto tags: it needs 2 to {LONGEST} words with one tag, in one sentence"
        self._report.warn(batch, spans.start[~fits], "unnumbered-unit", message)
        self._report.changed["units given ditto tags"] += int(fits.sum())
        kept = fits[owner]
        return with_digits(batch, tags, owner[kept], rows[kept], numbers[rows[kept]])

    def _merged(self, batch: Batch, runs: Units, numbers: Ints) -> Batch:
        plain = self._tags.plain(numbers)
        safe = self._mergeable(batch, runs, plain)
        message = "this unit cannot be made one word without loss; it stays as it is"
        self._report.warn(batch, runs.start[~safe], "unmerged-unit", message)
        runs = runs.take(safe)
        self._report.changed["units merged"] += len(runs.start)
        batch, (owner, rows) = unit.without_spans(batch, runs), runs.words()
        columns = dict(batch.columns)
        for name, column in batch.columns.items():
            values, first = col.take(column, rows), col.take(column, runs.start)
            varied = col.flagged(owner[~col.same(values, col.take(first, owner))], len(first))
            joined = col.join_groups(values, owner, len(first), " ")
            wanted = (varied | (name in _ALWAYS_JOINED)) & col.present(first)
            columns[name] = col.patch(column, runs.start, col.where(wanted, joined, first))
        if len(rows):
            columns["tag"] = col.patch(batch["tag"], runs.start, self._tags.column(plain[runs.start]))
        space = batch.space.copy()
        space[runs.start] = space[runs.end - 1]
        keep = ~runs.covering(len(batch)) | col.flagged(runs.start, len(batch))
        return replace(batch, columns=columns, space=space).keep_words(keep)

    def _mergeable(self, batch: Batch, runs: Units, plain: Ints) -> Mask:
        count = len(batch)
        parted = np.zeros(count + 1, np.bool_)  # something comes between this word and the one before
        parted[1:count] = (plain[1:] != plain[:-1]) | (batch.space[:-1] == NO_SPACE)
        parted[batch.marks.at] = parted[batch.tree.at] = True
        unsafe = _bound(batch) | (col.lengths(batch["form"]) == 0)
        for column in batch.columns.values():
            unsafe[col.rows_with(column, " ")] = True
            parted[1:count] |= np.diff(col.absent(column))
        return ~runs.having(unsafe) & ~Units(runs.start + 1, runs.end).having(parted)

    def _split(self, batch: Batch) -> Batch:
        """A word with spaces in it becomes a span of words."""
        tags, form = self._tags, batch["form"]
        rows = col.rows_with(form, " ")
        numbers = tags(col.take(batch["tag"], rows))
        whole = tags.which(
            "known", lambda tag: tags.tagset and tag + "21" in tags.tagset, tags.stems(numbers)
        )
        rows = rows[whole & ~tags.are_markup(numbers) & (tags.dittos(numbers) == 0)]
        safe = col.matches(col.take(form, rows), f"^[^ ]+( [^ ]+){{1,{LONGEST - 1}}}$") & ~_bound(batch)[rows]
        self._report.warn(batch, rows[~safe], "unsplit-unit", "this word cannot be split without loss")
        if not len(rows := rows[safe]):
            return batch
        size = np.diff(col.split(col.take(form, rows), " ")[1])
        times = np.ones(len(batch), np.intp)
        times[rows] = size
        start = (np.cumsum(times) - times)[rows]
        parts, longer = Units(start, start + size), batch.repeat_words(times)
        columns = {
            name: _dealt(column, parts, col.take(batch[name], rows))
            for name, column in longer.columns.items()
        }
        self._report.changed["words split"] += len(rows)
        stems = tags.column(tags.stems(tags(col.take(batch["tag"], rows))))
        return unit.with_spans(replace(longer, columns=columns), parts, stems)


def with_digits(batch: Batch, tags: Tags, owner: Ints, rows: Ints, numbers: Ints) -> Batch:
    """Give the words `rows` the tags `numbers`, numbered within the units `owner`."""
    size, position = np.bincount(owner)[owner], np.arange(len(owner)) - np.searchsorted(owner, owner) + 1
    keys, codes = np.unique(100 * numbers + 10 * size + position, return_inverse=True)
    spelt = [tags.analysis(tags.values[key // 100]).spelt(divmod(key % 100, 10)) for key in keys.tolist()]
    return batch.with_tags(rows, col.take(col.strings(spelt), codes))


def _cross_sentences(batch: Batch, units: Units) -> Mask:
    return np.searchsorted(batch.starts, units.start, "right") < np.searchsorted(batch.starts, units.end)


def _bound(batch: Batch) -> Mask:
    """The words that other layers refer to, so that their number must not change."""
    ranges = batch.marks.pairs(RANGE)
    headed = col.present(batch["head"]) | col.present(batch["deps"])
    if headed.any():
        headed = np.repeat(np.logical_or.reduceat(headed, batch.bounds[:-1]), np.diff(batch.bounds))
    listed = col.flagged(batch.readings.at, len(batch))
    return headed | listed | Units(ranges.start, ranges.end).covering(len(batch))


def _dealt(column: Strings, parts: Units, values: Strings) -> Strings:
    """Where a value has a piece for each word of its unit, give each word its piece."""
    pieces, bounds = col.split(values, " ")
    fits = np.flatnonzero(np.diff(bounds) == parts.end - parts.start)
    return col.patch(
        column,
        parts.take(fits).words()[1],
        col.take(pieces, col.stretches(bounds[fits], bounds[fits + 1])[1]),
    )
