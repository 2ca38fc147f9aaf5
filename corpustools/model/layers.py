"""The layers of the model by name, so that a format can say which it holds and the rest is counted."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace

import numpy as np

from . import columns as col
from .batch import NO_SPACE, Batch
from .columns import Ints
from .marks import (
    CHUNK,
    CLOSE,
    COMMENT,
    DOCUMENTS,
    MARKUP,
    META,
    NO_MARKS,
    NONWORD,
    OPEN,
    PARAGRAPH,
    RANGE,
    UNIT,
    Marks,
)
from .readings import NO_READINGS

COLUMN_LAYERS = {
    "lemma": "lemma",
    "msd": "msd",
    "upos": "upos",
    "head": "dependencies",
    "deprel": "dependencies",
    "deps": "dependencies",
    "class": "class",
    "locator": "locator",
}
MARK_LAYERS = (
    *("regions", "documents", "paragraphs", "ranges", "chunks", "units"),
    *("metadata", "comments", "markup", "empty nodes"),
)
LAYERS = (*dict.fromkeys(COLUMN_LAYERS.values()), "columns", "readings", "spacing", *MARK_LAYERS, "trees")

_REGIONS = dict.fromkeys(DOCUMENTS, "documents") | {
    PARAGRAPH: "paragraphs",
    RANGE: "ranges",
    CHUNK: "chunks",
    UNIT: "units",
}
_KINDS = {META: "metadata", COMMENT: "comments", MARKUP: "markup", NONWORD: "empty nodes"}


def region_layer(name: str) -> str:
    return _REGIONS.get(name, "regions")


def layer_numbers(marks: Marks) -> Ints:
    layer = np.zeros(len(marks), np.intp)
    for region, name in _REGIONS.items():
        layer[marks.regions([region])] = MARK_LAYERS.index(name)
    for kind, name in _KINDS.items():
        layer[marks.kind == kind] = MARK_LAYERS.index(name)
    return layer


def fit(batch: Batch, holds: Collection[str], keeps: Callable[[str], bool], lost: Counter[str]) -> Batch:
    """Leave only the layers in `holds` and the columns that `keeps` accepts, counting the rest in `lost`."""
    columns = {name: column for name, column in batch.columns.items() if keeps(name)}
    for name in batch.columns.keys() - columns.keys():
        lost[name] += col.filled(batch.columns[name])

    marks, tree, readings = batch.marks, batch.tree, batch.readings
    layer = layer_numbers(marks)
    held = np.array([name in holds for name in MARK_LAYERS])[layer]
    counts = np.bincount(layer[~held & (marks.kind != CLOSE)], minlength=len(MARK_LAYERS))
    lost.update(dict(zip(MARK_LAYERS, counts.tolist(), strict=True)))

    if "trees" not in holds and len(tree):
        lost["trees"] += int(col.within(batch.starts, tree.at.compress(tree.kind == OPEN)).sum())
        lost["traces"] += int(np.count_nonzero(tree.kind == NONWORD))
        tree = NO_MARKS
    if "readings" not in holds and len(readings):
        lost["readings"] += int((~readings.sole | (col.lengths(readings.attributes) > 0)).sum())
        readings = NO_READINGS
    if "spacing" not in holds:
        lost["spacing"] += int((batch.space == NO_SPACE).sum())
    return replace(batch, columns=columns, marks=marks.take(held), tree=tree, readings=readings)
