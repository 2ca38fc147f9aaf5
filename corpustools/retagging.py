"""Tagging a corpus with a model, and changing nothing else."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import IO, Any, Unpack

import numpy as np

from .conversion import Rewriting, reading_of, rewrite
from .corpus import Corpus, Derived, PathLike, Room, Tagged, TagsetLike
from .errors import CorpusError
from .files.inputs import Input
from .folders import per_file
from .inference import Settling, settled
from .model import columns as col
from .model.batch import Batch
from .model.columns import Ints, Strings
from .model.readings import chosen_by
from .reading import Reading, Source, opened
from .reducing import Maps, Plan
from .report import Report
from .reuse import Made, reused
from .tagging.lexicon import read_word_list
from .tagging.sample import candidate_sets
from .tagging.tagger import Probabilities, Tagger
from .tagsets.routes import reachable
from .tagsets.tagset import Tagset, list_tagsets, load_tagset
from .training import Model, load_model
from .transforms.conversion_tables import converted

PROBABILITY, ALTERNATIVES = "probability", "alternatives"


def tagged(
    source: Source | Tagged,
    model: PathLike | Model,
    *,
    rules: PathLike | None = None,
    lexicon: PathLike | None = None,
    idiom_list: PathLike | None = None,
    probabilities: bool = False,
    threshold: float | None = None,
    refine: bool = False,
    map: Maps = None,
    **reading: Unpack[Reading],
) -> Corpus:
    """The corpus with the model's tags. Files in no known format are read as plain text.

    `probabilities` adds the column `probability`. `threshold` adds `alternatives`: every tag that is at
    least so probable, each followed by its probability. With `refine`, each word keeps to the tags
    of the model that reduce to its present one, along the shipped maps or `map`.
    """
    loaded, word_list = reused(
        "model", lambda: (load_model(model, rules), read_word_list(lexicon) if lexicon else None)
    )
    if loaded.rules and (probabilities or threshold):
        raise CorpusError("rules give no probabilities; use a model of --method hmm")
    if threshold is not None and not 0 < threshold <= 1:
        raise CorpusError("the threshold is a probability above 0")
    reading["habits"] = loaded.habits
    named = reading.pop("tagset", None) if refine else None
    corpus, facts = opened(source, **reading), loaded.method.facts

    taggers: Made = {}  # with what they have learned of words, which serves later passes and shards
    settle = Settling(lambda counts, report: _finer(loaded, counts, named, map, report))

    def step(batches: Iterator[Batch], report: Report, room: Room) -> Iterator[Batch]:
        classes, batches = settle(batches, report) if refine else ({}, batches)
        tagger = reused(("tagger", report.tagset), lambda: loaded.tagger(word_list, idiom_list), taggers)
        tagger.classes = classes
        for batch in batches:
            batch = converted(batch, facts["tag_table"], facts["word_table"])
            allowed = batch["tag"] if refine else candidate_sets(batch) if len(batch.readings) else None
            if refine:
                lost = col.present(
                    col.per_value(batch["tag"], lambda tag: None if tag in tagger.classes else tag)
                )
                report.warn(
                    batch,
                    np.flatnonzero(lost),
                    "no-finer-tag",
                    "no tag of the model reduces to this one, so it stays",
                )
            lattice = tagger.lattice(batch, allowed)
            best = tagger.best(lattice, batch, allowed)
            tags, extra = tagger.tags.column(best), {}
            if probabilities or threshold:
                extra = _probable(tagger, tagger.probabilities(lattice), best, threshold)
            yield _with_tags(batch, tags, {name: extra[name] for name in needed})

    needed = (PROBABILITY,) * probabilities + (ALTERNATIVES,) * bool(threshold)
    possible = corpus.possible_columns
    result = Derived(
        corpus, step, ("tag", *needed, *["msd"] * bool(facts["tag_table"] and possible is not None))
    )
    result.needed_columns += needed
    return result


def _finer(
    model: Model, counts: Counter[str], named: "TagsetLike | None", map: Maps, report: Report
) -> dict[str, list[str]]:
    own = Counter(dict.fromkeys(model.tags, 1))
    fine = next((tagset for tagset in list_tagsets() if tagset.name == model.summary.get("tagset")), None)
    if map:
        plan = Plan(named, map)
        return plan.route(plan.sources[0] if plan.sources and not fine else fine).sources(own)
    if not fine:
        raise CorpusError("the model's tags are in no shipped tagset; say with --map how they reduce")

    def effect(coarse: Tagset) -> Hashable:
        found = Plan(coarse).route(fine).sources(own) if coarse.name in reachable(fine) else None
        return tuple(tuple(found.get(tag, ())) for tag in counts) if found else None

    return (
        Plan(settled(counts, load_tagset(named) if named else None, effect, report)).route(fine).sources(own)
    )


def _probable(
    tagger: Tagger, found: Probabilities, best: Ints, threshold: float | None
) -> dict[str, Strings]:
    figures = col.strings([f"{thousandths / 1000:.3f}" for thousandths in range(1001)])
    is_best = found.tag == best[found.word]
    own = np.bincount(found.word, found.probability * is_best, len(best))
    rows = np.flatnonzero(is_best | (found.probability >= (threshold or 2)))
    rows = rows[np.lexsort((-found.probability[rows], found.word[rows]))]

    def spelt(values: Ints) -> Strings:
        return col.take(figures, np.rint(values * 1000).astype(np.intp).clip(0, 1000))

    pairs = col.join(tagger.tags.column(found.tag[rows]), " ", spelt(found.probability[rows]), missing="_")
    return {PROBABILITY: spelt(own), ALTERNATIVES: col.join_groups(pairs, found.word[rows], len(best), " ")}


def _with_tags(batch: Batch, tags: Strings, extra: dict[str, Strings]) -> Batch:
    """A word whose tag changes gets the candidates that have it, and their lemma and MSD where they agree."""
    columns, table = batch.columns | {"tag": tags} | extra, batch.readings
    if not len(table):
        return replace(batch, columns=columns)
    settled = col.same(batch["tag"], tags) & col.flagged(table.at[table.chosen], len(batch))
    chosen, found = chosen_by(table.take(table.listed & ~settled[table.at]), tags)
    listed = col.flagged(chosen.at[chosen.listed & col.present(chosen.tag)], len(batch))
    columns |= {part: col.where(listed, found[part], batch[part]) for part in ("lemma", "msd")}
    return replace(
        batch, columns=columns, readings=table.concat([table.take(settled[table.at]), chosen]).sorted()
    )


def _sound_model(files: Sequence[Input], options: dict[str, Any], report: Report) -> None:
    """A bad model is one error, not one for each file."""
    load_model(options["model"], options.get("rules"))


@per_file(_sound_model)
def tag(
    source: Source | Tagged,
    target: PathLike | IO[bytes],
    to: str | None = None,
    *,
    model: PathLike | Model,
    rules: PathLike | None = None,
    lexicon: PathLike | None = None,
    idiom_list: PathLike | None = None,
    probabilities: bool = False,
    threshold: float | None = None,
    refine: bool = False,
    map: Maps = None,
    **options: Unpack[Rewriting],
) -> Report:
    """`tagged` and then `write`."""
    corpus = tagged(
        source,
        model,
        rules=rules,
        lexicon=lexicon,
        idiom_list=idiom_list,
        probabilities=probabilities,
        threshold=threshold,
        refine=refine,
        map=map,
        **reading_of(options),
    )
    return rewrite(corpus, target, to, options)
