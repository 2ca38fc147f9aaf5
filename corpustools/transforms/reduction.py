"""Replacing every tag by what a route makes of it, and counting what that cost."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from ..errors import CorpusError
from ..model import attributes
from ..model import columns as col
from ..model.batch import Batch
from ..model.columns import Ints
from ..model.faults import shown
from ..model.marks import OPEN, UNIT
from ..model.readings import Readings
from ..model.source import IN_MEMORY, Place
from ..report import Reduction
from ..tagsets.routes import Outcome, Route
from .mapping import Mapping

KEEP = "keep"
_MOST_STATES = 50_000  # then they start afresh, since each rule keeps a verdict on each
_LISTED = 20  # unmapped tags in one message


class Outcomes:
    """What each state of a mapping comes to. `unmapped` is `keep`, a tag, or None to fail."""

    def __init__(self, route: Route, unmapped: str | None) -> None:
        self.route, self.unmapped, self.mapping = route, unmapped, Mapping(route)
        if unmapped not in (None, KEEP) and route.target and unmapped not in route.target:
            raise CorpusError(f"--unmapped {unmapped}: {route.target.name} has no such tag")
        self.by_state: list[Outcome | None] = []
        self.tags = self.features = col.strings()
        self.lost = np.zeros(0, np.bool_)

    def result(self, tag: str, outcome: Outcome | None) -> str | None:
        if outcome or not tag:
            return outcome.tag if outcome else None
        return tag if self.unmapped in (None, KEEP) else self.unmapped

    def catch_up(self) -> None:
        if states := self.mapping.states.values[len(self.by_state) :]:
            depth = len(self.route.links)
            new = [self.route.outcome(s) if s.trails and len(s.trails[0]) == depth else None for s in states]
            self.by_state += new
            pairs = zip(states, new, strict=True)
            tags = [None if s.trails is not None and not o else self.result(s.tag, o) for s, o in pairs]
            self.tags = col.concat([self.tags, col.strings(tags)])
            self.features = col.concat([self.features, col.strings([o.features if o else None for o in new])])
            self.lost = np.append(self.lost, [bool(state.tag) and state.trails is None for state in states])


class Reducer:
    """One pass. Tags with no target are all counted before it fails."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes, self._route = outcomes, outcomes.route
        self._counts = col.ints()  # by state, until they are added to the following
        self._sources: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._placeholders: Counter[str] = Counter()
        self._first_parts = 0
        self.unmapped: Counter[str] = Counter()
        self._first: dict[str, Place | None] = {}

    def __call__(self, batch: Batch) -> tuple[Batch, Ints]:
        """The reduced batch, and the state of each word."""
        if len(self.outcomes.by_state) > _MOST_STATES:
            self._add_counts()
            self.outcomes = Outcomes(self._route, self.outcomes.unmapped)
        outcomes, table = self.outcomes, batch.readings
        words, readings = outcomes.mapping(batch)
        outcomes.catch_up()
        counts = np.bincount(words, minlength=len(outcomes.lost))
        if counts[outcomes.lost].any() or outcomes.lost[readings].any():
            others = ~col.same(table.tag, col.take(batch["tag"], table.at))
            self._note_unmapped(
                batch, np.append(words, readings[others]), np.append(np.arange(len(batch)), table.at[others])
            )
        counts[: len(self._counts)] += self._counts
        self._counts = counts
        reduced = replace(
            batch,
            columns=batch.columns | {"tag": col.take(outcomes.tags, words)},
            readings=_merged(replace(table, tag=col.take(outcomes.tags, readings))),
        )
        return self._with_spans_reduced(reduced).with_current_readings(), words

    def _note_unmapped(self, batch: Batch, states: Ints, words: Ints) -> None:
        rows = np.flatnonzero(self.outcomes.lost[states])
        rows = rows[np.argsort(words[rows], kind="stable")]
        distinct, first, counts = np.unique(states[rows], return_index=True, return_counts=True)
        for state, word, count in zip(
            distinct.tolist(), words[rows[first]].tolist(), counts.tolist(), strict=True
        ):
            tag = self.outcomes.mapping.states.values[state].tag
            self.unmapped[tag] += count
            if tag not in self._first and self.outcomes.unmapped is None:
                self._first[tag] = batch.place(int(batch.ranges[2, word]))

    def _with_spans_reduced(self, batch: Batch) -> Batch:
        def reduced(text: str) -> str:
            pairs = attributes.parse(text)
            return attributes.spell((n, self._route.usual(v) or v if n == "tag" else v) for n, v in pairs)

        marks = batch.marks
        rows = np.flatnonzero(marks.regions([UNIT]) & (marks.kind == OPEN))
        return replace(batch, marks=replace(marks, text=col.per_value(marks.text, reduced, rows)))

    @property
    def failed(self) -> bool:
        return bool(self.unmapped) and self.outcomes.unmapped is None

    def failure(self) -> CorpusError:
        source, lines = self._route.source, []
        for tag, count in sorted(self.unmapped.items(), key=lambda pair: (-pair[1], pair[0]))[:_LISTED]:
            reason = f": {source.misfit(tag).message}" if source and tag not in source else ""
            lines.append(f"{self._first[tag] or IN_MEMORY.path}: {shown(tag)} ({count:,}){reason}")
        lines += [f"and {len(self.unmapped) - _LISTED:,} more"] * (len(self.unmapped) > _LISTED)
        message = "these tags have no target; correct them, or pass --unmapped keep or --unmapped TAG"
        return CorpusError(message, details=lines)

    def _add_counts(self) -> None:
        outcomes, counts, self._counts = self.outcomes, self._counts.tolist(), col.ints()
        for state, outcome, count in zip(
            outcomes.mapping.states.values, outcomes.by_state, counts, strict=False
        ):
            if count and (result := outcomes.result(state.tag, outcome)):
                self._sources[result][state.tag] += count
                if outcome:
                    self._placeholders[outcome.placeholder] += count * bool(outcome.placeholder)
                    self._first_parts += count * outcome.first_of_several

    def summary(self) -> Reduction:
        self._add_counts()
        name = self._route.target.name if self._route.target else None
        return Reduction.of(name, self._sources, self._placeholders, self._first_parts, self.unmapped)


def _merged(readings: Readings) -> Readings:
    """Readings that have become the same are one."""
    if not len(readings):
        return readings
    key = readings.keys()
    _, first, group = np.unique(key, return_index=True, return_inverse=True)
    chosen, listed = (np.bincount(group, flags)[group] > 0 for flags in (readings.chosen, readings.listed))
    return replace(readings, chosen=chosen, listed=listed).take(np.sort(first))
