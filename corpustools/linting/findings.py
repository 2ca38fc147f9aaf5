"""Findings, and the hits of one batch from which they are made on demand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..files.patching import Edit
from ..model import columns as col
from ..model.columns import Ints
from ..model.source import Block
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

    blocks: tuple[Block, ...]
    offsets: Ints
    codes: Ints
    kinds: Sequence[Kind]

    def problem(self, row: int) -> Problem:
        offset, (rule, name, severity, detail) = int(self.offsets[row]), self.kinds[self.codes[row]]
        block = next((b for b in reversed(self.blocks) if b.offset <= offset), self.blocks[0])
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

    def __add__(self, other: "Found") -> "Found":
        """In the order of the text, and at one place in that of the rules' names."""
        kinds, offsets = [*self.kinds, *other.kinds], np.append(self.offsets, other.offsets)
        codes = np.append(self.codes, other.codes + len(self.kinds))
        names = sorted({kind.name for kind in kinds})
        rank = col.ints([names.index(kind.name) for kind in kinds])
        order = np.argsort(offsets * len(names) + rank[codes], kind="stable")
        blocks = {block.offset: block for block in self.blocks + other.blocks}
        return Found(tuple(blocks[offset] for offset in sorted(blocks)), offsets[order], codes[order], kinds)

    def split(self, offset: int) -> tuple["Found", "Found"]:
        row = int(np.searchsorted(self.offsets, offset))
        used, codes = np.unique(self.codes[row:], return_inverse=True)
        blocks = tuple(block for block in self.blocks if block.offset + len(block.data) > offset)
        later = Found(
            blocks or self.blocks[-1:], self.offsets[row:], codes, [self.kinds[n] for n in used.tolist()]
        )
        return Found(self.blocks, self.offsets[:row], self.codes[:row], self.kinds), later if len(
            used
        ) else NOTHING

    def __len__(self) -> int:
        return len(self.offsets)

    def __iter__(self) -> Iterator[Problem]:
        return map(self.problem, range(len(self.offsets)))


NOTHING = Found((), col.ints(), col.ints(), [])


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
        codes, used = col.encode_numbers(found.codes)  # in the order of the text
        groups = [
            self._group(k.name, k.severity, k.detail.message)
            for k in map(found.kinds.__getitem__, used.tolist())
        ]
        numbers: dict[int, int] = {}
        codes = col.ints([numbers.setdefault(id(group), n) for n, group in enumerate(groups)])[codes]
        order, counts = np.argsort(codes, kind="stable"), np.bincount(codes, minlength=len(groups)).tolist()
        for group, count, end in zip(groups, counts, np.cumsum(counts).tolist(), strict=True):
            group.problems += map(
                found.problem, order[end - count : end][: self.KEPT - len(group.problems)].tolist()
            )
            group.count += count
