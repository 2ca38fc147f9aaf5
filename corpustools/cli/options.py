"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

report = click.option(
    "--report", "style", type=click.Choice(["text", "json"]), default="text", help="How to report."
)

_READING = (
    click.argument("sources", nargs=-1, required=True, metavar="IN...", type=click.Path(allow_dash=True)),
    click.option(
        "-f",
        "--from",
        "format",
        metavar="FORMAT",
        help="The input's format. [default: told from the content]",
    ),
    click.option(
        "--encoding", metavar="NAME", help="The input's encoding. [default: UTF-8, or what XML declares]"
    ),
    click.option(
        "--columns", metavar="A,B,...", help="The input's columns, such as form,tag,lemma; _ skips one."
    ),
    click.option("--separator", metavar="MARK", help="What parts a word from its tag, such as / or _."),
    click.option(
        "--sentences",
        type=click.Choice(["line", "blank", "punctuation"]),
        help="What ends a sentence in horizontal and vertical text.",
    ),
    click.option(
        "--tag", metavar="LAYER", help="The layer that is the tag: xpos, upos, msd or a column's name."
    ),
    click.option("--skip-bad", is_flag=True, help="Leave out malformed sentences, and list them."),
    click.option("--jobs", type=click.IntRange(1), metavar="N", help="Use at most N cores."),
)


def reading(command: F) -> F:
    for option in reversed(_READING):
        command = option(command)
    return command
