"""The commands that read a corpus and write one."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import click

import corpustools

from . import options
from .messages import progress_bar, tell

if TYPE_CHECKING:
    from ..report import Report


def rewrite(
    job: Callable[..., "Report"], sources: tuple[str, ...], output: str, style: str, **choices: Any
) -> None:
    if "idioms" in choices and (idiom_list := choices.pop("idiom_list")):
        choices["idioms"] = idiom_list
    from ..folders import each_file, is_folder

    if is_folder(output):
        job = partial(each_file, job)
    elif any([choices.pop("skip_done"), choices.pop("scheduler")]):
        raise click.UsageError("--skip-done and --scheduler need a folder to write, such as -o out/")
    with progress_bar(output != "-" or not sys.stdout.isatty()) as progress:
        report = job(sources, output, progress=progress, **choices)
    sys.stdout.flush()
    tell(report, style)
    if report.failed:
        sys.exit(2)


@click.command()
@options.writing
@options.reading
@options.units
@options.report
def convert(**choices: Any) -> None:
    """Convert files or folders to another format.

    IN may be - for standard input. Files ending .gz, .bz2, .xz and .zst are read and written.
    With -o FOLDER/, each input gets a file of its own.
    What the target cannot hold is counted on standard error.
    """
    rewrite(corpustools.convert, **choices)


@click.command()
@options.target
@click.option(
    "--keep", metavar="A,B,...", help="Keep only these features or positions, such as pos,case or 1-2,5."
)
@click.option("--unmapped", metavar="keep|TAG", help="What a tag with no target becomes. [default: stop]")
@click.option("--keep-fine", is_flag=True, help="Keep the source tag in a column named fine.")
@click.option(
    "--all-parts", is_flag=True, help="Keep every part of a tag such as ppss+ber, not only the first."
)
@click.option("--overwrite", is_flag=True, help="Replace UPOS tags and features that are filled already.")
@options.writing
@options.reading
@options.units
@options.report
def reduce(**choices: Any) -> None:
    """Replace tags by coarser ones, and say what merged.

    Without --tagset, the shipped tagset that clearly fits best is used and named.
    """
    rewrite(corpustools.reduce, **choices)
