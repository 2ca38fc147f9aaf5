"""Sentences and tokens, for people who want to iterate. They are views of a batch."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, repeat
from typing import Any, NamedTuple, overload

import numpy as np

from . import columns as col
from .batch import NO_SPACE, SPACE, Batch
from .marks import META, Span
from .source import Place


class Reading(NamedTuple):
    lemma: str | None
    msd: str | None
    tag: str | None
    chosen: bool


class _Values(dict[str, list[Any]]):
    """A batch's columns as Python lists, each made when it is first asked for."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch

    def __missing__(self, name: str) -> list[Any]:
        values = self[name] = col.listed(self.batch[name])
        return values

    @cached_property
    def metadata(self) -> dict[int, dict[str, str]]:
        found: dict[int, dict[str, str]] = {}
        for at, _, _, name, text in self.batch.marks.take(self.batch.marks.kind == META).rows():
            found.setdefault(at, {})[name] = text
        return found

    @cached_property
    def spans(self) -> dict[int, list[Span]]:
        found: dict[int, list[Span]] = {}
        bounds = self.batch.bounds
        for span in self.batch.marks.spans():
            first = int(bounds[np.searchsorted(bounds, span.start, "right") - 1])
            found.setdefault(first, []).append(span._replace(start=span.start - first, end=span.end - first))
        return found

    @cached_property
    def readings(self) -> dict[int, list[Reading]]:
        found: dict[int, list[Reading]] = {}
        table = self.batch.readings
        parts = map(col.listed, (table.lemma, table.msd, table.tag))
        for at, *reading in zip(table.at.tolist(), *parts, table.chosen.tolist(), strict=True):
            found.setdefault(at, []).append(Reading(*reading))
        return found


class Token:
    """A word. A layer that it lacks is None; `token["name"]` gives any column."""

    __slots__ = ("_values", "_word")

    def __init__(self, values: _Values, word: int) -> None:
        self._values, self._word = values, word

    def __getitem__(self, column: str) -> str | None:
        return self._values[column][self._word]

    @property
    def form(self) -> str:
        return self._values["form"][self._word]

    @property
    def tag(self) -> str | None:
        return self._values["tag"][self._word]

    @property
    def lemma(self) -> str | None:
        return self["lemma"]

    @property
    def upos(self) -> str | None:
        return self["upos"]

    @property
    def msd(self) -> str | None:
        return self["msd"]

    @property
    def space_after(self) -> bool | None:
        return {SPACE: True, NO_SPACE: False}.get(self._values.batch.space[self._word])

    @property
    def readings(self) -> list[Reading]:
        return self._values.readings.get(self._word, [])

    @property
    def place(self) -> Place | None:
        batch = self._values.batch
        return batch.place(int(batch.ranges[0, self._word]))

    def __repr__(self) -> str:
        return f"Token({self.form!r}, {self.tag!r})"


class Sentence(Sequence[Token]):
    __slots__ = ("_end", "_start", "_values")

    def __init__(self, values: _Values, start: int, end: int) -> None:
        self._values, self._start, self._end = values, start, end

    def __len__(self) -> int:
        return self._end - self._start

    def __iter__(self) -> Iterator[Token]:
        return map(Token, repeat(self._values), range(self._start, self._end))

    @overload
    def __getitem__(self, index: int) -> Token: ...
    @overload
    def __getitem__(self, index: slice) -> list[Token]: ...
    def __getitem__(self, index: int | slice) -> Token | list[Token]:
        words = range(self._start, self._end)[index]
        return (
            Token(self._values, words) if isinstance(words, int) else [Token(self._values, w) for w in words]
        )

    @property
    def forms(self) -> list[str]:
        return self._values["form"][self._start : self._end]

    @property
    def tags(self) -> list[str | None]:
        return self._values["tag"][self._start : self._end]

    @property
    def tagged(self) -> list[tuple[str, str | None]]:
        return list(zip(self.forms, self.tags, strict=True))

    @property
    def metadata(self) -> dict[str, str]:
        return self._values.metadata.get(self._start, {})

    @property
    def id(self) -> str | None:
        return self.metadata.get("id")

    @property
    def spans(self) -> list[Span]:
        return self._values.spans.get(self._start, [])

    def __repr__(self) -> str:
        return f"Sentence({self.tagged!r})"


def sentences(batches: Iterable[Batch]) -> Iterator[Sentence]:
    held: Batch | None = None
    for batch in batches:
        held = batch if held is None else held + batch
        if not batch.continues:
            values = _Values(held)
            yield from (Sentence(values, start, end) for start, end in pairwise(held.bounds.tolist()))
            held = None
