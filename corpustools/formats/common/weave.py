"""Putting the text of words and of what stands between them into one sequence."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Ints, Strings
from ...model.marks import Marks
from ...model.table import SENTENCE_END, SENTENCE_START


class Insert(NamedTuple):
    at: Ints
    slot: Ints | int
    text: Strings | str


def weave(words: Strings, inserts: Sequence[Insert]) -> Strings:
    """Inserts that share a position and a slot keep the order in which they are given."""
    inserts = [insert for insert in inserts if len(insert.at)]
    if not inserts:
        return words
    pool, rows, used = [words], [], len(words)
    for at, _, text in inserts:
        pool.append(col.strings([text]) if isinstance(text, str) else text)
        rows.append(np.full(len(at), used) if isinstance(text, str) else np.arange(used, used + len(at)))
        used += len(pool[-1])
    keys = np.concatenate([insert.at * 8 + insert.slot for insert in inserts])
    order = np.argsort(keys, kind="stable")
    places = (keys[order] >> 3) + np.arange(len(keys))
    index = np.empty(len(words) + len(keys), np.int32)
    index[~col.flagged(places, len(index))] = np.arange(len(words), dtype=np.int32)
    index[places] = np.concatenate(rows)[order]
    return col.take(col.concat(pool), index)


def sentence_starts(batch: Batch, text: Strings | str) -> Insert:
    return Insert(batch.starts, SENTENCE_START, text)


def sentence_ends(batch: Batch, text: Strings | str) -> Insert:
    return Insert(batch.ends, SENTENCE_END, text)


def spelt(marks: Marks, spell: Callable[[int, str, str], str]) -> Insert:
    """Marks as text, with `spell` called once for each distinct kind, name and text."""
    (names, _), (texts, pool) = col.encode(marks.name), col.encode(marks.text)
    keys = (names.astype(np.int64) * len(pool) + texts) * 16 + marks.kind
    _, first, codes = np.unique(keys, return_index=True, return_inverse=True)
    spellings = [spell(kind, name, text) for _, _, kind, name, text in marks.take(first).rows()]
    return Insert(marks.at, marks.slot, col.take(col.strings(spellings), codes))
