"""Counts that describe a corpus, and how hard it is to tag."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

import numpy as np

from .cores import read_ahead
from .corpus import Corpus, PathLike, Tagged
from .model import columns as col
from .model.batch import Batch
from .model.columns import Ints, Strings
from .reading import Reading, Source, opened
from .report import Report
from .shards import sharding
from .tagging.lexicon import read_word_list
from .tagging.sample import BETWEEN_TAGS, candidate_sets

if TYPE_CHECKING:
    from .training import Model


@dataclass(frozen=True)
class Statistics:
    """Shares of words and punctuation are of all tokens; unknown and ambiguous shares are of words."""

    files: int
    sentences: int
    tokens: int
    words: int
    punctuation: int
    types: int
    tags: int
    unknown: int
    ambiguous: int
    tags_per_token: float
    lexicon: str  # where the possible tags of a word were taken from
    tag_counts: dict[str, int]  # commonest first
    ambiguity_classes: dict[str, int]  # tokens, commonest first; tags are parted by spaces

    @property
    def unknown_share(self) -> float:
        return self.unknown / (self.words or 1)

    @property
    def ambiguous_share(self) -> float:
        return self.ambiguous / (self.words or 1)


class _Tally(NamedTuple):
    """How often each combination of a form, a tag and a set of candidates occurs."""

    form: Strings
    tag: Strings
    candidates: Strings  # missing for a word that has no readings listed
    times: Ints

    @classmethod
    def of(cls, batch: Batch) -> "_Tally":
        table, sets = batch.readings, col.repeat(None, len(batch))
        if len(table):  # one that lists no tag says that the lexicon did not know the word
            listed = col.flagged(table.at[table.listed], len(batch))
            sets = col.where(listed, col.otherwise(candidate_sets(batch), ""), None)
        return cls(batch["form"], batch["tag"], sets, np.ones(len(batch), np.int64)).merged()

    def merged(self) -> "_Tally":
        codes = col.encode(self.form)[0]
        for column in filter(col.filled, self[1:3]):
            codes = col.encode_numbers(codes.astype(np.int64) << 32 | col.encode(column)[0])[0]
        rows = col.firsts(codes)
        form, tag, candidates = (col.take(column, rows).packed for column in self[:3])
        return _Tally(form, tag, candidates, np.bincount(codes, self.times, len(rows)).astype(np.int64))


def _total(tallies: Iterable[_Tally]) -> _Tally:
    """It grows with the vocabulary, not with the corpus."""
    held, waiting = [_Tally(col.strings(), col.strings(), col.strings(), col.ints())], 0
    for tally in chain(tallies, [None]):
        if tally:
            held.append(tally)
            waiting += len(tally.times)
        if waiting > (max(2 * len(held[0].times), 1 << 18) if tally else 0):
            form, tag, candidates, times = zip(*held, strict=True)
            whole = _Tally(col.concat(form), col.concat(tag), col.concat(candidates), np.concatenate(times))
            held, waiting = [whole.merged()], 0
    return held[0]


class _Counting:
    state = None

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus

    def __call__(self, read: Iterator[Batch] | None, last: bool, jobs: int | None = 1) -> Iterator[Any]:
        batches = read_ahead(self._corpus.batches_of(read, report := Report()), jobs)
        yield _total(_Tally.of(batch) for batch in batches if len(batch)), report

    def all(self, jobs: int | None) -> Iterator[_Tally]:
        if plan := sharding(self._corpus.files, jobs):
            next(self._corpus.batches(), None)  # which settles what all shards must share
        whole = self._corpus.report = Report(files=len(self._corpus.inputs))
        for tally, report in plan(self) if plan else self(None, True, jobs):
            whole.add(report)
            yield tally


def _sums(codes: Ints, values: list[str], times: Ints) -> dict[str, int]:
    """Commonest first."""
    sums = Counter[str]()
    for value, count in zip(
        values, np.bincount(codes, times, len(values)).astype(np.int64).tolist(), strict=True
    ):
        if value and count:
            sums[value] += count
    return dict(sorted(sums.items(), key=lambda item: (-item[1], item[0])))


def _tags_met(words: Ints, count: int, tags: Strings) -> Strings:
    """For each of so many words, the tags that it has."""
    rows = np.flatnonzero(col.present(tags))
    rows = rows[np.argsort(words[rows], kind="stable")]
    return col.join_groups(col.take(tags, rows), words[rows], count, BETWEEN_TAGS)


def stats(
    source: Source | Tagged,
    *,
    model: "PathLike | Model | None" = None,
    lexicon: PathLike | None = None,
    **reading: Unpack[Reading],
) -> Statistics:
    """A word's possible tags are its candidates, else those in `lexicon` or `model`, else those it has here."""
    corpus, known = opened(source, **reading), read_word_list(lexicon) if lexicon else None
    if model and known is None:
        from .training import load_model

        method = load_model(model).method
        known = {form: tuple(method.tags[tag] for tag in own) for form, own in method.lexicon.by_form.items()}
    tally = _total(_Counting(corpus).all(reading.get("jobs")))
    words, forms = col.encode(tally.form)
    if known is None:
        usual = _tags_met(words, len(forms), tally.tag)
    else:
        usual = col.strings([BETWEEN_TAGS.join(known.get(form, ())) for form in col.listed(forms)])
    # A set may be long and have many rows, so rows get only its number.
    (own, listed), (other, others) = col.distinct(tally.candidates), col.distinct(usual)
    codes = np.where(col.present(tally.candidates), own, other[words] + len(listed))
    possible = [sorted({*(text or "").split(BETWEEN_TAGS)} - {""}) for text in (*listed, *others)]
    sizes = col.ints([len(tags) for tags in possible])[codes]
    classes = [" ".join(tags) * (len(tags) > 1) for tags in possible]
    as_words = tally.times * col.alphanumeric(forms)[words]
    report, tag_counts = corpus.report, _sums(*col.distinct(tally.tag), tally.times)
    return Statistics(
        files=report.files,
        sentences=report.sentences,
        tokens=report.tokens,
        words=int(as_words.sum()),
        punctuation=report.tokens - int(as_words.sum()),
        types=len(forms),
        tags=len(tag_counts),
        unknown=int(as_words[sizes == 0].sum()),
        ambiguous=int(as_words[sizes > 1].sum()),
        tags_per_token=int(tally.times @ np.maximum(sizes, 1)) / (report.tokens or 1),
        lexicon="candidates"
        if col.filled(tally.candidates)
        else "this corpus"
        if known is None
        else "the lexicon",
        tag_counts=tag_counts,
        ambiguity_classes=_sums(codes, classes, tally.times),
    )
