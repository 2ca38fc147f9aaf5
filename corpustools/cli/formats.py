import json
import textwrap
from dataclasses import asdict

import click

import corpustools

from . import options


@click.command()
@options.report
def formats(style: str) -> None:
    """List the formats and what each can hold."""
    listed = corpustools.list_formats()
    if style == "json":
        click.echo(json.dumps([asdict(format) for format in listed], indent=2))
        return
    click.echo("Every format but text holds forms, tags and sentence boundaries.")
    for format in listed:
        name = format.name if format.name == format.family else f"  {format.name}"
        endings = f" ({' '.join(format.endings)})" if format.endings else ""
        click.echo("\n" * (format.name == format.family) + f"{name:<17}{format.summary}{endings}")
        holds = "also holds: " + ", ".join(format.holds)
        click.echo(textwrap.fill(holds, 100, initial_indent=" " * 17, subsequent_indent=" " * 19))
