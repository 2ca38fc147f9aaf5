"""Tagging a corpus with a model, and changing nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Unpack

import numpy as np

from .conversion import kept_separator, write
from .corpus import Corpus, Derived, PathLike, Room, Tagged
from .errors import CorpusError
from .model import columns as col
from .model.batch import Batch
from .model.columns import Ints, Strings
from .model.readings import chosen_by
from .reading import Reading, Source, opened
from .report import Report
from .tagging.lexicon import read_word_list
from .tagging.sample import candidate_sets
from .tagging.tagger import Probabilities, Tagger
from .training import Model, load_model
from .transforms.conversion_tables import converted

PROBABILITY, ALTERNATIVES = "probability", "alternatives"


def tagged(
    source: Source | Tagged,
    model: PathLike | Model,
    *,
    lexicon: PathLike | None = None,
    idiom_list: PathLike | None = None,
    probabilities: bool = False,
    threshold: float | None = None,
    **reading: Unpack[Reading],
) -> Corpus:
    """The corpus with the model's tags. Files in no known format are read as plain text.

    `probabilities` adds the column `probability`. `threshold` adds `alternatives`: every tag that is at
    least so probable, each followed by its probability.
    """
    loaded, word_list = load_model(model), read_word_list(lexicon) if lexicon else None
    if threshold is not None and not 0 < threshold <= 1:
        raise CorpusError("the threshold is a probability above 0")
    reading["habits"] = loaded.habits
    corpus, facts = opened(source, **reading), loaded.method.facts

    def step(batches: Iterator[Batch], report: Report, room: Room) -> Iterator[Batch]:
        tagger = loaded.tagger(word_list, idiom_list)
        for batch in batches:
            batch = converted(batch, facts["tag_table"], facts["word_table"])
            lattice = tagger.lattice(batch, candidate_sets(batch) if len(batch.readings) else None)
            best = tagger.best(lattice)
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


def tag(
    source: Source | Tagged,
    target: PathLike | IO[bytes],
    to: str | None = None,
    *,
    model: PathLike | Model,
    lexicon: PathLike | None = None,
    idiom_list: PathLike | None = None,
    probabilities: bool = False,
    threshold: float | None = None,
    out_columns: str | list[str] | None = None,
    out_separator: str | None = None,
    strict: bool = False,
    jobs: int | None = None,
    **reading: Unpack[Reading],
) -> Report:
    """`tagged` and then `write`."""
    corpus = tagged(
        source,
        model,
        lexicon=lexicon,
        idiom_list=idiom_list,
        probabilities=probabilities,
        threshold=threshold,
        **reading,
    )
    separator = out_separator or kept_separator(to, reading)
    return write(corpus, target, to, columns=out_columns, separator=separator, strict=strict, jobs=jobs)
