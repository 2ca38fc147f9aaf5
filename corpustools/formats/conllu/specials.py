"""The rows of a CoNLL-U file that are not words: ranges, such as `2-3`, and empty nodes, such as `5.1`."""

import re
from functools import lru_cache

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, UNKNOWN
from ...model.columns import Ints, Strings
from ...model.faults import Fault
from ...model.marks import CLOSE, NONWORD, OPEN, RANGE, Marks
from ...model.table import INSIDE, TRAILING
from ..common.lines import Lines
from .dialect import GLUED, Conll, spelling

_LABEL = re.compile(r"([1-9][0-9]{0,8})-([1-9][0-9]{0,8})|(0|[1-9][0-9]{0,8})\.[1-9][0-9]*")
_NEITHER, _NODE = -1, 0  # in place of a range's last word


@lru_cache(maxsize=4096)
def _numbers(label: str) -> tuple[int, int]:
    found = _LABEL.fullmatch(label)
    return (int(found[1] or found[3]), int(found[2] or _NODE)) if found else (0, _NEITHER)


class Specials:
    """Those of some lines whose ids are the labels of ranges or empty nodes."""

    def __init__(self, lines: Ints, labels: Strings) -> None:
        codes, texts = col.distinct(labels)
        low, high = np.array([_numbers(text) for text in texts], np.int64).reshape(-1, 2)[codes].T
        kept = np.flatnonzero(high != _NEITHER)
        self.lines, self._labels = lines[kept], col.take(labels, kept)
        self._low, self._high = low[kept], high[kept]
        self.covered = col.ints()  # the words within ranges, once `marks` has found them

    def marks(
        self,
        lines: Lines,
        dialect: Conll,
        position: Ints,
        words: Ints,
        space: Ints,
        faults: list[Fault],
    ) -> list[Marks]:
        """`position` counts the words of its sentence up to each line. Ranges set `space`."""
        if not len(self.lines):
            return []
        start, end = lines.field(dialect.columns.index(""), self.lines)
        before, after = (
            col.slices(lines.data, *part)
            for part in ((lines.start[self.lines], start), (end, lines.end[self.lines]))
        )
        codes, rests = col.distinct(col.join(before, after))
        texts, glued = zip(*(_attributes(dialect.columns, rest) for rest in rests), strict=True)
        text = col.take(col.strings(texts), codes)
        low, high, offset, passed = self._low, self._high, lines.start[self.lines], position[self.lines]
        node = high == _NODE
        at = np.searchsorted(words, self.lines)
        last = at + high - low
        fits = ~node & (low == passed + 1) & (high >= low) & (last < len(words))
        fits[fits] = position[words[last[fits]]] == high[fits]
        fits[1:] &= at[1:] > np.maximum.accumulate(np.where(fits, last, -1))[:-1]
        wrong = np.flatnonzero(np.where(node, low != passed, ~fits))
        for row, label in zip(wrong.tolist(), col.listed(col.take(self._labels, wrong)), strict=True):
            faults.append(_misplaced(int(offset[row]), label, int(passed[row])))

        ranges, nodes = np.flatnonzero(fits), np.flatnonzero(node)
        self.covered = col.stretches(at[ranges], last[ranges] + 1)[1]
        space[col.stretches(at[ranges], last[ranges])[1]] = UNKNOWN
        space[last[fits & np.array(glued)[codes]]] = NO_SPACE
        slot = np.where(passed[nodes] > 0, TRAILING, INSIDE)
        return [
            Marks.of(offset[nodes], NONWORD, col.take(self._labels, nodes), col.take(text, nodes), slot),
            Marks.of(offset[ranges], OPEN, RANGE, col.take(text, ranges), INSIDE),
            Marks.of(lines.end[words[last[ranges]]], CLOSE, RANGE, "", TRAILING),
        ]


@lru_cache(maxsize=4096)
def _attributes(names: tuple[str, ...], line: str) -> tuple[str, bool]:
    """The fields of a line as attributes, and whether they say that no space follows."""
    fields = zip(names, (field.strip(" ") for field in line.split("\t")), strict=False)
    values = {n: spelling(n).restore(v) for n, v in fields if n and (n == "form" or v not in ("", "_"))}
    return attributes.spell(values.items()), GLUED in values.get("misc", "").split("|")


def _misplaced(offset: int, label: str, passed: int) -> Fault:
    if "." in label:
        message = f"the empty node {label} comes after word {passed}; move or renumber it"
        return Fault(offset, "misplaced-empty-node", message)
    message = f"the range {label} does not fit the words after it; it must come just before its first word"
    return Fault(offset, "invalid-word-interval", message)
