import os
import sys
from typing import Any

import click

import corpustools

from . import options
from .messages import progress_bar, tell


@click.command()
@click.option(
    "-t", "--to", metavar="FORMAT", help="The format to write. [default: told from -o, else the input's]"
)
@click.option(
    "-o",
    "--output",
    default="-",
    type=click.Path(allow_dash=True),
    metavar="OUT",
    help="The file to write. [default: standard output]",
)
@options.reading
@click.option("--out-columns", metavar="A,B,...", help="The columns of vertical output.")
@click.option("--out-separator", metavar="MARK", help="The separator of horizontal output.")
@click.option("--strict", is_flag=True, help="Fail rather than drop a layer that the target cannot hold.")
@options.report
def convert(sources: tuple[str, ...], output: str, style: str, **choices: Any) -> None:
    """Convert files or folders to another format.

    IN may be - for standard input. Files ending .gz, .bz2, .xz and .zst are read and written.
    What the target cannot hold is counted on standard error.
    """
    try:
        with progress_bar(output != "-" or not sys.stdout.isatty()) as progress:
            report = corpustools.convert(sources, output, progress=progress, **choices)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `| head`: the reader has all it wants
        os._exit(0)
    except KeyboardInterrupt:
        sys.exit(130)
    tell(report, style)
