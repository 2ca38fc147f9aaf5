"""Regions in formats that mark only their starts, and in formats where they must nest."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Ints, Mask
from ...model.faults import Fault
from ...model.marks import CLOSE, END, META, OPEN, PARAGRAPH, SENTENCE, START, Marks
from ...model.source import Block
from ...model.table import BETWEEN, SENTENCE_END, SENTENCE_START, TRAILING
from .aside import Aside
from .lines import faults_at
from .weave import Insert

DEEPEST = 500


class ImpliedEnds:
    """Closes a region where another of its name opens, where an outer one opens, or where its file ends."""

    def __init__(self, *outermost_first: str) -> None:
        self._names = outermost_first
        self._open = [False] * len(outermost_first)

    def __call__(self, block: Block, opens: Marks) -> Marks:
        """The ends and the starts together."""
        ends = col.ints(block.file_ends)
        codes, names = col.distinct(opens.name)
        level = np.append(
            col.ints([self._names.index(name) for name in names])[codes], np.full(len(ends), -1)
        )
        offset = np.append(opens.offset, ends)
        order = np.argsort(offset, kind="stable")
        groups = []
        for depth, name in reversed(list(enumerate(self._names))):
            events = order[level[order] <= depth]
            is_open = np.append(self._open[depth], level[events] == depth)
            self._open[depth] = bool(is_open[-1])
            groups.append(Marks.of(offset[events[is_open[:-1]]], CLOSE, name))
        return Marks.concat([*groups, opens])


class Balance:
    """Finds start and end tags that have no partner. Regions may cross, so each name is counted alone."""

    def __init__(self, dividers: Collection[str] = ()) -> None:
        self._depth: dict[str, int] = {}
        self._dividers = dividers  # start tags that the file uses with no end tags at all

    def __call__(self, block: Block, marks: Marks) -> list[Fault]:
        edge = (marks.kind == START) | (marks.kind == END)
        marks = replace(marks, name=col.where(edge, SENTENCE, marks.name)).take(edge | (marks.kind <= CLOSE))
        codes, names = col.distinct(marks.name)
        opens = (marks.kind == OPEN) | (marks.kind == START)
        faults: list[Fault] = []
        for part in block.parts if names or self._depth else ():
            low, high = np.searchsorted(marks.offset, [part.start, part.end])
            for code in np.flatnonzero(np.bincount(codes[low:high])).tolist():
                rows = low + np.flatnonzero(codes[low:high] == code)
                faults += self._unpaired(names[code], opens[rows], marks.offset[rows])
            if part.last:
                unclosed, self._depth = sorted(name for name, depth in self._depth.items() if depth), {}
                at = np.full(1, max(part.end - 2, part.start))
                for name in unclosed:
                    faults += _unbalanced(at, f"the file ends before <{name}> is closed")
        self._depth = {name: depth for name, depth in self._depth.items() if depth}
        return faults

    def _unpaired(self, name: str, opens: Mask, offsets: Ints) -> list[Fault]:
        if name in self._dividers:
            return []
        depth = self._depth.get(name, 0)
        if name in (SENTENCE, PARAGRAPH):  # which do not nest
            twice = opens == np.append(depth > 0, opens[:-1])
            surplus, early, self._depth[name] = twice & ~opens, twice & opens, int(opens[-1])
        else:
            level = depth + np.cumsum(2 * opens - 1)
            floor = np.minimum.accumulate(np.minimum(level, 0))
            surplus, early = np.diff(floor, prepend=0) < 0, np.zeros(len(opens), np.bool_)
            self._depth[name] = int(level[-1] - floor[-1])
        return _unbalanced(offsets[surplus], f"</{name}> closes nothing that is open") + _unbalanced(
            offsets[early], f"<{name}> opens before the last one is closed"
        )


def _unbalanced(offsets: Ints, message: str) -> list[Fault]:
    return faults_at(offsets, "unbalanced-region", message, error=False)


class Event(NamedTuple):
    at: int
    slot: int
    kind: int
    name: str
    text: str


def events(batch: Batch) -> Iterator[Event]:
    """The marks and the edges of sentences as one sequence."""
    starts = Marks.of(batch.starts, START, slot=SENTENCE_START, at=batch.starts)
    ends = Marks.of(batch.ends, END, slot=SENTENCE_END, at=batch.ends)
    return map(Event._make, Marks.concat([batch.marks, starts, ends]).sorted().rows())


def inserted(spelt: Iterable[tuple[Event, str]]) -> Insert:
    rows = [(event.at, event.slot, text) for event, text in spelt if text]
    at, slot, texts = zip(*rows, strict=True) if rows else ((), (), ())
    return Insert(col.ints(at), col.ints(slot), col.strings(texts))


class _Open(NamedTuple):
    name: str
    attributes: Aside[str]

    def again(self, at: int, slot: int) -> Event:
        return Event(at, slot, OPEN, self.name, self.attributes.look())


class Nesting:
    """Rewrites events so that regions nest in each other and around or within sentences.

    A region that crosses another is closed there and opened again. A region that began before a
    sentence and ends in it lasts to the sentence's end. Both are counted as losses.
    """

    def __init__(self, dropped: Counter[str]) -> None:
        self._dropped = dropped
        self._outer: list[_Open] = []
        self._inner: list[_Open] = []
        self._overdue: list[str] = []

    def __call__(self, sequence: Iterable[Event]) -> Iterator[Event]:
        for event in sequence:
            kind = event.kind
            if kind == META:
                yield event
            elif kind == OPEN:
                stack = self._outer if event.slot == BETWEEN else self._inner
                if len(stack) == DEEPEST:  # start tags that are never closed
                    yield from self._close(stack, event.name, event)
                if len(stack) < DEEPEST:
                    stack.append(_Open(event.name, Aside(event.text)))
                    yield event
            elif kind == CLOSE:
                if any(region.name == event.name for region in self._inner):
                    yield from self._close(self._inner, event.name, event)
                elif event.slot == BETWEEN:
                    yield from self._close(self._outer, event.name, event)
                else:
                    self._overdue.append(event.name)
                    self._dropped["region edges"] += event.slot != TRAILING
            elif kind == END and (self._inner or self._overdue):
                yield from self._end_sentence(event)
            else:
                yield event

    def _end_sentence(self, end: Event) -> Iterator[Event]:
        unfinished, self._inner = self._inner, []
        self._dropped["region edges"] += len(unfinished)
        yield from (end._replace(kind=CLOSE, name=region.name) for region in reversed(unfinished))
        yield end
        for name in self._overdue:
            yield from self._close(self._outer, name, end)
        self._overdue = []
        yield from self(region.again(end.at, BETWEEN) for region in unfinished)

    def _close(self, stack: list[_Open], name: str, place: Event) -> Iterator[Event]:
        depth = next((d for d in reversed(range(len(stack))) if stack[d].name == name), None)
        if depth is None:
            self._dropped["region edges"] += 1
            return
        yield from (
            place._replace(kind=CLOSE, name=region.name, text="") for region in reversed(stack[depth:])
        )
        del stack[depth]
        self._dropped["region edges"] += len(stack) - depth
        yield from (region.again(place.at, place.slot) for region in stack[depth:])

    def finish(self, spell: Callable[[Event], str]) -> str:
        """Close what is still open at the end of the text."""
        return "".join(spell(Event(0, BETWEEN, CLOSE, region.name, "")) for region in reversed(self._outer))
