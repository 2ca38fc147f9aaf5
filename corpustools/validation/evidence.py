"""What speaks against each tag: cross-validated models, and the same words tagged otherwise elsewhere."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..cores import cores
from ..evaluation import held_out
from ..model import columns as col
from ..model.columns import Ints, Mask
from ..tagging.lexicon import counted
from ..tagging.sample import Sample
from ..tagsets.tagset import Tagset
from ..training import Model, Recipe
from .neighbours import Neighbours, folded_words
from .portions import FOLDS

_TRUST = 3.0  # how far the tags around a word are believed
_BEAM = 17.0  # which leaves room for that
_SERIOUS = -8.0  # the log probability of a candidate that is worth a second opinion
_OUTVOTED = 3.0  # the log odds that replace a tag
CONTEXTS = {"word": (0,), "left": (-1, 0), "right": (0, 1), "both": (-1, 0, 1)}

# Two logistic models: of a slip, which gives any tag, and of a confusion, which gives one that the word
# can have. `benchmarks/run.py audit_weights` fits them on errors that it plants.
WEIGHTS = {
    "one": (-5.51, -4.14),
    "hmm": (0.10, 0.08),
    "neighbours": (0.56, 0.59),
    "unoffered": (0.60, -0.97),
    "word, this tag": (-0.14, 0.01),
    "word, other tag": (0.60, 0.43),
    "context, this tag": (-1.17, -0.42),
    "context, other tag": (0.28, 0.27),
    "word's frequency": (-1.02, -0.04),
    "word's tags": (1.11, -1.02),
    "usual confusion": (-0.61, -0.18),
    "tag's frequency": (-0.04, 0.11),
    "doubt next door": (-0.19, -0.17),
}


@dataclass
class Evidence:
    """For the words in `rows`, which are all that have a serious rival to their tag."""

    predicted: Ints  # for every word
    rows: Ints
    suggestion: Ints
    counts: dict[str, tuple[Ints, Ints]]  # in each context: how often else this tag, and the suggested one
    features: dict[str, Any]

    def scores(self) -> Any:
        """The probability of an error, if one tag in a hundred is wrong. The corpus sets the share of slips."""
        slip, confusion = (
            np.exp(sum(weights[n] * self.features[name] for name, weights in WEIGHTS.items())) for n in (0, 1)
        )
        shares, due = np.array([0.5, 0.5]), len(self.predicted) / 100
        for _ in range(20):
            total = 1 + shares[0] * slip + shares[1] * confusion
            shares = (shares * [(slip / total).sum(), (confusion / total).sum()] + [0.5, 2]) / due
        odds = (shares[0] * slip + shares[1] * confusion) / shares.sum()
        return odds / (1 + odds)


def _candidates(sample: Sample, tagset: Tagset | None, jobs: int | None) -> tuple[Ints, Ints, Any, Mask]:
    """Rows of a word, a tag and its log probability; and the words whose tag the model did not offer."""
    numbers, unoffered = {tag: n for n, tag in enumerate(sample.tags)}, np.zeros(len(sample), np.bool_)

    def work(rows: Mask, model: Model) -> tuple[Ints, Ints, Any]:
        tagger, batch, words = model.tagger(), sample.only(rows).batch(), np.flatnonzero(rows)
        lattice, lacking = tagger.doubting(batch, _TRUST)
        unoffered[words[lacking]] = True
        found = tagger.probabilities(lattice, _BEAM)
        tags = col.ints([numbers.get(tag, 0) for tag in tagger.tags.values])[found.tag]
        chance = (found.probability + 1e-9) * np.where(
            tags == sample.gold[words[found.word]], np.exp(-_TRUST), 1
        )
        return (
            words[found.word].astype(np.int32),
            tags.astype(np.int32),
            np.log(chance / np.bincount(found.word, chance)[found.word]),
        )

    words, tags, logs = map(
        np.concatenate, zip(*held_out(sample, tagset, Recipe(quick=True), FOLDS, jobs, work), strict=True)
    )
    order = np.argsort(words, kind="stable")
    return words[order], tags[order], logs[order], unoffered


def _against(gold: Ints, words: Ints, tags: Ints, logs: Any) -> tuple[Any, Ints]:
    """The log odds against each word's tag, and its best rival, or 0."""
    own, chance, starts = tags == gold[words], np.exp(logs), np.flatnonzero(col.changes(words))
    rivals = np.where(own | (tags == 0), -1.0, chance)
    best = np.flatnonzero((rivals == np.maximum.reduceat(rivals, starts)[words]) & (rivals >= 0))[::-1]
    rival = np.zeros(len(gold), np.int64)
    rival[words[best]] = tags[best]
    return np.log(np.bincount(words, chance * ~own) + 1e-14) - np.log(
        np.bincount(words, chance * own) + 1e-14
    ), rival


def _occurrences(keys: Ints, wanted: Ints) -> Ints:
    distinct, counts = counted(keys)
    return (
        counts.take(np.searchsorted(distinct, wanted), mode="clip") * col.within(wanted, distinct)
        if len(keys)
        else 0 * wanted
    )


def gather(sample: Sample, tagset: Tagset | None, jobs: int | None) -> Evidence:
    gold, size = sample.gold.astype(np.int64), len(sample.tags)
    words, tags, logs, unoffered = _candidates(sample, tagset, jobs)
    first, rival = _against(gold, words, tags, logs)
    serious = (logs > _SERIOUS) | (tags == gold[words])
    words, tags, logs = words[serious], tags[serious], logs[serious]
    given = np.where((first > _OUTVOTED) & (rival > 0), rival, gold)
    neighbours = Neighbours(sample, given, np.searchsorted(words, np.arange(len(sample) + 1)), tags, logs)
    # A tag that is a candidate only because it was given would teach that such candidates are right.
    fold, fair = sample.folds(FOLDS), (gold > 0) & ~(unoffered & (given == gold))
    with ThreadPoolExecutor(min(jobs or cores(), 4)) as pool:
        list(pool.map(lambda n: neighbours.judge(fair & (fold != n), fold == n), range(FOLDS)))
    second, better = _against(gold, words, tags, neighbours.logs)
    rows = np.flatnonzero((better > 0) & (gold > 0) & (second > -7))
    own, suggestion, counts = gold[rows], better[rows], {}
    folded, sentence = folded_words(sample), sample.sentence
    for name, steps in CONTEXTS.items():
        key = sample.words.astype(np.int64) if steps == (0,) else folded
        for step in (step for step in steps if step):
            beside = np.where(np.roll(sentence, -step) == sentence, np.roll(folded, -step), 0)
            key = col.encode_numbers(key << 32 | beside)[0].astype(np.int64)
        same, other = np.split(
            _occurrences(key * size + gold, np.append(key[rows] * size + own, key[rows] * size + suggestion)),
            2,
        )
        counts[name] = same - 1, other
    pairs, doubt = own * size + suggestion, np.maximum(second, -7)
    kinds = np.bincount(counted(sample.words.astype(np.int64) * size + gold)[0] // size)
    features = {
        "one": np.ones(len(rows)),
        "hmm": first[rows],
        "neighbours": second[rows],
        "unoffered": unoffered[rows],
        "word, this tag": np.log(counts["word"][0] + 0.5),
        "word, other tag": np.log(counts["word"][1] + 0.5),
        "context, this tag": sum(np.log(counts[name][0] + 0.5) for name in list(CONTEXTS)[1:]),
        "context, other tag": sum(np.log(counts[name][1] + 0.5) for name in list(CONTEXTS)[1:]),
        "word's frequency": np.log(np.bincount(sample.words)[sample.words[rows]]),
        "word's tags": np.log(kinds[sample.words[rows]]),
        "usual confusion": np.log(_occurrences(pairs[second[rows] > -2], pairs) * 2e5 / len(sample) + 0.5),
        "tag's frequency": np.log(np.bincount(gold)[own] / len(sample)),
        "doubt next door": np.maximum(np.maximum(np.roll(doubt, 1), np.roll(doubt, -1))[rows], 0),
    }
    return Evidence(np.where((second > 0) & (better > 0), better, gold), rows, suggestion, counts, features)
