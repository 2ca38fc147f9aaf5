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
    texts = [col.repeat(text, len(at)) if isinstance(text, str) else text for at, _, text in inserts]
    keys = np.concatenate([insert.at * 8 + insert.slot for insert in inserts])
    order = np.argsort(keys, kind="stable")
    runs = col.join_runs(words, np.concatenate([[0], keys.take(order) >> 3, [len(words)]]))
    index = np.empty(2 * len(keys) + 1, np.intp)
    index[0::2], index[1::2] = np.arange(len(runs)), order + len(runs)
    return col.take(col.concat([runs, *texts]), index)


def sentence_starts(batch: Batch, text: Strings | str) -> Insert:
    return Insert(batch.starts, SENTENCE_START, text)


def sentence_ends(batch: Batch, text: Strings | str) -> Insert:
    return Insert(batch.ends, SENTENCE_END, text)


def spellings_of(marks: Marks, spell: Callable[[int, str, str], str]) -> Strings:
    """Marks as text, with `spell` called once for each distinct kind, name and text."""
    kinds = col.take(col.strings(map(chr, range(16))), marks.kind)
    codes, _ = col.encode(col.join(kinds, marks.name, " ", marks.text))
    rows = marks.take(col.firsts(codes)).rows()
    return col.take(col.strings([spell(kind, name, text) for _, _, kind, name, text in rows]), codes)


def spelt(marks: Marks, spell: Callable[[int, str, str], str]) -> Insert:
    return Insert(marks.at, marks.slot, spellings_of(marks, spell))
