"""What rules look at: a batch, with whatever several of them need worked out once."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ..formats.common.base import Dialect
from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints, Mask, Strings
from ..model.numbering import Numbering, Register
from ..model.source import Block
from ..tagsets.house import HouseRule
from ..tagsets.tagset import Tagset
from ..transforms.matching import Text, Vocabulary
from ..transforms.tags import Tags
from .rule import Deferred, Detail, Hits

T = TypeVar("T")
_MOST_VALUES = 50_000  # of one column; then its numbers start afresh, so that memory stays flat


class Stage:
    """What lasts from batch to batch over a run of files that share a dialect and settings."""

    def __init__(self, dialect: Dialect, tagset: Tagset | None, sure: bool, house: list[HouseRule]) -> None:
        self.dialect, self.tagset, self.house = dialect, tagset, house
        self.sure = sure  # no other tagset fits as well, so this one's grammar can be trusted
        self.tagged, self.conllu = False, dialect.name in ("conllu", "conllup")
        self.tags, self.vocabulary = Tags(tagset), Vocabulary()
        self.values: dict[str, Numbering] = {}
        self.details: Register[Detail | None] = Register(None)
        self.memory: dict[str, Any] = {}  # the state that rules carry along
        self._kept: dict[Hashable, Any] = {}

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that is made once. Only deferred hits may depend on what has been added to it since."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def settled(self, hits: Hits | Deferred) -> Hits:
        return hits(self) if callable(hits) else hits

    def renew(self) -> None:
        self.vocabulary = self.vocabulary.renewed()
        if max(len(self.tags), len(self.details), *map(len, self.values.values())) > _MOST_VALUES:
            self.tags = Tags(self.tagset)
            self.vocabulary = Vocabulary()
            self.values = {}
            self.details = Register(None)


class Scene:
    def __init__(self, stage: Stage, batch: Batch, last: bool) -> None:
        stage.renew()
        self.stage, self.batch, self.last = stage, batch, last
        self.dialect, self.tagset, self.tags = stage.dialect, stage.tagset, stage.tags
        self.conllu = stage.conllu
        seen = self.remembered("last-block", lambda: [-1])
        self.blocks: list[Block] = [block for block in batch.blocks if block.offset > seen[0]]
        seen[0] = max([seen[0], *(block.offset for block in self.blocks)])
        self._shared: dict[Hashable, Any] = {}

    def close(self) -> None:
        """What was worked out refers back to the scene, and would wait long for the cycle collector."""
        for block in self.blocks:
            block.worked_out.clear()
        vars(self).clear()

    def shared(self, make: Callable[["Scene"], T]) -> T:
        """What `make` gives for this batch, however many rules ask."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return self._shared[make]

    def remembered(self, key: str, make: Callable[[], T]) -> T:
        """State that goes from batch to batch. It must be small, and depend on the recent text alone."""
        if key not in self.stage.memory:
            self.stage.memory[key] = make()
        return self.stage.memory[key]

    @cached_property
    def words(self) -> Ints:
        return np.arange(len(self.batch))

    @cached_property
    def numbers(self) -> Ints:
        """Of the words' tags."""
        return self.tags(self.batch["tag"])

    @cached_property
    def text(self) -> Text:
        return Text(
            self.batch.__getitem__,
            self.batch.bounds,
            self.stage.vocabulary,
            lambda test, rows: self.tags.fit(test, self.numbers.take(rows)),
        )

    @cached_property
    def spoilt(self) -> Mask:
        """The sentences in which the reader found an error. Rules that would only repeat it skip them."""
        faults = self.batch.faults
        bad = np.array(
            [f.severity == "error" or f.rule.startswith("missing-") for f in faults.fault], np.bool_
        )
        sentences = self.batch.sentence_of(faults)[bad & faults.in_sentence]
        return col.flagged(sentences, len(self.batch.bounds))[:-1]

    def form_at(self, words: Ints) -> Ints:
        return self.batch.ranges[0].take(words)

    def tag_at(self, words: Ints) -> Ints:
        return self.batch.ranges[2].take(words)

    def file_of(self, offsets: Ints) -> Ints:
        """A number that tells the file of each offset from all others."""
        parts = [
            (block.offset + part.start, part.place) for block in self.batch.blocks for part in block.parts
        ]
        numbers = col.ints([hash((place.path, start - place.byte)) >> 2 for start, place in parts])
        return numbers[np.searchsorted([start for start, _ in parts], offsets, "right") - 1]

    def judged(
        self,
        question: Hashable,
        values: Register[str],
        numbers: Ints,
        judge: Callable[[str], Detail | str | None],
    ) -> tuple[Ints, Callable[[Ints], Hits]]:
        """The rows whose values `judge` faults, and a way to make hits of them once their offsets are known."""

        def verdict(value: str) -> int:
            found = judge(value) if value else None
            return self.stage.details.number(Detail(found) if isinstance(found, str) else found)

        verdicts = values.facts(question, verdict, numbers)
        rows = np.flatnonzero(verdicts)
        used, codes = np.unique(verdicts[rows], return_inverse=True) if len(rows) else (rows, rows)
        details = [self.stage.details.values[number] or Detail("") for number in used.tolist()]
        return rows, lambda offsets: Hits(offsets, codes, details)

    def numbered(self, name: str, column: Strings) -> tuple[Numbering, Ints]:
        if name not in self.stage.values:
            self.stage.values[name] = Numbering(16)
        values = self.stage.values[name]
        return values, values(column)
