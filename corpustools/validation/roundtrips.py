"""Proving that a corpus survives conversion, that a tagger can learn it, and what a reduction loses."""

import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Unpack

import numpy as np

from ..cores import cores, workers
from ..corpus import Corpus, Derived, Tagged, TagsetLike
from ..errors import CorpusError
from ..evaluation import Score, held_out
from ..listing import list_formats
from ..model import columns as col
from ..model.columns import Ints, Mask
from ..reading import Reading, Source, column_names, opened
from ..reducing import Maps, Plan
from ..tagging.lexicon import counted
from ..tagsets.routes import Route
from ..tagsets.tagset import load_tagset
from ..training import Model, Recipe
from ..transforms.reduction import KEEP, Outcomes, Reducer
from .portions import FOLDS, Portion, portion_notes, portions
from .stretches import Stretch, stretches
from .trips import Trip, trip

_MOST_HELD = 100 << 20  # bytes


@dataclass
class Recovery:
    """From fine tags to coarse ones and back."""

    right: int = 0
    total: int = 0
    by_feature: Counter[str] = field(default_factory=Counter)  # tokens that came back with another value
    # By the coarse tag, the fine one, and what came back.
    lost: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    @property
    def share(self) -> float:
        return self.right / (self.total or 1)


@dataclass
class Roundtrip:
    trips: list[Trip] = field(default_factory=list)
    files: dict[str, Score] = field(default_factory=dict)  # agreement with the tagger
    stretches: list[Stretch] = field(default_factory=list)
    recovery: Recovery | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def damaged(self) -> bool:
        return any(each.damaged for each in self.trips)

    @property
    def agreement(self) -> float | None:
        return Score(
            sum(s.right for s in self.files.values()), sum(s.total for s in self.files.values())
        ).accuracy

    def as_json(self) -> dict[str, Any]:
        told = self.recovery
        return {
            "damaged": self.damaged,
            "trips": list(map(asdict, self.trips)),
            "agreement": self.agreement,
            "files": [
                {"path": path, "tokens": s.total, "agreement": s.accuracy} for path, s in self.files.items()
            ],
            "stretches": list(map(asdict, self.stretches)),
            "recovery": told
            and {
                "share": told.share,
                "tokens": told.total,
                "by_feature": dict(told.by_feature.most_common()),
                "lost": [
                    dict(zip(("coarse", "fine", "recovered", "tokens"), (*key, n), strict=True))
                    for key, n in told.lost.most_common()
                ],
            },
            "notes": self.notes,
        }


@contextmanager
def _rereadable(source: Source | Tagged) -> Iterator[Source | Tagged]:
    if source not in ("-", ("-",), ["-"]):
        yield source
        return
    with (
        tempfile.TemporaryDirectory(prefix="corpustools-") as folder,
        (path := Path(folder) / "stdin").open("wb") as saved,
    ):
        shutil.copyfileobj(sys.stdin.buffer, saved)
        saved.flush()
        yield path


def _held(corpus: Corpus) -> Corpus:
    """Each trip reads the corpus twice. Unless it is large, once will do for all."""
    if corpus is not corpus.files or sum(source.text_size for source in corpus.inputs) > _MOST_HELD:
        return corpus
    batches = list(corpus.batches())
    return Derived(corpus, lambda *_: iter(batches))


def roundtrip(
    source: Source | Tagged,
    via: str | Sequence[str] | None = None,
    *,
    to_tagset: "TagsetLike | None" = None,
    map: Maps = None,
    tagger: bool = True,
    **reading: Unpack[Reading],
) -> Roundtrip:
    """Take a corpus through each format, or through the chain `via`; then tag each part from the rest."""
    named, jobs, result = reading.pop("tagset", None), reading.get("jobs"), Roundtrip()
    plan = Plan(to_tagset, map) if to_tagset or map else None
    with _rereadable(source) as again:
        corpus = _held(opened(again, **reading))
        routes = (
            [chain]
            if (chain := column_names(via))
            else [(each.name,) for each in list_formats() if each.tagged]
        )
        with workers(min(jobs or cores(), 4, len(routes)), lambda route: trip(copy(corpus), route)) as submit:
            result.trips = [future.result() for future in [submit(route) for route in routes]]
        sizes, judged = [], []
        for portion in (
            portions(corpus, load_tagset(named) if named else corpus.tagset) if tagger or plan else ()
        ):
            sizes.append(len(portion.sample))
            judged.append(portion.enough)
            if portion.enough:
                _retag(portion, plan, jobs, result)
        result.notes = portion_notes(sizes, judged, "the tagger") if tagger or plan else []
    return result


def _retag(portion: Portion, plan: Plan | None, jobs: int | None, result: Roundtrip) -> None:
    sample = portion.sample
    if plan and plan.needs_source and not portion.tagset:
        raise CorpusError("no shipped tagset fits the corpus; name its tagset with --tagset")
    route = plan.route(portion.tagset) if plan else None
    reducer = Reducer(Outcomes(route, KEEP)) if route else None
    coarse = col.concat([reducer(batch)[0]["tag"].packed for batch in portion.batches]) if reducer else None
    classes = route.sources(sample.tags[1:]) if route else {}
    numbers = {tag: n for n, tag in enumerate(sample.tags)}
    predicted, recovered = np.zeros((2, len(sample)), np.int64)

    def work(rows: Mask, model: Model) -> None:
        tagger, batch = model.tagger(), sample.only(rows).batch()
        tagger.classes = classes
        for out, allowed in [
            (predicted, None),
            *([(recovered, col.take(coarse, np.flatnonzero(rows)))] if coarse else []),
        ]:
            best = tagger.tag(batch, allowed)
            out[rows] = col.ints([numbers.get(tag, 0) for tag in tagger.tags.values])[best]

    list(held_out(sample, portion.tagset, Recipe(quick=True), FOLDS, jobs, work))
    judged = sample.gold > 0
    sums = (
        np.add.reduceat(rows, portion.file_bounds[:-1], dtype=np.int64).tolist()
        for rows in (judged & (sample.gold == predicted), judged)
    )
    for file, right, total in zip(portion.files, *sums, strict=True):
        before = result.files.get(file.path, Score(0, 0))
        result.files[file.path] = Score(before.right + right, before.total + total)
    result.stretches += stretches(portion, predicted)
    if route and coarse:
        result.recovery = _recovery(
            result.recovery or Recovery(), route, portion, *col.distinct(coarse), recovered
        )


def _recovery(
    told: Recovery, route: Route, portion: Portion, codes: Ints, coarse: list[str], recovered: Ints
) -> Recovery:
    gold, tags = portion.sample.gold.astype(np.int64), portion.sample.tags
    wrong = (gold > 0) & (gold != recovered)
    told.total += int(np.count_nonzero(gold))
    told.right += int(np.count_nonzero(gold) - wrong.sum())
    keys, counts = counted((codes.astype(np.int64) << 42 | gold << 21 | recovered)[wrong])
    for key, count in zip(keys.tolist(), counts.tolist(), strict=True):
        fine, back = tags[key >> 21 & (1 << 21) - 1], tags[key & (1 << 21) - 1]
        told.lost[coarse[key >> 42], fine, back] += count
        was, now = ((route.source and route.source.features(tag)) or {} for tag in (fine, back))
        told.by_feature.update({name: count for name in was | now if was.get(name) != now.get(name)})
    return told
