"""The four ways to print findings. All but text are streamed."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import corpustools

from .messages import printable, show

if TYPE_CHECKING:
    from ..linting.findings import Group, Problem

_MOST_RESULTS = 25_000  # GitHub rejects a SARIF run that has more
_SHOWN = 50  # characters of the line on either side


def counting(problems: Iterable["Problem"], counts: Counter[str]) -> Iterator["Problem"]:
    for problem in problems:
        counts[problem.severity] += 1
        yield problem


def text(groups: Iterable["Group"]) -> None:
    for group in groups:
        first, *rest = group.problems
        before, after = (
            printable(part.replace("\t", "  ")) for part in (first.before[-_SHOWN:], first.after[:_SHOWN])
        )
        mendable = f" (--fix{' --unsafe-fixes' * first.unsafe})" if first.edit else ""
        mark = "^" * min(first.end_column - first.column, _SHOWN)
        show(
            str(first), f"    {before}{after}", f"    {' ' * len(before)}{mark} {first.suggestion}{mendable}"
        )
        if group.count <= len(group.problems):
            show(*map(str, rest))
        else:
            places = ", ".join(f"{problem.path}:{problem.line}:{problem.column}" for problem in rest[:3])
            alike = (
                "like this" if all(problem.message == first.message for problem in rest) else "of this rule"
            )
            show(f"    {group.count:,} {alike}; the next are at {places}")


def _array(items: Iterable[Any]) -> None:
    opening = "["
    for item in items:
        sys.stdout.write(f"{opening}\n{json.dumps(item)}")
        opening = ","
    sys.stdout.write("[]\n" if opening == "[" else "\n]\n")


def _json(problems: Iterable["Problem"]) -> None:
    keys = ("path", "line", "column", "end_column", "rule", "severity", "message", "suggestion", "source")
    _array({key: getattr(p, key) for key in keys} | {"fixable": p.edit is not None} for p in problems)


def _from_here(path: str) -> str:
    inside = Path(path).is_absolute() and Path(path).is_relative_to(Path.cwd())
    return (Path(path).relative_to(Path.cwd()) if inside else Path(path)).as_posix()


def _sarif(problems: Iterable["Problem"]) -> None:
    kept: dict[str, list[Problem]] = {"error": [], "warning": []}
    total = 0
    for problem in problems:
        total += 1
        if len(kept[problem.severity]) < _MOST_RESULTS:
            kept[problem.severity].append(problem)
    chosen = (kept["error"] + kept["warning"])[:_MOST_RESULTS]
    known = {rule.name: rule for rule in corpustools.list_rules()}
    described = [
        {
            "id": name,
            "shortDescription": {"text": (rule := known.get(name, known["house-rule"])).summary},
            "fullDescription": {"text": rule.text},
            "help": {"text": rule.advice},
        }
        for name in sorted({problem.rule for problem in chosen})
    ]
    results = []
    for p in chosen:
        region = {"startLine": p.line, "startColumn": p.column, "endLine": p.line, "endColumn": p.end_column}
        place = {"artifactLocation": {"uri": quote(os.fsencode(_from_here(p.path)))}, "region": region}
        said = {"ruleId": p.rule, "level": p.severity, "message": {"text": p.message}}
        results.append(said | {"locations": [{"physicalLocation": place}]})
    run = {"tool": {"driver": {"name": "corpustools", "rules": described}}, "columnKind": "unicodeCodePoints"}
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0"}
    print(json.dumps(log | {"runs": [run | {"results": results}]}))
    if total > len(chosen):
        show(f"note: SARIF holds {len(chosen):,} of the {total:,} findings, errors first", err=True)


def _github(problems: Iterable["Problem"]) -> None:
    def escaped(value: str, marks: str = "") -> str:
        return value.translate({ord(mark): f"%{ord(mark):02X}" for mark in "%\r\n" + marks})

    for p in problems:
        place = (
            f"file={escaped(_from_here(p.path), ':,')},line={p.line},col={p.column},endColumn={p.end_column}"
        )
        show(f"::{p.severity} {place},title={escaped(p.rule, ':,')}::{escaped(p.message)}")


STREAMED: dict[str, Callable[[Iterable["Problem"]], None]] = {
    "json": _json,
    "sarif": _sarif,
    "github": _github,
}
