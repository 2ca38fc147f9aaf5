"""Stretches of a corpus that a tagger trained on the rest disagrees with, and why."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..model.columns import Ints
from ..tagsets.fitting import best_fits
from .portions import Portion

_FAR_BELOW = 0.75  # of the usual agreement
_SHORTFALL = 120  # words by which a stretch must fall short of that; untagged sentences and lists do by fewer
_SMALL_FILE, _HALF = 20, 0.5  # a whole file of at least so many words is named if it reaches only this share
_STEP = 10  # words that are judged together
# Wider than lint's pattern, which takes only what it can restore.
_GARBLED = re.compile("[ÂÃÄÅÐÑâ][\x80-\xbfŒ-™]|[\ufffd\x80-\x9f]")


@dataclass(frozen=True)
class Stretch:
    path: str
    first_line: int
    last_line: int
    tokens: int
    agreement: float
    cause: str


def _peaks(gains: list[float], least: float) -> Iterator[tuple[int, int]]:
    """The runs whose sum reaches `least`, each up to where the sum is highest."""
    start = end = 0
    total = best = 0.0
    for at, gain in enumerate([*gains, -np.inf]):
        total += gain
        if total > best:
            best, end = total, at + 1
        if total <= 0 or total < best - least:
            if best >= least:
                yield start, end
            start, total, best = at + 1, 0.0, 0.0


def stretches(portion: Portion, predicted: Ints) -> Iterator[Stretch]:
    gold, bounds = portion.sample.gold, portion.file_bounds.tolist()
    judged = gold > 0
    right = judged & (gold == predicted)
    steps = np.arange(0, len(gold), 10 * _STEP)
    sizes = np.add.reduceat(judged, steps, dtype=np.int64)
    usual = float(
        np.quantile((np.add.reduceat(right, steps, dtype=np.int64) / np.maximum(sizes, 1))[sizes > 0], 0.6)
    )
    for low, high in pairwise(bounds):
        gains = np.add.reduceat(
            _FAR_BELOW * usual * judged[low:high] - right[low:high], np.arange(0, high - low, _STEP)
        )
        found = [
            (low + start * _STEP, min(low + end * _STEP, high))
            for start, end in _peaks(gains.tolist(), _SHORTFALL)
        ]
        size = judged[low:high].sum()
        if not found and size >= _SMALL_FILE and right[low:high].sum() < _HALF * usual * size:
            found = [(low, high)]
        for start, end in found:
            first, last = portion.place(start), portion.place(end - 1)
            lines = (first.line, last.line) if first and last else (0, 0)
            share = float(right[start:end].sum() / judged[start:end].sum())
            yield Stretch(
                portion.position(start)[0].path,
                *lines,
                end - start,
                share,
                _cause(portion, predicted, start, end, share),
            )


def _cause(portion: Portion, predicted: Ints, start: int, end: int, share: float) -> str:
    sample = portion.sample
    gold, guess, words = sample.gold[start:end], predicted[start:end], sample.words[start:end]
    shifts = {shift: float((np.roll(guess, shift) == gold).mean()) for shift in (1, -1, 2, -2, 3, -3)}
    if shifts[shift := max(shifts, key=shifts.__getitem__)] > max(0.4, 1.5 * share):
        return f"tags shifted: each belongs to the word {abs(shift)} {'before' if shift > 0 else 'after'} it"
    elsewhere = np.bincount(sample.gold) - np.bincount(gold, minlength=sample.gold.max() + 1)
    foreign = elsewhere[gold] * len(gold) * 20 < np.bincount(gold)[gold] * (len(sample) - len(gold))
    forms = [sample.forms[word] for word in words.tolist()]
    usual = {sample.tags[tag] for tag in np.flatnonzero(elsewhere > 5).tolist()}
    lemmas = np.mean(
        [
            sample.tags[tag][:3].lower() == form[:3].lower()
            for tag, form in zip(gold.tolist(), forms, strict=True)
        ]
    )
    if np.mean([form in usual for form in forms]) > 0.6 or lemmas > 0.6:
        return "swapped columns: words or lemmas stand where the tags should"
    if np.mean([bool(_GARBLED.search(form)) for form in forms]) > 0.05:
        return "wrong encoding: many words are garbled"
    if foreign.mean() > 0.2:
        fits = best_fits(Counter(sample.tags[tag] for tag in gold[gold > 0].tolist()), 0.9)
        return f"another tagset, which {fits[0].name} fits" if fits else "another tagset"
    unknown = np.bincount(sample.words)[words] == np.bincount(words)[words]
    return (
        "another language or encoding: most words occur nowhere else" if unknown.mean() > 0.5 else "not known"
    )
