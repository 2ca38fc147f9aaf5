"""A rule is a documented check with a bad and a good example, which run as tests."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from inspect import cleandoc
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from ..model import columns as col
from ..model.columns import Ints

if TYPE_CHECKING:
    from .scene import Scene, Stage

Severity = Literal["error", "warning"]


class Detail(NamedTuple):
    """What is wrong at one kind of place. A `repair` replaces the `length` bytes there."""

    message: str
    length: int = 0
    repair: str | None = None
    severity: Severity | None = None  # if not the rule's own
    expects: str | None = None  # what must stand there for the repair to apply
    rule: str = ""  # the name that a house rule has given itself

    @classmethod
    def replacing(cls, old: str, new: str | None, message: str) -> "Detail":
        return cls(message, len(old.encode()), new, expects=old)


class Hits(NamedTuple):
    """The detail at `offsets[i]` is `details[codes[i]]`, so a million repeats of a fault cost little."""

    offsets: Ints
    codes: Ints
    details: Sequence[Detail]

    @classmethod
    def alike(cls, offsets: Ints, detail: Detail | str) -> "Hits":
        return cls(
            offsets, np.zeros(len(offsets), np.intp), [Detail(detail) if isinstance(detail, str) else detail]
        )

    @classmethod
    def each(cls, found: Iterable[tuple[int, Detail | str]]) -> "Hits":
        numbers: dict[Detail, int] = {}
        rows = [
            (at, numbers.setdefault(Detail(d) if isinstance(d, str) else d, len(numbers))) for at, d in found
        ]
        return cls(col.ints([at for at, _ in rows]), col.ints([code for _, code in rows]), list(numbers))


# Hits that depend on all that came before, which a shard does not know. They are settled in order.
Deferred = Callable[["Stage"], Hits]
Check = Callable[["Scene"], Iterable[Hits | Deferred]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    text: str  # a summary, and after a blank line why it matters
    advice: str
    bad: str  # an arrow is a tab
    good: str
    options: str = ""  # that the examples need
    fix: Literal["", "safe", "unsafe"] = ""
    error_in_conllu: bool = False
    check: Check | None = None  # none for what a reader reports

    @property
    def summary(self) -> str:
        return self.text.partition("\n")[0]


RULES: dict[str, Rule] = {}


def rule(
    severity: Severity,
    advice: str,
    bad: str,
    good: str,
    options: str = "",
    fix: Literal["", "safe", "unsafe"] = "",
    error_in_conllu: bool = False,
) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        name, text = check.__name__.replace("_", "-"), cleandoc(check.__doc__ or "")
        RULES[name] = Rule(name, severity, text, advice, bad, good, options, fix, error_in_conllu, check)
        return check

    return register
