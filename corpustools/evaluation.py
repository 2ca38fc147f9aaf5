"""How well predicted tags agree with the right ones."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from typing import Any, TypeVar, Unpack

import numpy as np

from .cores import cores
from .corpus import Corpus, PathLike, Tagged, TagsetLike
from .errors import CorpusError
from .inference import sampled
from .model import columns as col
from .model.columns import Ints, Mask
from .model.faults import shown
from .model.numbering import Register
from .model.source import Place
from .reading import Reading, Source, opened
from .reducing import reduced
from .tagging.lexicon import counted
from .tagging.sample import Sample
from .tagsets.tagset import Tagset, load_tagset
from .training import MethodName, Model, Recipe, load_model, sample_of

T = TypeVar("T")


@dataclass(frozen=True)
class Score:
    right: int
    total: int

    @property
    def accuracy(self) -> float | None:
        return self.right / self.total if self.total else None


@dataclass(frozen=True)
class Retrieval:
    """Of a tag, or of a set of tags taken as one."""

    right: int
    gold: int
    predicted: int

    @property
    def precision(self) -> float:
        return self.right / (self.predicted or 1)

    @property
    def recall(self) -> float:
        return self.right / (self.gold or 1)

    @property
    def f(self) -> float:
        return 2 * self.right / (self.gold + self.predicted or 1)


@dataclass
class Evaluation:
    """`scores` has `all` and `sentences`; with a model also `known`, `unknown`, `ambiguous` and `baseline`."""

    scores: dict[str, Score]
    confusion: dict[str, dict[str, int]]  # by the right tag, then the predicted; "" is no tag
    sets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    tagset: str | None = None

    @property
    def accuracy(self) -> float | None:
        return self.scores["all"].accuracy

    def retrieval(self, *tags: str) -> Retrieval:
        pairs = [
            (gold in tags, other in tags, n)
            for gold, row in self.confusion.items()
            for other, n in row.items()
        ]
        return Retrieval(
            right=sum(n for gold, predicted, n in pairs if gold and predicted),
            gold=sum(n for gold, _, n in pairs if gold),
            predicted=sum(n for _, predicted, n in pairs if predicted),
        )

    @property
    def by_tag(self) -> dict[str, Retrieval]:
        predicted: dict[str, int] = {}
        for tag, count in (item for row in self.confusion.values() for item in row.items()):
            predicted[tag] = predicted.get(tag, 0) + count
        rows = {tag: self.confusion.get(tag, {}) for tag in sorted({*self.confusion, *predicted} - {""})}
        return {
            tag: Retrieval(row.get(tag, 0), sum(row.values()), predicted.get(tag, 0))
            for tag, row in rows.items()
        }

    def as_json(self) -> dict[str, Any]:
        def told(found: Retrieval) -> dict[str, float]:
            return asdict(found) | {"precision": found.precision, "recall": found.recall, "f": found.f}

        return {
            "accuracy": self.accuracy,
            "tokens": self.scores["all"].total,
            "tagset": self.tagset,
            "scores": {
                name: asdict(score) | {"accuracy": score.accuracy} for name, score in self.scores.items()
            },
            "tags": {tag: told(found) for tag, found in self.by_tag.items()},
            "sets": {name: told(self.retrieval(*tags)) for name, tags in self.sets.items()},
            "confusion": self.confusion,
        }


class _Comparison:
    """Predictions for a sample, gathered part by part."""

    def __init__(self, gold: Sample) -> None:
        self.gold, self.tags = gold, Register(*gold.tags)
        self.predicted, self.usual, self.readings = np.zeros((3, len(gold)), np.int64)
        self.informed = False

    def numbered(self, names: Sequence[str], numbers: Ints) -> Ints:
        return col.ints([self.tags.number(name) for name in names])[numbers]

    def inform(self, rows: Mask, model: Model) -> None:
        """Note what the model's lexicon says of these words."""
        lexicon, self.informed = model.method.lexicon, True
        codes, words = col.encode_numbers(self.gold.words[rows])
        forms = [self.gold.forms[word] for word in words.tolist()]
        self.readings[rows] = col.ints([len(lexicon.by_form.get(form, ())) for form in forms])[codes]
        self.usual[rows] = self.numbered(
            model.method.tags, col.ints([lexicon.usual(form) for form in forms])[codes]
        )

    def evaluation(self) -> Evaluation:
        gold, names = self.gold.gold, self.tags.values
        judged, right = gold > 0, gold == self.predicted
        if not judged.any():
            raise CorpusError("the gold text has no tags")
        parts = {"all": judged}
        if self.informed:
            parts |= {
                "known": self.readings > 0,
                "unknown": self.readings == 0,
                "ambiguous": self.readings > 1,
            }
        scores = {
            name: Score(int((right & judged & rows).sum()), int((judged & rows).sum()))
            for name, rows in parts.items()
        }
        some, whole = (
            each.reduceat(rows, self.gold.bounds[:-1])
            for each, rows in ((np.logical_or, judged), (np.logical_and, right | ~judged))
        )
        scores["sentences"] = Score(int((some & whole).sum()), int(some.sum()))
        if self.informed:
            scores["baseline"] = Score(int((judged & (gold == self.usual)).sum()), int(judged.sum()))
        confusion: dict[str, dict[str, int]] = {}
        for key, count in zip(
            *(part.tolist() for part in counted((gold.astype(np.int64) << 32 | self.predicted)[judged])),
            strict=True,
        ):
            confusion.setdefault(names[key >> 32], {})[names[key & 0xFFFFFFFF]] = count
        return Evaluation(scores, confusion)


def place_of(corpus: Corpus, word: int) -> Place | str:
    """Where a word is, by its number. A pipe cannot be read again to find out."""
    if all(each.is_file for each in corpus.inputs):
        for token in islice(corpus.tokens(), word, word + 1):
            return token.place or f"token {word + 1}"
    return f"token {word + 1}"


def require_same_words(gold: Corpus, ours: Sample, predicted: Corpus, theirs: Sample) -> None:
    forms = Register(*ours.forms)
    words = col.ints([forms.number(form) for form in theirs.forms])[theirs.words]
    shared = min(len(ours), len(theirs))
    differing = np.flatnonzero(ours.words[:shared] != words[:shared])
    if len(differing) or len(ours) != len(theirs):
        at = int(differing[0]) if len(differing) else shared
        a, b = (
            shown(forms.values[each[at]]) if at < len(each) else "its end" for each in (ours.words, words)
        )
        there = place_of(gold, min(at, len(ours) - 1))
        message = f"the texts are tokenized differently: this has {b} where {there} has {a}; try diff"
        raise CorpusError(message, place_of(predicted, max(min(at, len(theirs) - 1), 0)))


def predictions(model: Model, sample: Sample) -> tuple[list[str], Ints]:
    tagger = model.tagger()
    best = tagger.tag(sample.batch(), sample.candidate_column() if sample.candidates.any() else None)
    return tagger.tags.values, best


def evaluate(
    gold: Source | Tagged,
    predicted: Source | Tagged | None = None,
    *,
    model: PathLike | Model | None = None,
    sets: Mapping[str, Sequence[str]] | None = None,
    **reading: Unpack[Reading],
) -> Evaluation:
    """Compare `gold` with `predicted`, or with what `model` predicts. Words with no gold tag do not count.

    Given both, the model only tells which words are known or ambiguous, and the baseline.
    """
    corpus, loaded = opened(gold, **reading), load_model(model) if model else None
    comparison = _Comparison(sample := Sample.of(sampled(corpus.batches())[1]))
    if predicted is not None:
        theirs = Sample.of(sampled((other := opened(predicted, **reading)).batches())[1])
        require_same_words(corpus, sample, other, theirs)
        comparison.predicted = comparison.numbered(theirs.tags, theirs.gold)
    elif loaded:
        comparison.predicted = comparison.numbered(*predictions(loaded, sample))
    else:
        raise CorpusError("give the predicted text, or --model, or --folds")
    if loaded:
        comparison.inform(np.ones(len(sample), np.bool_), loaded)
    return replace(comparison.evaluation(), sets=sets or {})


def held_out(
    sample: Sample,
    tagset: Tagset | None,
    recipe: Recipe,
    folds: int,
    jobs: int | None,
    work: Callable[[Mask, Model], T],
) -> Iterator[T]:
    """What `work` makes of each fold's words and a model that was trained on all others."""
    if not 2 <= folds <= sample.sentences:
        raise CorpusError(
            f"{folds} folds need at least 2, and as many sentences; there are {sample.sentences}"
        )
    fold = sample.folds(folds)
    with ThreadPoolExecutor(min(jobs or cores(), 4)) as pool:  # the kernels let go of the interpreter
        yield from pool.map(
            lambda n: work(fold == n, recipe.trained(sample.only(fold != n), tagset)), range(folds)
        )


def cross_validate(
    source: Source | Tagged,
    folds: int = 10,
    method: MethodName = "hmm",
    *,
    order: int = 3,
    to_tagset: "TagsetLike | None" = None,
    unmapped: str | None = None,
    sets: Mapping[str, Sequence[str]] | None = None,
    **reading: Unpack[Reading],
) -> Evaluation:
    """Tag each part with a model trained on the rest, after reducing the tags if `to_tagset` is given."""
    named = reading.pop("tagset", None)
    corpus = opened(source, **reading)
    if to_tagset:
        corpus, named = reduced(corpus, to_tagset, tagset=named, unmapped=unmapped), None
    sample, tagset = sample_of(corpus.batches(), load_tagset(named) if named else corpus.tagset)
    comparison = _Comparison(sample)
    parts = held_out(
        sample,
        tagset,
        Recipe(method, order),
        folds,
        reading.get("jobs"),
        lambda rows, m: (rows, m, predictions(m, sample.only(rows))),
    )
    for rows, model, predicted in parts:
        comparison.predicted[rows] = comparison.numbered(*predicted)
        comparison.inform(rows, model)
    return replace(comparison.evaluation(), sets=sets or {}, tagset=tagset.name if tagset else None)
