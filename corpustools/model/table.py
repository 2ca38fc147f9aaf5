"""Tables of things that are anchored to the words of a batch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from . import columns as col
from .columns import Ints, Mask

# What can stand between word `at - 1` and word `at`, in order. Mid-sentence, everything is INSIDE.
TRAILING, SENTENCE_END, BETWEEN, SENTENCE_START, INSIDE = range(5)
SLOT_NAMES = {TRAILING: "trailing", BETWEEN: "between", INSIDE: "inside"}


@dataclass(frozen=True)
class Table:
    """Parallel columns, in the order of the text."""

    at: Ints

    def __len__(self) -> int:
        return len(self.at)

    def take(self, rows: Ints) -> Self:
        if rows.dtype == np.bool_:
            if rows.all():
                return self
            rows = np.flatnonzero(rows)
        values: list[Any] = [
            v.take(rows) if isinstance(v, np.ndarray) else col.take(v, rows) for v in vars(self).values()
        ]
        return type(self)(*values)

    def shifted(self, words: int) -> Self:
        return replace(self, at=self.at + words)

    def _rank(self, word: int) -> int:
        return int(np.searchsorted(self.at, word))

    def split(self, word: int) -> tuple[Self, Self]:
        """What belongs with the words before `word`, and the rest, counted from there."""
        if not len(self):
            return self, self
        row, values = self._rank(word), vars(self).values()
        return type(self)(*(v[:row] for v in values)), type(self)(*(v[row:] for v in values)).shifted(-word)

    @classmethod
    def concat(cls, tables: Sequence[Self]) -> Self:
        tables = [table for table in tables if len(table)] or tables[:1]
        if len(tables) == 1:
            return tables[0]
        parts = zip(*(vars(table).values() for table in tables), strict=True)
        values: list[Any] = [
            np.concatenate(p) if isinstance(p[0], np.ndarray) else col.concat(p) for p in parts
        ]
        return cls(*values)


@dataclass(frozen=True)
class Interleaved(Table):
    """Things that stand between words: `at` words come before each."""

    slot: Ints

    @property
    def order(self) -> Ints:
        return self.at * 8 + self.slot

    @property
    def word(self) -> Ints:
        """The word that each goes with: the next, or at the end of a sentence the last."""
        return self.at - (self.slot == TRAILING)

    @property
    def in_sentence(self) -> Mask:
        return self.slot != BETWEEN

    def _rank(self, word: int) -> int:
        low, high = np.searchsorted(self.at, [word, word + 1])
        return int(low + np.searchsorted(self.slot[low:high], BETWEEN))

    def lies_within(self, words: int) -> bool:
        """Whether every row belongs with one of so many words, rather than with those around them."""
        return self._rank(0) == 0 and self._rank(words) == len(self)

    def sorted(self) -> Self:
        order = self.order
        return self if (order[1:] >= order[:-1]).all() else self.take(np.argsort(order, kind="stable"))
