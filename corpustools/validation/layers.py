"""Every layer of a batch as one value for each word, so that layers can be compared alike."""

import numpy as np

from ..model import attributes
from ..model import columns as col
from ..model.batch import NO_SPACE, Batch
from ..model.columns import Ints, Strings
from ..model.layers import MARK_LAYERS, layer_numbers
from ..model.marks import CLOSE, EMPTY, NONWORD, OPEN, SPELLING, Marks

ESSENTIAL = ("form", "tag", "sentences")


def _by_word(batch: Batch, words: Ints, texts: Strings) -> Strings:
    return col.join_groups(texts, np.clip(words, 0, len(batch) - 1), len(batch), " ")


def _sorted_attributes(text: str) -> str:
    return attributes.spell(sorted(attributes.parse(text)))


def _spelt(marks: Marks) -> Strings:
    element = (marks.kind <= EMPTY) | (marks.kind == NONWORD)
    rows = np.flatnonzero(element & (col.find(marks.text, '" ') >= 0))
    opening = col.where(marks.kind == CLOSE, "</", col.where(element, "<", ""))
    text = col.per_value(marks.text, _sorted_attributes, rows)
    return col.join(opening, marks.name, col.where(element, "", ": "), text, col.where(element, ">", ""))


def layers_of(batch: Batch) -> dict[str, Strings]:
    """Those that are filled. What stands between words goes with the next, and a region's end with the last."""
    if not len(batch):
        return {}
    found = {name: batch[name] for name in batch.filled_columns()}
    found["sentences"] = col.where(col.flagged(batch.starts, len(batch)), "start", None)
    found["spacing"] = col.where(batch.space == NO_SPACE, "no space", None)
    if len(table := batch.readings):
        table = table.take(~table.sole)
        text = col.join(table.lemma, table.msd, table.tag, separator="/", missing="")
        codes, values = col.distinct(text)
        order = np.lexsort((np.argsort(np.argsort(np.array(values, object)))[codes], table.at))
        found["readings"] = _by_word(batch, table.at[order], col.take(text, order))
    marks, numbers = batch.marks, layer_numbers(batch.marks)
    for number in np.flatnonzero(np.bincount(numbers)).tolist():
        name = MARK_LAYERS[number]
        # Formats that mark only where a region starts end it where the next one does.
        own = marks.take(
            (numbers == number) & ((marks.kind != CLOSE) | (name in ("ranges", "chunks", "units")))
        )
        words = np.where(own.kind == CLOSE, own.at - 1, own.word)
        order = np.argsort(words, kind="stable")
        found[name] = _by_word(batch, words[order], _spelt(own.take(order)))
    if len(tree := batch.tree.take(batch.tree.kind != SPELLING)):
        bracket = col.where(tree.kind == OPEN, "(", col.where(tree.kind == CLOSE, ")", "="))
        found["trees"] = _by_word(batch, tree.word, col.join(bracket, tree.name, tree.text))
    return {name: column for name, column in found.items() if col.filled(column)}
