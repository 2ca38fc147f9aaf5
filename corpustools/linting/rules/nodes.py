"""The words and empty nodes of CoNLL sentences, as the rules on them need them."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.marks import NONWORD, OPEN, RANGE, Marks
from ...model.numbering import Numbering
from ..rule import Detail, Hits
from ..scene import Scene

PER_WORD = 1 << 16  # room for the empty nodes after one word
_FIELDS = ("", "form", "lemma", "upos", "tag", "msd", "head", "deprel", "deps", "misc")


def node_number(label: str) -> int:
    """For `3`, `3.1` and so on. Numbers that no sentence reaches stay out of range."""
    word, _, node = label.partition(".")
    return min(int(word[:9]), 1 << 20) * PER_WORD + min(int(node[:9] or 0), PER_WORD - 1)


class Fields:
    """The fields of ranges or empty nodes."""

    def __init__(self, marks: Marks) -> None:
        self.marks = marks
        self._rows, self._names, self._values = attributes.parse_all(marks.text)

    def __getitem__(self, name: str) -> Strings:
        own = col.rows_equal(self._names, name)
        return col.spread(col.take(self._values, own), self._rows[own], len(self.marks))


class Nodes:
    """The words come first. Sentences in which the reader found an error are left out."""

    def __init__(self, scene: Scene) -> None:
        batch = scene.batch.drop_sentences(scene.spoilt) if scene.spoilt.any() else scene.batch
        marks = batch.marks
        self.scene, self.batch, self.words = scene, batch, len(batch)
        self.empty = Fields(marks.take(marks.kind == NONWORD))
        self.ranges = Fields(marks.take((marks.kind == OPEN) & marks.regions([RANGE])))
        self.sentences = len(batch.bounds) - 1
        own = np.repeat(np.arange(self.sentences), np.diff(batch.bounds))
        self.sentence = np.append(own, batch.sentence_of(self.empty.marks))
        # A file is tagged text until its first head, and a treebank from that sentence on.
        state = scene.remembered("treebank", lambda: {"begun": False, "headless": False})
        headed = own[col.present(batch["head"])]
        first = 0 if state["begun"] else int(headed[0]) if len(headed) else self.sentences
        self.after_headless = (
            first if not state["begun"] and len(headed) and (first or state["headless"]) else None
        )
        state["headless"] |= first > 0
        state["begun"] |= len(headed) > 0
        self.parsed: Mask = np.arange(self.sentences) >= first
        self.parsed[:1] &= not batch.continued
        self.parsed[-1:] &= not batch.continues

    def parts(self, name: str) -> tuple[Strings, Strings]:
        """A field of the words, and of the empty nodes. Joining the two would copy the text."""
        columns = self.batch.columns
        moved = name in ("upos", "msd") and name not in columns and "xpos" in columns  # by --tag
        return self.batch["tag" if moved else name], self.empty[name]

    def numbered(self, name: str) -> tuple[Numbering, Ints]:
        (values, own), (_, others) = (self.scene.numbered(name, part) for part in self.parts(name))
        return values, np.append(own, others) if len(others) else own

    @cached_property
    def empty_keys(self) -> Ints:
        """The sentence and the number of each empty node."""
        labels = col.ints([node_number(label) for label in col.listed(self.empty.marks.name)])
        return self.sentence[self.words :] << 40 | labels

    def named(self, sentence: Ints, number: Ints) -> Ints:
        """The nodes that have these numbers in these sentences, or -1."""
        bounds, word = self.batch.bounds, number // PER_WORD
        found = bounds.take(sentence) + word - 1
        found[(word < 1) | (found >= bounds.take(sentence + 1))] = -1
        if len(rows := np.flatnonzero(number & PER_WORD - 1)):
            wanted, keys = sentence[rows] << 40 | number[rows], np.append(self.empty_keys, 1 << 62)
            order = np.argsort(keys, kind="stable")
            node = order[np.searchsorted(keys[order], wanted)]
            found[rows] = np.where(keys[node] == wanted, self.words + node, -1)
        return found

    @cached_property
    def covered(self) -> Mask:
        """The words within ranges."""
        start, end, _, _ = self.batch.marks.pairs(RANGE)
        return col.flagged(col.stretches(start, end)[1], self.words)

    @cached_property
    def _tabs(self) -> Ints:
        return np.concatenate([np.flatnonzero(b.buffer == 9) + b.offset for b in self.batch.blocks])

    def at(self, rows: Ints, name: str) -> Ints:
        """Where a field of some nodes starts."""
        if not len(rows):
            return rows
        anchor = np.append(self.batch.ranges[0] - 1, self.empty.marks.offset)[rows]
        if self.scene.dialect.name == "conllup":
            return anchor + 1
        return self._tabs.take(np.searchsorted(self._tabs, anchor) + _FIELDS.index(name) - 1, mode="clip") + 1

    def judged(self, name: str, judge: Callable[[str], Detail | str | None]) -> Hits:
        rows, hits = self.scene.judged(judge, *self.numbered(name), judge)
        return hits(self.at(rows, name))

    def lacking(self, name: str) -> Ints:
        """The words of parsed sentences that have `_` for a field that the file has."""
        if name not in (self.scene.dialect.possible_columns or ()):
            return col.ints()
        return np.flatnonzero(col.absent(self.parts(name)[0]) & self.parsed[self.sentence[: self.words]])
