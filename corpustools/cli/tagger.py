"""The commands that make and use models."""

from typing import Any

import click

import corpustools

from . import options
from .convert import rewrite
from .messages import counted, progress_bar, say, show, show_json, show_table, tell_reading


@click.command()
@click.option("-o", "--output", required=True, metavar="MODEL", help="The model file to write.")
@options.method
@click.option("--lexicon", metavar="FILE", help="Lines of a word and its tags, which narrow the choice.")
@click.option(
    "--scenario", type=click.Choice(["eq", "bw", "ini", "initag", "frq"]), help="How classes training starts."
)
@click.option("--passes", type=click.IntRange(0), help="Of Baum-Welch. [default: 10, or none for eq and frq]")
@click.option("--biases", metavar="FILE", help="Transitions to raise, lower or fix.")
@click.option("--tag-table", metavar="FILE", help="Turns the annotations of candidates into tags.")
@click.option(
    "--word-table", metavar="FILE", help="Gives particular words their tags, whatever their candidates."
)
@click.option(
    "--start", type=click.Choice(["unigram", "hmm"]), help="Whose tags Brill rules mend. [default: unigram]"
)
@click.option(
    "--max-rules", type=click.IntRange(0), metavar="N", help="Of each kind of Brill rule. [default: 500]"
)
@options.reading
@options.tagset
@options.report
def train(sources: tuple[str, ...], style: str, **choices: Any) -> None:
    """Train a tagger on a corpus."""
    with progress_bar(True) as progress:
        model = corpustools.train(sources, progress=progress, **choices)
    told = model.summary
    if style == "json":
        return show_json(told)
    if model.report:
        tell_reading(model.report)
    sizes = ", ".join(counted(told[f"{noun}s"], noun) for noun in ("token", "word", "tag"))
    return say(f"{told['method']} model of {sizes}: {choices['output']}")


@click.command()
@click.option("--model", "-m", required=True, metavar="MODEL", help="A file that train wrote.")
@click.option("--lexicon", metavar="FILE", help="Lines of a word and its tags, which narrow the choice.")
@click.option("--idiom-list", metavar="FILE", help="Further idioms to offer as units.")
@click.option("--rules", metavar="FILE", help="Brill rules to use in place of the model's own.")
@click.option("--probabilities", is_flag=True, help="Add a column with each tag's probability.")
@click.option("--threshold", type=float, metavar="P", help="Add a column with every tag that is so probable.")
@click.option(
    "--refine", is_flag=True, help="Choose among the model's tags that reduce to each word's present tag."
)
@click.option("--map", multiple=True, metavar="FILE", help="With --refine: how the model's tags reduce.")
@options.tagset
@options.writing
@options.reading
@options.report
def tag(**choices: Any) -> None:
    """Tag a corpus in any format, or plain text. Nothing but the tags changes."""
    rewrite(corpustools.tag, **choices)


@click.command()
@click.argument("path", metavar="MODEL")
@click.option("--rules", is_flag=True, help="Print the rules of a Brill model.")
@click.option("--matrices", is_flag=True, help="Print A, B and PI of a classes model.")
@options.report
def model(path: str, rules: bool, matrices: bool, style: str) -> None:
    """Describe a model."""
    loaded = corpustools.load_model(path)
    if rules and not loaded.rules:
        raise click.UsageError("only a model of --method brill has rules")
    if rules and loaded.rules:
        return click.echo(loaded.rules.encode(), nl=False)
    if not matrices:
        return show_json(loaded.summary) if style == "json" else show_table(list(loaded.summary.items()))
    tags, transitions, initial, classes = loaded.matrices()
    if style == "json":
        observations = [{"class": each, "tags": row} for each, row in classes.items()]
        return show_json({"tags": tags, "A": transitions.tolist(), "PI": initial.tolist(), "B": observations})
    rows = zip(["PI", *tags], [initial, *transitions], strict=True)
    show_table([("A", *tags), *((name, *(f"{value:.5f}" for value in row)) for name, row in rows)])
    show("")
    members = (
        (" ".join(each), tag, f"{value:.5f}") for each, row in classes.items() for tag, value in row.items()
    )
    return show_table([("B: class", "tag", "P(class | tag)"), *members])
