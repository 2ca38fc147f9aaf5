"""From words to a lattice, and from the decoder's choice to tags. Python sees each distinct word once."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..collecting import uncollected
from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints, Strings
from ..model.numbering import Numbering
from ..tagsets.idioms import Idiom
from ..transforms.idioms import IdiomFinder
from ..transforms.matching import Vocabulary
from ..transforms.tags import Tags
from .decoder import TAG, Lattice, best_path, posteriors
from .lexicon import WordList
from .method import Method
from .rules import applied
from .sample import BETWEEN_TAGS

_MOST_WORDS = 400_000  # then the cache of words starts afresh, so that memory stays flat
_ONLY = "\udcfd"  # between a word and its only tags; no text has this byte
_SURE_IDIOM = 12.0  # what an idiom with one reading gains in log probability
_POSTERIOR_BEAM = 9.0


class Probabilities(NamedTuple):
    """Rows of a word, a tag that it may have, and how probable that is."""

    word: Ints
    tag: Ints
    probability: Any


class Tagger:
    """A model at work, on one thread. Tags are numbers in `tags`."""

    def __init__(
        self,
        model: Method,
        word_list: WordList | None = None,
        idioms: Sequence[Idiom] = (),
        tags: Tags | None = None,
    ) -> None:
        self.model, self._transitions = model, model.transitions
        self._word_list = model.word_list | (word_list or {})
        self.tags = tags or Tags(None)
        self._own = col.ints([self.tags.number(tag) for tag in model.tags])
        self._numbers = {tag: number for number, tag in enumerate(model.tags) if tag}
        self.classes: Mapping[str, Sequence[str]] = {}  # names that `allowed` may use for long lists of tags
        self._finder = IdiomFinder(idioms, self.tags) if idioms else None
        self._vocabulary = Vocabulary()
        self._forget()

    def _forget(self) -> None:
        self._words = Numbering(17)
        # At twice a word's number, and one more if it opens its sentence.
        self._first, self._last = np.zeros((2, 0), np.int64)
        self._candidates, self._emissions = np.zeros((0, 4), np.int64), np.zeros(0)

    def _number(self, tag: str) -> int:
        """The model's, or a further one."""
        if tag not in self._numbers:
            self._numbers[tag] = len(self._own)
            self._own = np.append(self._own, self.tags.number(tag))
        return self._numbers[tag]

    @uncollected()
    def _learn(self, keys: Ints) -> None:
        words, allowed, listed = [], [], self._word_list
        for key in keys.tolist():
            word, _, own = self._words.values[key >> 1].partition(_ONLY)
            tags = (
                self.classes.get(own) or own.split(BETWEEN_TAGS)
                if own
                else listed.get(word) or (key & 1 and listed.get(word.lower()))
            )
            words.append(word)
            allowed.append([self._number(tag) for tag in dict.fromkeys(tags)] if tags else ())
        found, size = self.model.entries(words, keys & 1 > 0, allowed), len(self._emissions)
        self._first[keys], self._last[keys] = found.bounds[:-1] + size, found.bounds[1:] + size
        rows = np.stack(
            [found.states, self._own[found.tags], *np.zeros((2, len(found.tags)), np.int64)], axis=1
        )
        self._candidates = np.concatenate([self._candidates, rows])
        self._emissions = np.append(self._emissions, found.emissions)

    def _places(self, forms: Strings, allowed: Strings | None, opening: Ints) -> tuple[Ints, Ints]:
        keys = 2 * self._words(
            forms if allowed is None else col.otherwise(col.join(forms, _ONLY, allowed), forms)
        )
        keys[opening] += 1
        more = np.zeros(2 * len(self._words) - len(self._last), np.int64)
        self._first, self._last = np.append(self._first, more), np.append(self._last, more)
        if not (last := self._last.take(keys)).all():
            self._learn(col.encode_numbers(keys[last == 0])[1])
            last = self._last.take(keys)
        return self._first.take(keys), last

    def lattice(self, batch: Batch, allowed: Strings | None = None) -> Lattice:
        """`allowed` may give a word's only tags, joined by BETWEEN_TAGS."""
        if len(self._words) > _MOST_WORDS:
            self._forget()
        first, last = self._places(batch["form"], allowed, batch.starts)
        lattice = Lattice(batch.bounds, first, last, self._candidates, self._emissions)
        return self._with_units(batch, lattice) if self._finder else lattice

    def _with_units(self, batch: Batch, lattice: Lattice) -> Lattice:
        """Each idiom adds a linked run of ditto tags, which share the emission of the unit as one word."""
        assert self._finder
        words, rows, emissions, links = [], [], [], 1
        found = list(self._finder.occurrences(batch, np.arange(len(batch))))
        found = [(idiom, places) for idiom, places in found if idiom.units]
        if not found:
            return lattice
        phrases = col.strings([" ".join(idiom.words) for idiom, _ in found])
        first, last = self._places(
            phrases, col.strings([BETWEEN_TAGS.join(i.units) for i, _ in found]), col.ints()
        )
        for (idiom, places), low, high in zip(found, first.tolist(), last.tolist(), strict=True):
            size = len(idiom.words)
            for entry in range(low, high):
                state, tag = self._candidates[entry, :2].tolist()
                analysis = self.tags.analysis(self.tags.values[tag])
                run = [self.tags.number(analysis.spelt((size, n + 1))) for n in range(size)]
                own = np.zeros((*places.shape, 4), np.int64)
                own[..., 0], own[..., 1] = state, run
                own[:, 1:, 2] = own[:, :-1, 3] = links + np.arange(len(places) * (size - 1)).reshape(
                    -1, size - 1
                )
                links += places.size
                words.append(places.ravel())
                rows.append(own.reshape(-1, 4))
                gain = 0.0 if idiom.is_ambiguous else _SURE_IDIOM
                emissions.append(np.full(places.size, (self._emissions[entry] + gain) / size))
        return _extended(lattice, np.concatenate(words), np.concatenate(rows), np.concatenate(emissions))

    def doubting(self, batch: Batch, trust: float) -> tuple[Lattice, Ints]:
        """A lattice in which each word's present tag is a candidate, and gains `trust` in log probability.

        With it come the words whose tag had to be added.
        """
        lattice, present = self.lattice(batch), self.tags(batch["tag"])
        words, rows = col.stretches(lattice.first, lattice.last)
        lacking = np.flatnonzero(
            ~col.flagged(words[lattice.candidates[rows, TAG] == present[words]], len(batch)) & (present > 0)
        )
        opening = np.flatnonzero(col.within(lacking, batch.starts))
        own, _ = self._places(col.take(batch["form"], lacking), col.take(batch["tag"], lacking), opening)
        lattice = _extended(lattice, lacking, self._candidates[own], self._emissions[own])
        words, rows = col.stretches(lattice.first, lattice.last)
        last, candidates = np.cumsum(lattice.last - lattice.first), lattice.candidates[rows]
        emissions = lattice.emissions[rows] + trust * (candidates[:, TAG] == present[words])
        return Lattice(lattice.bounds, np.append(0, last)[:-1], last, candidates, emissions), lacking

    def best(self, lattice: Lattice, batch: Batch, allowed: Strings | None) -> Ints:
        best = lattice.candidates[best_path(lattice, self._transitions, self.model.beam), TAG]
        if not (self.model.rules and self.model.rules.contextual):
            return best
        self._vocabulary = self._vocabulary.renewed()
        mended = applied(
            self.model.rules.contextual, batch["form"], batch.bounds, best, self.tags, self._vocabulary
        )
        if allowed is not None or self._word_list:  # a word whose tags were given keeps to them
            rows = np.flatnonzero(mended != best)
            forms, listed = col.listed(col.take(batch["form"], rows)), self._word_list
            bound = np.array([form in listed or (form or "").lower() in listed for form in forms], np.bool_)
            rows = rows[bound if allowed is None else bound | col.present(allowed)[rows]]
            owner, own = col.stretches(lattice.first[rows], lattice.last[rows])
            rows = rows[~col.flagged(owner[lattice.candidates[own, TAG] == mended[rows][owner]], len(rows))]
            mended[rows] = best[rows]
        return mended

    def probabilities(self, lattice: Lattice, beam: float = _POSTERIOR_BEAM) -> Probabilities:
        found = posteriors(lattice, self._transitions, max(self.model.beam, beam))
        words, candidates = col.stretches(lattice.first, lattice.last)
        return Probabilities(words, lattice.candidates[candidates, TAG], found.probabilities)

    def tag(self, batch: Batch, allowed: Strings | None = None) -> Ints:
        return self.best(self.lattice(batch, allowed), batch, allowed)


def _extended(lattice: Lattice, words: Ints, rows: Ints, emissions: Any) -> Lattice:
    """With a further candidate for each of `words`."""
    touched = col.union(words)
    owner, old = col.stretches(lattice.first[touched], lattice.last[touched])
    owner = np.append(touched[owner], words)
    order, start = np.argsort(owner, kind="stable"), len(lattice.emissions)
    first, last = lattice.first.copy(), lattice.last.copy()
    first[touched], last[touched] = (
        start + np.searchsorted(owner[order], touched, side) for side in ("left", "right")
    )
    candidates = np.concatenate([lattice.candidates, np.concatenate([lattice.candidates[old], rows])[order]])
    scores = np.append(lattice.emissions, np.append(lattice.emissions[old], emissions)[order])
    return Lattice(lattice.bounds, first, last, candidates, scores)
