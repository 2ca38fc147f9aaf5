"""What the user reads."""

import json
import re
import sys
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ..report import Reduction, Report

_MERGES_SHOWN = 12
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def say(*lines: str) -> None:
    show(*lines, err=True)


def printable(text: str) -> str:
    """Control characters from a corpus must not reach the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def show(*lines: str, err: bool = False) -> None:
    for line in lines:
        click.echo(printable(line), err=err)


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def show_table(rows: Sequence[Sequence[object]], right: Container[int] = ()) -> None:
    """Aligned columns. Those numbered in `right` are set to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (c.rjust(widths[n]) if n in right else c.ljust(widths[n]) for n, c in enumerate(row))
        show("  ".join(padded).rstrip())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def percent(share: float | None, digits: int = 2) -> str:
    return "-" if share is None else f"{share:.{digits}%}"


def tell_reading(report: "Report") -> None:
    for path in report.skipped_files:
        say(f"{path}: skipped: not a corpus file")
    for finding in report.skipped:
        say(f"{finding.path}:{finding.line}:{finding.column}: skipped: {finding.message}")
    for finding in report.warnings:
        say(f"{finding.path}:{finding.line}:{finding.column}: warning: {finding.message}")
    for rule, count in report.warning_counts.items():
        if more := count - sum(finding.rule == rule for finding in report.warnings):
            say(f"warning: {more:,} more like that ({rule})")
    for note in report.notes:
        say(f"note: {note}")


def tell(report: "Report", style: str) -> None:
    if style == "json":
        click.echo(json.dumps(report.as_json()), err=True)
        return
    tell_reading(report)
    files = f" from {counted(report.files, 'file')}" if report.files > 1 else ""
    route = f"{', '.join(report.source_formats) or 'nothing'} to {report.target_format}"
    say(f"{route}: {counted(report.tokens, 'token')} in {counted(report.sentences, 'sentence')}{files}")
    if report.skipped:
        say(f"skipped the text around {counted(len(report.skipped), 'error')}")
    for what, count in report.changed.items():
        say(f"{what}: {count:,}")
    if report.reduction:
        _tell_reduction(report.tagset, report.reduction)
    if report.losses:
        say(f"dropped: {report.losses}")
    if report.escaped:
        say(
            "escaped as &#x...; "
            + ", ".join(f"{name} ({count:,})" for name, count in sorted(report.escaped.items()))
        )
    if report.flat_sentences:
        say(f"written flat, for want of a tree: {counted(report.flat_sentences, 'sentence')}")
    if report.done_before:
        say(f"done before: {counted(report.done_before, 'file')}")
    if report.failed:
        say(*(line for lines in report.failed.values() for line in lines))
        say(f"failed: {counted(len(report.failed), 'file')}")


def some(counts: dict[str, int], most: int) -> str:
    listed = [f"{name} ({count:,})" for name, count in list(counts.items())[:most]]
    return ", ".join(listed + [f"and {len(counts) - most:,} more"] * (len(counts) > most))


def _tell_reduction(source: str | None, reduction: "Reduction") -> None:
    route = f"{source} to {reduction.tagset}: " if source and reduction.tagset else ""
    say(f"{route}{counted(reduction.tags_before, 'tag')} became {reduction.tags_after:,}")
    for merge in reduction.merges[:_MERGES_SHOWN]:
        say(f"  {merge.tag}: {counted(merge.tokens, 'token')} from {some(merge.sources, 4)}")
    if (more := len(reduction.merges) - _MERGES_SHOWN) > 0:
        say(f"  and {counted(more, 'smaller merge')}; --report json lists all")
    if reduction.placeholders:
        say(f"given a placeholder: {some(reduction.placeholders, 10)}")
    if reduction.first_parts:
        say(f"reduced to the first of several parts (see --all-parts): {reduction.first_parts:,}")
    if reduction.unmapped:
        say(f"without a target: {some(reduction.unmapped, 10)}")


@contextmanager
def progress_bar(wanted: bool) -> Iterator[Callable[[int, int | None], None] | None]:
    if not (wanted and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
