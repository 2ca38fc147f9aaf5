"""A corpus held as numbers, for counting."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints, Mask, Strings
from ..model.numbering import Numbering

BETWEEN_TAGS = "\x1f"


def candidate_sets(batch: Batch) -> Strings:
    """The tags of each word's candidates, joined; missing where it has none."""
    table = batch.readings
    table = table.take(table.listed & col.present(table.tag))
    return col.join_groups(table.tag, table.at, len(batch), BETWEEN_TAGS)


@dataclass(frozen=True)
class Sample:
    """Each list starts with the empty string, which stands for no value."""

    forms: list[str]
    tags: list[str]
    sets: list[str]  # of candidates
    words: Ints
    gold: Ints
    candidates: Ints
    bounds: Ints

    @classmethod
    def of(cls, batches: Iterable[Batch]) -> Self:
        forms, tags, sets = Numbering(17), Numbering(), Numbering()
        parts: list[list[Ints]] = [[np.zeros(0, np.int32)] for _ in range(4)]
        size = 0
        for batch in batches:
            own = sets(candidate_sets(batch)) if len(batch.readings) else np.zeros(len(batch))
            for part, values in zip(
                parts, (forms(batch["form"]), tags(batch["tag"]), own, batch.starts + size), strict=True
            ):
                part.append(values.astype(np.int32))
            size += len(batch)
        words, gold, candidates, starts = map(np.concatenate, parts)
        return cls(
            forms.values,
            tags.values,
            sets.values,
            words,
            gold,
            candidates,
            np.append(starts, size).astype(np.int64),
        )

    def __len__(self) -> int:
        return len(self.words)

    @property
    def sentences(self) -> int:
        return len(self.bounds) - 1

    @property
    def sentence(self) -> Ints:
        """Of each word."""
        return np.repeat(np.arange(self.sentences), np.diff(self.bounds))

    def only(self, keep: Mask) -> Self:
        bounds = col.once(np.append(0, np.cumsum(keep))[self.bounds])
        return replace(
            self,
            words=self.words[keep],
            gold=self.gold[keep],
            candidates=self.candidates[keep],
            bounds=bounds,
        )

    def retagged(self, change: Callable[[str], str]) -> Self:
        numbers = {"": 0}
        new = col.ints([numbers.setdefault(tag and change(tag), len(numbers)) for tag in self.tags])
        return replace(self, tags=list(numbers), gold=new[self.gold])

    def folds(self, count: int) -> Ints:
        """A fold for each word. Stretches of sentences take turns, so that each fold sees every kind of text."""
        stretches = min(self.sentences, count * max(len(self) // (count * 2000), 1))
        return self.sentence * stretches // max(self.sentences, 1) % count

    def batch(self) -> Batch:
        columns = {
            "form": col.take(col.strings(self.forms), self.words),
            "tag": col.take(col.strings([None, *self.tags[1:]]), self.gold),
        }
        nowhere = np.broadcast_to(np.int64(-1), (4, len(self)))
        return Batch(columns, self.bounds[:-1], np.zeros(len(self), np.int8), nowhere)

    def candidate_column(self) -> Strings:
        return col.take(col.strings([None, *self.sets[1:]]), self.candidates)
