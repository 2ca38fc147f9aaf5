"""The Multext tagger: a bigram HMM that sees ambiguity classes in place of words (Cutting and others, 1992)."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np

from ..errors import CorpusError
from ..model import columns as col
from ..model.columns import Ints, Mask
from .biases import biased, read_biases
from .decoder import Lattice, posteriors
from .lexicon import WordList, counted
from .method import Entries, Method, basics, flattened, require_groups, require_numbers, require_weights
from .sample import BETWEEN_TAGS, Sample
from .transitions import FORBIDDEN, Transitions, from_matrix

Scenario = Literal["eq", "bw", "ini", "initag", "frq"]
Class = tuple[int, ...]
_OPEN = 0.005  # a tag that so large a share of the lexicon's words can have is offered to unknown ones
_SMOOTHING, _FLOOR = 0.1, 1e-4
_BEAM = 25.0  # wide enough for a forbidden path to lose against one that is merely unlikely


class Matrices(NamedTuple):
    """`A[i][j]` is P(tag j | tag i), `PI[j]` P(tag j | start), and `B[class][tag]` P(class | tag)."""

    tags: list[str]
    A: Any
    PI: Any
    B: dict[tuple[str, ...], dict[str, float]]


def _logs(probabilities: Any) -> Any:
    return np.where(probabilities > 0, np.log(np.maximum(probabilities, 1e-300)), FORBIDDEN)


def _transitions(matrix: Any) -> Transitions:
    """Row 0 is PI. This model says nothing about where sentences end."""
    logs = _logs(matrix)
    logs[:, 0] = 0
    return from_matrix(logs)


def _by_rows(counts: Any, otherwise: Any) -> Any:
    counts[:, 0] = 0
    sums = counts.sum(axis=1, keepdims=True)
    return np.where(sums > 0, counts / np.maximum(sums, 1e-300), otherwise)


@dataclass
class _Text:
    """Training text as classes. A member is one tag of one class."""

    classes: Ints  # of each word
    bounds: Ints
    limits: Ints  # of each class's members
    members: Ints  # their tags

    def by_tag(self, counts: Any, otherwise: Any) -> Any:
        sums = np.bincount(self.members, counts)[self.members]
        return np.where(sums > 0, counts / np.maximum(sums, 1e-300), otherwise)

    def pairs(self, tags: Ints, size: int) -> Any:
        """How often one tag follows another, or starts a sentence. Tag 0 is not known."""
        starts = col.flagged(self.bounds[:-1], len(tags))
        before = np.where(starts, 0, np.roll(tags, 1)).astype(np.int64)
        known = (tags > 0) & (starts | (before > 0))
        return (
            np.bincount((before * size + tags)[known], minlength=size * size)
            .reshape(size, size)
            .astype(np.float64)
        )

    def reestimated(self, matrix: Any, emissions: Any) -> tuple[Any, Any, float]:
        """One pass of Baum-Welch, and the log likelihood before it."""
        first = self.limits[self.classes]
        last = self.limits[self.classes + 1]
        expected = np.zeros_like(matrix)
        candidates = np.stack(
            [self.members, self.members, *np.zeros((2, len(self.members)), np.int64)], axis=1
        )
        found = posteriors(
            Lattice(self.bounds, first, last, candidates, _logs(emissions)),
            _transitions(matrix),
            np.inf,
            expected,
        )
        counts = np.bincount(col.stretches(first, last)[1], found.probabilities, len(emissions))
        return _by_rows(expected, matrix), self.by_tag(counts, emissions), found.likelihood


def _open_class(classes: Sequence[Class]) -> Class:
    words = Counter(tag for each in classes for tag in each)
    return tuple(
        sorted(
            tag
            for tag, count in words.items()
            if count >= min(max(_OPEN * len(classes), 3), max(words.values()))
        )
    )


class Classes(Method):
    name, beam = "classes", _BEAM
    shape: ClassVar = {"open": list[int], "scenario": str, "likelihoods": list[float]}

    @classmethod
    def train(
        cls,
        sample: Sample,
        word_list: WordList,
        scenario: Scenario | None = None,
        passes: int | None = None,
        biases: str | os.PathLike[str] | None = None,
    ) -> "Classes":
        """Words that have tags are the hand-tagged text, and the rest the ambiguous text."""
        tagged = sample.gold > 0
        scenario = scenario or ("frq" if tagged.all() else "initag" if tagged.any() else "ini")
        if scenario in ("frq", "initag") and not tagged.any():
            raise CorpusError(f"the scenario {scenario} needs some tagged text")
        sample, known, of_word = _classified(sample, word_list)
        size = len(sample.tags)
        numbers = {each: n for n, each in enumerate(dict.fromkeys([*of_word[0], *known.values()]))}
        text = _Text(
            col.ints([numbers[each] for each in of_word[0]])[of_word[1]],
            sample.bounds,
            *flattened(list(numbers)),
        )
        matrix, emissions = _starting(text, sample.gold, size, scenario)
        matrix = biased(matrix, read_biases(biases, sample.tags)) if biases else matrix
        allowed, likelihoods = matrix > 0, []
        ambiguous = np.repeat(~np.logical_and.reduceat(tagged, sample.bounds[:-1]), np.diff(sample.bounds))
        if ambiguous.any():
            text = replace(text, classes=text.classes[ambiguous], bounds=sample.only(ambiguous).bounds)
        for _ in range((0 if scenario in ("eq", "frq") else 10) if passes is None else passes):
            matrix, emissions, likelihood = text.reestimated(matrix, emissions)
            likelihoods.append(likelihood)
        # What the ambiguous text happened to lack is unlikely; only a bias forbids.
        matrix = _by_rows(np.maximum(matrix, allowed * _FLOOR / size), matrix)
        _, facts, arrays = basics(_as_sample(known, sample))
        facts |= {
            "tokens": len(sample),
            "sentences": sample.sentences,
            "scenario": scenario,
            "likelihoods": likelihoods,
        }
        facts["open"] = list(_open_class(list(known.values()) or list(numbers)))
        emissions = np.maximum(emissions, _FLOOR / len(numbers))
        return cls(
            facts,
            arrays
            | {"matrix": matrix, "emissions": emissions, "limits": text.limits, "members": text.members},
        )

    def check(self) -> None:
        super().check()
        arrays, size = self.arrays, len(self.tags)
        require_weights(arrays["matrix"], (size, size))
        require_groups(arrays["limits"], len(arrays["limits"]) - 1, arrays["members"], size)
        require_weights(arrays["emissions"], arrays["members"].shape)
        require_numbers(np.array(self.facts["open"]), (max(len(self.facts["open"]), 1),), size)

    @cached_property
    def _classes(self) -> dict[Class, int]:
        """Where the members of each start."""
        limits, members = self.arrays["limits"].tolist(), self.arrays["members"].tolist()
        return {tuple(members[low:high]): low for low, high in pairwise(limits)}

    @property
    def transitions(self) -> Transitions:
        return _transitions(self.arrays["matrix"])

    def entries(self, forms: Sequence[str], opening: Mask, allowed: Sequence[Sequence[int]]) -> Entries:
        known = self.lexicon.by_form
        emissions: list[float] = []
        classes = [
            tuple(sorted(given or known.get(form) or known.get(form.lower()) or self.facts["open"]))
            for form, given in zip(forms, allowed, strict=True)
        ]
        for each in classes:  # a class that training never met favours none of its tags
            start = self._classes.get(each)
            emissions += (
                [1.0] * len(each)
                if start is None
                else self.arrays["emissions"][start : start + len(each)].tolist()
            )
        bounds, tags = flattened(classes)
        return Entries(
            bounds,
            tags,
            np.where(tags < len(self.tags), tags, self.facts["open"][0]),
            _logs(np.array(emissions)),
        )

    def matrices(self) -> Matrices:
        matrix, emissions = self.arrays["matrix"], self.arrays["emissions"].tolist()
        observations = {
            tuple(self.tags[tag] for tag in each): {
                self.tags[tag]: emissions[start + n] for n, tag in enumerate(each)
            }
            for each, start in self._classes.items()
        }
        return Matrices(self.tags[1:], matrix[1:, 1:], matrix[0, 1:], observations)


def _classified(
    sample: Sample, word_list: WordList
) -> tuple[Sample, dict[str, Class], tuple[list[Class], Ints]]:
    """The sample with all tags listed, the class of each known word, and of each token as a list and codes."""
    numbers = {tag: number for number, tag in enumerate(sample.tags)}

    def numbered(tags: Sequence[str]) -> Class:
        return tuple(sorted({numbers.setdefault(tag, len(numbers)) for tag in tags if tag}))

    sets = [numbered(joined.split(BETWEEN_TAGS)) for joined in sample.sets]
    found: dict[str, set[int]] = {}
    words = sample.words.astype(np.int64) << 32
    for keys, meaning in (
        (words | sample.gold, lambda n: [n] * bool(n)),
        (words | sample.candidates, sets.__getitem__),
    ):
        for key in counted(keys)[0].tolist():
            if tags := meaning(key & 0xFFFFFFFF):
                found.setdefault(sample.forms[key >> 32], set()).update(tags)
    known = {form: tuple(sorted(tags)) for form, tags in found.items()} | {
        w: numbered(tags) for w, tags in word_list.items()
    }
    if not known:
        raise CorpusError("the words have neither tags nor candidates; give their tags with --lexicon")
    unknown = _open_class(list(known.values()))
    codes, keys = col.encode_numbers(words | sample.candidates)
    forms = [(sample.forms[key >> 32], sets[key & 0xFFFFFFFF]) for key in keys.tolist()]
    classes = [own or known.get(form) or known.get(form.lower()) or unknown for form, own in forms]
    return replace(sample, tags=list(numbers)), known, ([*classes, unknown], codes)


def _starting(text: _Text, gold: Ints, size: int, scenario: Scenario) -> tuple[Any, Any]:
    pairs, counts = np.full((size, size), _SMOOTHING), np.full(len(text.members), _SMOOTHING)
    sizes = np.diff(text.limits)
    unseen = gold == 0 if scenario == "initag" else np.full(len(gold), scenario == "ini")
    if unseen.any():
        sure = unseen & (sizes[text.classes] == 1)
        pairs += text.pairs(np.where(sure, text.members[text.limits[text.classes]], 0), size)
        counts += np.repeat(np.bincount(text.classes[unseen], minlength=len(sizes)) / sizes, sizes)
    if scenario in ("initag", "frq"):
        pairs += text.pairs(gold, size)
        keys = np.repeat(np.arange(len(sizes)), sizes) * size + text.members
        wanted = text.classes * size + gold
        counts += np.bincount(np.searchsorted(keys, wanted[col.within(wanted, keys)]), minlength=len(keys))
    return _by_rows(pairs, 0), text.by_tag(counts, 0)


def _as_sample(known: dict[str, Class], sample: Sample) -> Sample:
    """The tagged text, and each entry of the lexicon once, so that the model's lexicon has them all."""
    forms = {form: number for number, form in enumerate(sample.forms)}
    words = col.ints([forms.setdefault(form, len(forms)) for form, tags in known.items() for _ in tags])
    tags = flattened(list(known.values()))[1]
    listed = np.isin(sample.words.astype(np.int64) << 32 | sample.gold, words << 32 | tags)
    words, tags = np.append(words, sample.words[listed]), np.append(tags, sample.gold[listed])
    return replace(sample, forms=list(forms), words=words, gold=tags, bounds=col.ints([0, len(words)]))
