"""Options that several commands share."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import click

Decorator = Callable[[Any], Any]


def together(*options: Decorator) -> Decorator:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def report_as(*styles: str) -> Decorator:
    return click.option("--report", "style", type=click.Choice(styles), default="text", help="How to report.")


report = report_as("text", "json")
sources = click.argument(
    "sources", nargs=-1, required=True, metavar="IN...", type=click.Path(allow_dash=True)
)
tagset = click.option("--tagset", metavar="T", help="The input's tagset: a shipped name or a YAML file.")
jobs = click.option("--jobs", type=click.IntRange(1), metavar="N", help="Use at most N cores.")
layout = together(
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
    jobs,
)
skip_bad = click.option("--skip-bad", is_flag=True, help="Leave out malformed sentences, and list them.")
reading = together(sources, layout, skip_bad)
output = click.option(
    "-o",
    "--output",
    default="-",
    type=click.Path(allow_dash=True),
    metavar="OUT",
    help="The file to write. [default: standard output]",
)
writing = together(
    click.option(
        "-t", "--to", metavar="FORMAT", help="The format to write. [default: told from -o, else the input's]"
    ),
    output,
    click.option("--out-columns", metavar="A,B,...", help="The columns of vertical output."),
    click.option("--out-separator", metavar="MARK", help="The separator of horizontal output."),
    click.option("--strict", is_flag=True, help="Fail rather than drop a layer that the target cannot hold."),
    click.option(
        "--index", is_flag=True, help="Beside VRT, write a CWB script and a Sketch Engine configuration."
    ),
    click.option(
        "--skip-done", is_flag=True, help="In a folder, keep outputs that are newer than their inputs."
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Write a folder's files on this Dask cluster."),
)
units = together(
    tagset,
    click.option(
        "--ditto",
        type=click.Choice(["keep", "merge", "strip"]),
        help="Write multiword units with ditto tags, as one word, or with plain tags.",
    ),
    click.option("--idioms", is_flag=True, help="Give ditto tags to the idioms in the tagset's list."),
    click.option("--idiom-list", metavar="FILE", help="Give ditto tags to the idioms in this list."),
)
target = together(
    click.option("--to-tagset", metavar="T", help="The tagset to reduce to."),
    click.option(
        "--map",
        multiple=True,
        metavar="FILE",
        help="A map in YAML, or a table of two columns. May be repeated.",
    ),
)
method = together(
    click.option(
        "--method",
        type=click.Choice(["hmm", "classes", "unigram", "brill"]),
        default="hmm",
        help="The kind of tagger.",
    ),
    click.option("--order", type=click.IntRange(2, 3), default=3, help="3 for trigrams, 2 for bigrams."),
)
