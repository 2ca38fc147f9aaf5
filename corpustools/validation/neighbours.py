"""A second opinion on each tag, from the words and the given tags on both sides of it.

A log-linear model reweighs the HMM's candidates. Each fold is judged by weights learned on the others.
"""

from typing import Any

import numpy as np

from ..model.columns import Ints, Mask
from ..tagging.kernel import kernel, mix
from ..tagging.sample import Sample
from ..tagging.structure import numbered

_EPOCHS, _RATE, _INERTIA, _PRIOR = 2, 0.15, 0.3, 0.5  # the last is the weight of the HMM's opinion
_BITS, _REACH = 22, 3
# A template joins up to three of: the form (f), its ending (e), a word in lower case (w) and a tag (t).
_TEMPLATES = """f0 e0 t-1 t1 t-1,t1 t-2,t-1 t1,t2 w-1 w1 w-2 w2 w0,t-1 w0,t1 w0,w-1 w0,w1 w0,t-1,t1 w0,t2 w0,t-2
    e0,t-1 e0,t1 t-3,t-2,t-1 t1,t2,t3 w-2,t-1 t-1,w1 w-1,t1"""


def folded_words(sample: Sample) -> Ints:
    return numbered(form.lower() for form in sample.forms)[sample.words]


class Neighbours:
    """The candidates of word `i` are the rows from `bounds[i]` up to `bounds[i + 1]`."""

    def __init__(self, sample: Sample, given: Ints, bounds: Ints, tags: Ints, logs: Any) -> None:
        self._at = np.arange(len(sample)) + _REACH * (sample.sentence + 1)
        endings = numbered((form[-2:].lower(), form[:1].isupper()) for form in sample.forms)[sample.words]
        self._text = np.zeros((len(sample) + _REACH * (sample.sentences + 1), 5), np.int32)
        self._text[self._at, :4] = np.stack([sample.words, endings, folded_words(sample), given], axis=1)
        parts = [
            [("fewt".index(part[0]), int(part[1:])) for part in text.split(",")]
            for text in _TEMPLATES.split()
        ]
        self._templates = np.array([own + [(4, 0)] * (3 - len(own)) for own in parts])
        self._lattice, self._choice = (bounds, tags, logs), np.diff(bounds) > 1
        self.logs = np.where(np.repeat(self._choice, np.diff(bounds)), 0.0, logs)

    def judge(self, learn_from: Mask, rows: Mask) -> None:
        """Fill in `logs` for the candidates of `rows`."""
        lessons = np.flatnonzero(learn_from & self._choice)
        lessons = lessons[np.argsort(lessons * 2654435761 % (1 << 32))]
        weights = np.zeros((1 << _BITS, 2), np.float32)
        work = (
            weights,
            np.zeros(len(self._templates), np.int64),
            np.zeros(int(np.diff(self._lattice[0]).max())),
            self.logs,
        )
        for words in [*[lessons] * _EPOCHS, np.flatnonzero(rows & self._choice)]:
            _pass(words, words is lessons, self._at, self._text, self._templates, *self._lattice, *work)


@kernel
def _pass(
    words: Ints, learning: bool, at: Ints, text: Ints, templates: Ints, bounds: Ints, tags: Ints, logs: Any,
    weights: Any, features: Ints, scores: Any, out: Any,
) -> None:  # fmt: skip
    last = len(weights) - 1
    for word in words:
        low, count, most, total = bounds[word], bounds[word + 1] - bounds[word], -np.inf, 0.0
        for n in range(len(templates)):
            key = n
            for part in range(3):
                key = mix(key, text[at[word] + templates[n, part, 1], templates[n, part, 0]])
            features[n] = key >> 8
        for c in range(count):
            score = _PRIOR * max(logs[low + c], -20.0)
            for feature in features:
                score += weights[(feature + tags[low + c]) & last, 0]
            scores[c], most = score, max(most, score)
        for c in range(count):
            total += np.exp(scores[c] - most)
        for c in range(count):
            log = scores[c] - most - np.log(total)
            slope = np.exp(log) - (tags[low + c] == text[at[word], 3])
            if not learning:
                out[low + c] = log
            elif abs(slope) > 1e-3:
                for feature in features:
                    slot = (feature + tags[low + c]) & last
                    weights[slot, 1] += slope * slope
                    weights[slot, 0] -= _RATE * slope / np.sqrt(weights[slot, 1] + _INERTIA)
