"""The default method: a trigram HMM after Brants (2000), with states of their own for frequent words."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np

from ..model import columns as col
from ..model.columns import Ints, Mask
from ..tagsets.tagset import Tagset
from .guesser import Guesser, likely_tags, train_guesser
from .lexicon import Lexicon, counted
from .method import (
    Entries,
    Method,
    basics,
    flattened,
    require,
    require_groups,
    require_numbers,
    require_weights,
)
from .sample import Sample
from .structure import Structure, numbered
from .transitions import ABSORBS, FRESH, REFINES, Transitions, from_counts, with_fresh_cache
from .words import Known, Words

# These were chosen on a part of the training files of four corpora, and are the same for all.
_OWN_STATES, _FREQUENT = 400, 40  # so many words at most, each seen at least so often
# How readily levels back off.
_TAGS, _WORDS, _WHICH_WORD, _ATTRIBUTES, _WHOLE_TAGS = 5.0, 12.0, 8.0, 4.0, 10.0
_QUICK = 30_000  # examples for the guesser, where many models are trained for one job
_STATE_BITS = 21


class _Levels:
    """Builds the chains that `transitions` describes. A view gives each state a class."""

    def __init__(self, states: int, order: int) -> None:
        self.views: list[Ints] = []
        self.rows: list[list[int]] = []
        self.weights: list[float] = []
        self._order, self.nothing = order, self.view(np.zeros(states, np.int64))

    def view(self, *parts: Ints) -> int:
        classes = numbered(zip(*(part.tolist() for part in parts), strict=True))
        known = [number for number, view in enumerate(self.views) if np.array_equal(view, classes)]
        self.views += [classes] * (not known)
        return known[0] if known else len(self.views) - 1

    def chain(self, predicted: int, *levels: tuple[int, int, int, float], begins: int = FRESH) -> None:
        """Each level is the views of the first state, the second and what is given, and a weight."""
        if self._order < 3:
            levels = tuple(
                {(second, given): (self.nothing, second, given, w) for _, second, given, w in levels}.values()
            )
        for number, (first, second, given, weight) in enumerate(levels):
            by_kinds = first == self.nothing and number < len(levels) - 1
            outcomes = int(self.views[predicted].max()) + 1
            self.rows.append(
                [first, second, given, predicted, REFINES if number else begins, outcomes, by_kinds]
            )
            self.weights.append(weight)


def _levels(tags: Ints, attributes: Ints, agreeing: list[int], order: int) -> _Levels:
    """`tags` has the tag of each state."""
    levels = _Levels(len(tags), order)
    view, chain, no = levels.view, levels.chain, levels.nothing
    state, tag = view(np.arange(len(tags))), view(tags)
    if agreeing:
        classes, values = attributes[0][tags], [attributes[number][tags] for number in agreeing]
        kind, finer = view(classes), view(classes, values[0])
        contexts = (no, no), (no, kind), (kind, finer), (finer, tag)
        chain(kind, *((*context, no, _TAGS) for context in contexts), (kind, state, no, _WORDS))
        for number, value in enumerate(values):
            given, own = view(classes, *values[:number]), view(classes, value)
            steps = (no, no, kind), (no, no, given), (no, own, kind), (own, own, kind)
            chain(view(value), *((*step, _ATTRIBUTES) for step in dict.fromkeys(steps)))
        given = view(classes, *values)
        chain(tag, (no, no, given, _TAGS), (no, kind, given, _TAGS))
        contexts = (no, tag), (no, state), (tag, tag), (tag, state)
        chain(tag, *((*context, no, _WHOLE_TAGS) for context in dict.fromkeys(contexts)), begins=ABSORBS)
    else:
        lexical = ((no, state), (tag, state), (state, state)) if state != tag else ()
        chain(
            tag,
            *((*pair, no, _TAGS) for pair in ((no, no), (no, tag), (tag, tag))),
            *((*pair, no, _WORDS) for pair in lexical),
        )
    if state != tag:
        chain(state, (no, no, tag, 0.01), (no, tag, tag, _WHICH_WORD), (no, state, tag, _WHICH_WORD))
    return levels


def _trigrams(states: Ints, sample: Sample) -> Ints:
    """Rows of three states and a count, with two boundaries before each sentence and one after."""
    padded = np.zeros(len(states) + 2 * sample.sentences + 2, np.int64)
    padded[np.arange(len(states)) + 2 * sample.sentence + 2] = states
    keys = padded[:-2] << 2 * _STATE_BITS | padded[1:-1] << _STATE_BITS | padded[2:]
    keys, counts = counted(keys[(padded[1:-1] > 0) | (padded[2:] > 0)])
    parts = [keys >> shift * _STATE_BITS & (1 << _STATE_BITS) - 1 for shift in (2, 1, 0)]
    return np.stack([*parts, counts], axis=1).astype(np.int32)


def _known(lexicon: Lexicon, shapes: bool = True) -> tuple[Words, Known]:
    words = Words.of(lexicon.forms, lexicon.opening, shapes)
    return words, Known.of(words, lexicon.bounds, lexicon.tags, lexicon.counts)


class Hmm(Method):
    name = "hmm"
    shape: ClassVar = {"order": int, "frequent": list[str]}

    @classmethod
    def train(
        cls, sample: Sample, tagset: Tagset | None = None, order: int = 3, quick: bool = False
    ) -> "Hmm":
        lexicon, facts, arrays = basics(sample)
        size, structure = len(sample.tags), Structure(sample.tags, tagset)
        words, known = _known(lexicon)
        guesser = train_guesser(words, known, structure.values, *[_QUICK] * quick)
        lower = [form.lower() for form in sample.forms]
        folded = numbered(lower)
        often = np.bincount(folded[sample.words], minlength=folded.max() + 1)
        frequent = np.argsort(-often, kind="stable")[: min(_OWN_STATES, np.count_nonzero(often >= _FREQUENT))]
        rank = np.zeros(len(often), np.int64)
        rank[frequent] = np.arange(1, len(frequent) + 1)
        wanted = rank[folded[sample.words]] * size + sample.gold
        keys = col.union(np.arange(size), counted(wanted)[0])  # a plain state has the number of its tag
        states = np.searchsorted(keys, wanted)
        levels = _levels(
            keys % size, structure.values, structure.agreeing(sample.gold[:-1], sample.gold[1:]), order
        )
        facts |= {"order": order, "frequent": [lower[word] for word in col.firsts(folded)[frequent].tolist()]}
        arrays |= {f"guesser.{name}": values for name, values in guesser._asdict().items()}
        arrays |= {
            "states": keys,
            "occurrences": np.bincount(states, minlength=len(keys)),
            "trigrams": _trigrams(states, sample),
            "views": np.array(levels.views).T,
            "levels": np.array(levels.rows),
            "weights": np.array(levels.weights),
        }
        model = cls(facts, arrays)
        model._known = known
        return model

    def check(self) -> None:
        super().check()
        arrays, size = self.arrays, len(self.tags)
        states, views, levels = len(arrays["states"]), arrays["views"], arrays["levels"]
        guesser = Guesser(*(arrays[f"guesser.{name}"] for name in Guesser._fields))
        require(size <= states < 1 << _STATE_BITS and self.facts["order"] in (2, 3) and len(guesser.tags))
        require_numbers(arrays["states"], (states,), size * (len(self._frequent) + 1))
        require_numbers(arrays["occurrences"], (states,), 1 << 40)
        require_numbers(arrays["trigrams"][:, :3], (len(arrays["trigrams"]), 3), states)
        require(arrays["trigrams"][:, 3].min() > 0 and levels.shape[1] == 7 and levels[:, 5].min() > 0)
        require_numbers(views, (states, views.shape[1]), states)
        require_numbers(levels[:, :4], (len(levels), 4), views.shape[1])
        require_weights(arrays["weights"], (len(levels),), 1e-6)
        require_numbers(guesser.tags, (len(guesser.labels),), size)
        require_numbers(guesser.labels, (len(guesser.tags), guesser.labels.shape[1]), 1 << 24)
        require_groups(guesser.bounds, len(guesser.features), guesser.weighted, guesser.labels.max() + 1)
        require_weights(guesser.weights, guesser.weighted.shape, -1e6)
        require(guesser.features.dtype == np.int64 and guesser.features.ndim == 1)

    @cached_property
    def _known(self) -> Known:
        return _known(self.lexicon, shapes=False)[1]

    @cached_property
    def _frequent(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(self.facts["frequent"], 1)}

    @cached_property
    def _counts(self) -> Transitions:
        return from_counts(
            self.facts["order"], *(self.arrays[name] for name in ("views", "levels", "weights", "trigrams"))
        )

    @property
    def transitions(self) -> Transitions:
        return with_fresh_cache(self._counts)

    def entries(self, forms: Sequence[str], opening: Mask, allowed: Sequence[Sequence[int]]) -> Entries:
        size, keys = len(self.tags), self.arrays["states"]
        guesser = Guesser(*(self.arrays[f"guesser.{name}"] for name in Guesser._fields))
        limits, given = flattened(allowed)
        bounds, tags, often = likely_tags(Words.of(forms, opening), self._known, guesser, size, given, limits)
        plain = np.where(tags < size, tags, self.lexicon.commonest_tag)
        wanted = (
            np.repeat(col.ints([self._frequent.get(form.lower(), 0) for form in forms]), np.diff(bounds))
            * size
            + plain
        )
        states = np.where(col.within(wanted, keys), np.searchsorted(keys, wanted), plain)
        return Entries(bounds, tags, states, np.log(often / (self.arrays["occurrences"][states] + 1)))
