"""A log-linear guess at the tags that a word was never seen with, and the candidates that follow from it.

It learns from the rare pairs of word and tag, each left out in turn. A feature has weights only for the
labels it was seen with; a tag's labels are the tag itself and the values of its attributes.
"""

from typing import Any, NamedTuple

import numpy as np

from ..model import columns as col
from ..model.columns import Ints
from .kernel import kernel
from .words import MOST_FEATURES, Known, Words, bisect, describe

# These were chosen on a part of the training files of four corpora, and are the same for all.
_RARE = 20  # a word seen at most so often is an example to learn from
_GUESSED = 40.0  # and one seen at most so often may still get a new tag
_GUESS_WEIGHT = 0.25  # the guess counts as so many occurrences
_EPOCHS, _RATE, _INERTIA = 3, 0.2, 0.7
_UNLIKELY, _MOST_TAGS = 3e-3, 16  # a candidate's share of the best one's count, and their number
_LEAST = 1e-5  # the count of an allowed tag that nothing speaks for
_MOST_EXAMPLES, _MOST_GUESSES = 120_000, 2000


class Guesser(NamedTuple):
    tags: Ints  # those that rare words take
    labels: Ints  # a row for each of them
    features: Ints  # sorted hashes
    bounds: Ints  # of each feature's weights
    weighted: Ints  # the label of each weight
    weights: Any


def train_guesser(words: Words, known: Known, attributes: Ints, examples: int = _MOST_EXAMPLES) -> Guesser:
    owner = np.repeat(np.arange(len(known.case)), np.diff(known.bounds))
    total = np.add.reduceat(known.counts, known.bounds[:-1])[owner]
    unseen = np.flatnonzero(total <= max(_RARE, total.min()))
    novel = np.flatnonzero((known.counts == 1) & (total > 1) & (total <= _RARE))
    pairs, without = np.append(unseen, novel), np.append(np.full(len(unseen), -1), known.tags[novel])
    order = np.argsort(np.arange(len(pairs)) * 2654435761 % (1 << 32), kind="stable")
    often = np.bincount(known.tags[pairs])
    common = col.flagged(np.argsort(-often, kind="stable")[:_MOST_GUESSES], len(often))
    order = order[common[known.tags[pairs[order]]]][:examples]
    pairs, without = pairs[order], without[order]
    hashes, ends = np.empty(len(pairs) * MOST_FEATURES, np.int64), np.zeros(len(pairs) + 1, np.int64)
    _examples(words, known, owner[pairs], without, np.zeros(attributes.shape[1]), hashes, ends)
    tags, gold = np.unique(known.tags[pairs], return_inverse=True)
    labels = _labels(attributes[:, tags])
    size = int(labels.max()) + 1
    used, features = col.encode_numbers(hashes[: ends[-1]])
    rank = np.argsort(features)
    used = np.argsort(rank)[used]
    seen = col.encode_numbers(used * len(tags) + np.repeat(gold, np.diff(ends)))[1]
    keys = np.sort(
        col.encode_numbers(((seen // len(tags) * size)[:, None] + labels[seen % len(tags)]).ravel())[1]
    )
    bounds = np.searchsorted(keys, np.arange(len(features) + 1) * size)
    guesser = Guesser(
        tags, labels, features[rank], bounds, (keys % size).astype(np.int32), np.zeros(len(keys), np.float32)
    )
    squares = np.full(len(keys), _INERTIA, np.float32)
    _fit(guesser, used, ends, gold, squares, np.zeros(size), np.zeros(len(tags)))
    return guesser


def _labels(attributes: Ints) -> Ints:
    """Attributes that few tags have add nothing to the tag's own label."""
    count = attributes.shape[1]
    shared = [
        values
        for values in attributes
        if 1 < len(set(values.tolist())) < count and np.count_nonzero(values) > count / 8
    ]
    rows = np.array([np.arange(count), *shared])
    return np.ascontiguousarray((rows + np.append(0, np.cumsum(rows.max(axis=1) + 1))[:-1, None]).T)


@kernel
def _examples(
    words: Words, known: Known, owners: Ints, without: Ints, pooled: Any, hashes: Ints, ends: Ints
) -> None:
    for n in range(len(owners)):
        ends[n + 1] = ends[n] + describe(
            words, owners[n], known, owners[n], without[n], pooled, hashes[ends[n] :]
        )


@kernel
def _softmax(guesser: Guesser, features: Ints, sums: Any, found: Any) -> None:
    sums[:] = 0
    for feature in features:
        for at in range(guesser.bounds[feature], guesser.bounds[feature + 1]):
            sums[guesser.weighted[at]] += guesser.weights[at]
    most, total = -np.inf, 0.0
    for tag in range(len(found)):
        score = 0.0
        for n in range(guesser.labels.shape[1]):
            score += sums[guesser.labels[tag, n]]
        found[tag], most = score, max(most, score)
    for tag in range(len(found)):
        found[tag] = np.exp(found[tag] - most) if found[tag] > most - 14 else 1e-7
        total += found[tag]
    for tag in range(len(found)):
        found[tag] /= total


@kernel
def _fit(
    guesser: Guesser, features: Ints, ends: Ints, gold: Ints, squares: Any, sums: Any, found: Any
) -> None:
    """AdaGrad, stopped early."""
    for _ in range(_EPOCHS):
        for example in range(len(gold)):
            own = features[ends[example] : ends[example + 1]]
            _softmax(guesser, own, sums, found)
            found[gold[example]] -= 1
            sums[:] = 0
            for tag in range(len(found)):
                if abs(found[tag]) > 1e-4:
                    for n in range(guesser.labels.shape[1]):
                        sums[guesser.labels[tag, n]] += found[tag]
            for feature in own:
                for at in range(guesser.bounds[feature], guesser.bounds[feature + 1]):
                    slope = sums[guesser.weighted[at]]
                    if slope != 0:
                        squares[at] += slope * slope
                        guesser.weights[at] -= _RATE * slope / np.sqrt(squares[at])


def likely_tags(
    words: Words, known: Known, guesser: Guesser, tags: int, allowed: Ints, limits: Ints
) -> tuple[Ints, Ints, Any]:
    """For each word, its likely tags and how often it would have each. `allowed` may name its tags."""
    ends, room = np.zeros(len(words.case) + 1, np.int64), len(words.case) * _MOST_TAGS
    chosen, often = np.empty(room, np.int64), np.empty(room)
    work = (
        np.zeros(guesser.labels.max() + 1),
        np.zeros(len(guesser.tags)),
        np.zeros(max(tags, allowed.max(initial=0) + 1)),
        np.zeros(MOST_FEATURES, np.int64),
    )
    _choose(words, known, guesser, allowed, limits, *work, ends, chosen, often)
    return ends, chosen[: ends[-1]], often[: ends[-1]]


@kernel
def _choose(
    words: Words, known: Known, guesser: Guesser, allowed: Ints, limits: Ints,
    sums: Any, found: Any, pooled: Any, features: Ints, ends: Ints, chosen: Ints, often: Any,
) -> None:  # fmt: skip
    for word in range(len(words.case)):
        pooled[:] = 0
        used, met = describe(words, word, known, -1, -1, pooled, features), 0
        total = peak = 0.0
        for count in pooled:
            total += count
        if total <= _GUESSED or limits[word] < limits[word + 1]:
            for n in range(used):
                row = bisect(guesser.features, features[n])
                if row < len(guesser.features) and guesser.features[row] == features[n]:
                    features[met], met = row, met + 1
            _softmax(guesser, features[:met], sums, found)
            for n in range(len(found)):
                pooled[guesser.tags[n]] += _GUESS_WEIGHT * found[n]
        start = top = ends[word]
        if limits[word] < limits[word + 1]:
            for tag in range(len(pooled)):
                pooled[tag] = -pooled[tag] - _LEAST
            for at in range(limits[word], limits[word + 1]):
                pooled[allowed[at]] = abs(pooled[allowed[at]])
        for count in pooled:
            peak = max(peak, count)
        for tag in range(len(pooled)):  # the likeliest first, by insertion
            if pooled[tag] >= peak * _UNLIKELY and (top < start + _MOST_TAGS or pooled[tag] > often[top - 1]):
                top = min(top + 1, start + _MOST_TAGS)
                at = top - 1
                while at > start and often[at - 1] < pooled[tag]:
                    chosen[at], often[at], at = chosen[at - 1], often[at - 1], at - 1
                chosen[at], often[at] = tag, pooled[tag]
        ends[word + 1] = top
