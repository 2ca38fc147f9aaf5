"""What the user reads on standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ..report import Report

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def say(message: str) -> None:
    click.echo(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], message), err=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def tell(report: "Report", style: str) -> None:
    if style == "json":
        click.echo(json.dumps(report.as_json()), err=True)
        return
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
    files = f" from {counted(report.files, 'file')}" if report.files > 1 else ""
    route = f"{', '.join(report.source_formats) or 'nothing'} to {report.target_format}"
    say(f"{route}: {counted(report.tokens, 'token')} in {counted(report.sentences, 'sentence')}{files}")
    if report.skipped:
        say(f"skipped the text around {counted(len(report.skipped), 'error')}")
    if report.losses:
        say(f"dropped: {report.losses}")
    if report.escaped:
        say(
            "escaped as &#x...; "
            + ", ".join(f"{name} ({count:,})" for name, count in sorted(report.escaped.items()))
        )
    if report.flat_sentences:
        say(f"written flat, for want of a tree: {counted(report.flat_sentences, 'sentence')}")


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
