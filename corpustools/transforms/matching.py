"""The one matcher of token sequences. It asks its questions of many positions at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np

from ..model import columns as col
from ..model.columns import Ints, Mask, Strings
from ..model.numbering import Numbering, Register
from ..tagsets.conditions import Condition, Context, TagTest
from ..tagsets.patterns import Pattern

_MOST_WORDS = 300_000  # beyond this the vocabulary starts afresh, so that memory stays flat


class Vocabulary:
    """The forms and lemmas met so far, and their spellings in lower case."""

    def __init__(self) -> None:
        self.words, self.folded = Numbering(17), Register("")
        self._lists: dict[frozenset[str], Ints] = {}

    def renewed(self) -> "Vocabulary":
        return self if len(self.words) < _MOST_WORDS else Vocabulary()

    def fold(self, words: Ints) -> Ints:
        return self.words.facts("folded", lambda word: self.folded.number(word.lower()), words)

    def among(self, words: Ints, listed: frozenset[str]) -> Mask:
        if listed not in self._lists:
            self._lists[listed] = np.sort(col.ints([self.folded.number(word) for word in listed]))
        numbers = self._lists[listed]
        if len(numbers) == 1:
            return self.fold(words) == numbers[0]
        return col.flagged(numbers, int(numbers.max(initial=0)) + 2).take(self.fold(words), mode="clip")

    def matching(self, words: Ints, pattern: Pattern) -> Mask:
        return self.words.which(pattern, pattern.fullmatch, words)


class Text:
    """Tokens in sentences. `tag_fits` tells, for a test and some tokens, whose tags pass it."""

    def __init__(
        self,
        layers: Callable[[str], Strings],
        bounds: Ints,
        vocabulary: Vocabulary,
        tag_fits: Callable[[TagTest, Ints], Mask],
    ) -> None:
        self._layers, self._bounds, self.vocabulary, self.tag_fits = layers, bounds, vocabulary, tag_fits
        self._numbers: dict[str, tuple[Strings, Ints]] = {}

    def words(self, layer: str, rows: Ints) -> Ints:
        """The numbers of some forms or lemmas. Only those that are asked for are looked up."""
        if layer not in self._numbers:
            self._numbers[layer] = self._layers(layer), np.full(self._bounds[-1], -1)
        column, numbers = self._numbers[layer]
        found = numbers.take(rows)
        if found.min(initial=0) < 0:
            new = rows.compress(found < 0)
            numbers[new] = self.vocabulary.words(col.take(column, new)) if col.filled(column) else 0
            found = numbers.take(rows)
        return found

    def _tests(self, condition: Condition) -> Iterable[Callable[[Ints], Mask]]:
        among, matching = self.vocabulary.among, self.vocabulary.matching
        if test := condition.tag:
            yield lambda rows: self.tag_fits(test, rows)
        for name, listed in condition.listed.items():
            layers = ("form", "lemma") if name == "word" else (name,)
            yield lambda rows: np.logical_or.reduce([among(self.words(n, rows), listed) for n in layers])  # noqa: B023
        for name, pattern in condition.patterns.items():
            yield lambda rows: matching(self.words(name, rows), pattern)  # noqa: B023
        if unless := condition.unless:
            yield lambda rows: ~col.flagged(self.passing(unless, rows), len(rows))

    def passing(self, condition: Condition, rows: Ints) -> Ints:
        """The indexes into `rows` of the tokens that meet the condition."""
        kept = np.arange(len(rows))
        for test in self._tests(condition):
            if len(kept):
                kept = kept.compress(test(rows if len(kept) == len(rows) else rows.take(kept)))
        return kept

    @cached_property
    def _first_and_last(self) -> dict[int, Mask]:
        """For each direction, the tokens that have no neighbour that way."""
        bounds, size = self._bounds, int(self._bounds[-1]) + 1
        return {-1: col.flagged(bounds[:-1], size), 1: col.flagged(bounds[1:] - 1, size)}

    def beside(self, sequence: Sequence[Condition], rows: Ints, step: int) -> Ints:
        """The indexes into `rows` of the tokens that have `sequence` after (1) or before (-1) them."""
        owner, stops = np.arange(len(rows)), self._first_and_last[step]
        for condition in sequence[::step]:
            if condition.edge:
                owner, rows = owner.compress(stops.take(rows)), rows.compress(stops.take(rows))
                continue
            least, most = condition.repeat
            reached = [(owner, rows)]
            for _ in range(most):
                within = np.flatnonzero(~stops.take(rows))
                kept = within.take(self.passing(condition, rows.take(within) + step))
                owner, rows = owner.take(kept), rows.take(kept) + step
                reached.append((owner, rows))
            if most > least:
                pairs = col.union(*(owner * len(stops) + rows for owner, rows in reached[least:]))
                owner, rows = np.divmod(pairs, len(stops))
        return col.once(owner)

    def surrounded(self, context: Context, rows: Ints) -> Ints:
        """The indexes into `rows` of the tokens whose neighbours fit."""
        kept = np.arange(len(rows))
        for sequence, step in ((context.before, -1), (context.after, 1)):
            if sequence and len(kept):
                kept = kept.take(self.beside(sequence, rows.take(kept), step))
        return kept

    def find(self, context: Context, rows: Ints) -> Ints:
        """Those of `rows` at which the whole context holds."""
        rows = rows.take(self.passing(context.token, rows))
        return rows.take(self.surrounded(context, rows))
