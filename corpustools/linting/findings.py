"""Findings, and the hits of one batch from which they are made on demand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..files.patching import Edit
from ..model.batch import Batch
from ..model.columns import Ints
from .rule import Detail, Rule, Severity

_REACH = 160  # bytes of the line that are kept on either side


@dataclass(frozen=True, slots=True)
class Problem:
    """One finding of the linter."""

    path: str
    line: int
    column: int
    end_column: int
    rule: str
    severity: Severity
    message: str
    suggestion: str
    before: str = ""  # the source line, up to the place and from it on
    after: str = ""
    edit: Edit | None = None
    unsafe: bool = False  # the edit changes a word

    @property
    def source(self) -> str:
        return self.before + self.after

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.severity} [{self.rule}] {self.message}"


class Kind(NamedTuple):
    """What all repeats of one fault share."""

    rule: Rule
    name: str
    severity: Severity
    detail: Detail


@dataclass
class Found:
    """The kind at `offsets[i]` is `kinds[codes[i]]`."""

    batch: Batch
    offsets: Ints
    codes: Ints
    kinds: Sequence[Kind]

    def problem(self, row: int) -> Problem:
        offset, (rule, name, severity, detail) = int(self.offsets[row]), self.kinds[self.codes[row]]
        block = self.batch.block_at(offset) or self.batch.blocks[-1]
        at = min(max(offset - block.offset, 0), len(block.data) - 1)
        path, line, column, byte = block.place(at)
        old = block.data[at : at + detail.length].decode(errors="replace")
        # A tag is replaced only where it stands as it was read, without escapes.
        repair = detail.repair if detail.expects in (None, old) else None
        suggestion = f"Write {repair!r}." if repair and repair.strip() else rule.advice
        width = max(len(old.partition("\n")[0]), 1)
        edit = None if repair is None else Edit(byte, detail.length, repair)
        where = path, line, column, column + width
        return Problem(
            *where,
            name,
            severity,
            detail.message,
            suggestion,
            *block.around(at, _REACH),
            edit,
            rule.fix == "unsafe",
        )

    def __iter__(self) -> Iterator[Problem]:
        return map(self.problem, range(len(self.offsets)))


@dataclass
class Group:
    """Repeats of one fault: the first few, and how many there are."""

    problems: list[Problem] = field(default_factory=list)
    count: int = 0


class Groups(dict[tuple[str, str, str], Group]):
    """By rule, severity and message. Once a rule has very many messages, the rest share one group."""

    KEPT, MOST_MESSAGES = 20, 1000

    def __init__(self) -> None:
        self._messages: dict[str, int] = {}

    def _group(self, name: str, severity: str, message: str) -> Group:
        if (name, severity, message) not in self:
            self._messages[name] = self._messages.get(name, 0) + 1
            message = message if self._messages[name] <= self.MOST_MESSAGES else ""
        return self.setdefault((name, severity, message), Group())

    def add(self, problem: Problem) -> None:
        group = self._group(problem.rule, problem.severity, problem.message)
        group.problems += [problem] * (group.count < self.KEPT)
        group.count += 1

    def add_all(self, found: Found) -> None:
        order = np.argsort(found.codes, kind="stable")
        counts = np.bincount(found.codes, minlength=len(found.kinds)).tolist()
        for kind, count, end in zip(found.kinds, counts, np.cumsum(counts).tolist(), strict=True):
            if count:
                group = self._group(kind.name, kind.severity, kind.detail.message)
                group.problems += map(
                    found.problem, order[end - count : end][: self.KEPT - len(group.problems)].tolist()
                )
                group.count += count
