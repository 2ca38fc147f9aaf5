import sys
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import corpustools

from . import options
from .messages import counted, percent, say, show, show_json, show_table, some

if TYPE_CHECKING:
    from ..tagsets.tagset import Tagset


@click.group()
def tagset() -> None:
    """List, explain, infer and check tagsets and maps."""


def _summary(each: "Tagset") -> dict[str, Any]:
    return {
        name: getattr(each, name) for name in ("name", "title", "language", "size", "source", "incomplete")
    }


@tagset.command("list")
@options.report
def listing(style: str) -> None:
    """List the shipped tagsets."""
    tagsets = corpustools.list_tagsets()
    if style == "json":
        return show_json([_summary(each) for each in tagsets])
    rows = [
        (t.name, t.language, t.size or "", t.title + " (incomplete)" * bool(t.incomplete)) for t in tagsets
    ]
    return show_table([("name", "language", "tags", ""), *rows], right=[2])


@tagset.command("show")
@click.argument("name", metavar="TAGSET")
@options.report
def showing(name: str, style: str) -> None:
    """Show a tagset's tags, templates and source, and what it reduces to."""
    from ..tagsets.routes import reachable

    each = corpustools.load_tagset(name)
    templates = {template.text: template.meaning.gloss for template in each.templates}
    glosses = {tag: meaning.gloss for tag, meaning in each.listed.items()}
    used = {key: slot for key, slot in each.slots.items() if any(f"{{{key}" in text for text in templates)}
    slots = {
        key: {value: meaning.gloss for value, meaning in slot.values.items()} for key, slot in used.items()
    }
    if style == "json":
        tags = list(each.tags() if each.size else each.listed)
        more = {"tags": tags, "glosses": glosses, "templates": templates, "slots": slots}
        return show_json(_summary(each) | more | {"reduces_to": reachable(each)})
    show(f"{each.name}: {each.title}" + (f" ({counted(each.size, 'tag')})" if each.size else ""))
    facts = {"Source": each.source, "Incomplete": each.incomplete, "Placeholder": each.placeholder}
    for label, text in (facts | {"Reduces to": ", ".join(reachable(each))}).items():
        show(*textwrap.wrap(f"{label}: {text}" if text else "", 100, subsequent_indent="  "))
    if each.members:
        return show(f"Layouts: {', '.join(member.name for member in each.members)}")
    show("", *(f"{text}  {gloss}" for text, gloss in templates.items()))
    for key, values in slots.items():
        text = "; ".join(f"{value} {gloss}" for value, gloss in values.items()) or "the word itself"
        show(*textwrap.wrap(f"{{{key}}}: {text}", 100, subsequent_indent="  "))
    return show_table(list(glosses.items()))


@tagset.command(context_settings={"ignore_unknown_options": True})  # a tag may start with a hyphen
@click.argument("tag")
@click.option("--tagset", metavar="T", required=True, help="The tagset that the tag belongs to.")
@options.target
@click.option("--form", default="", help="The word, for rules that look at it.")
@click.option("--lemma", help="Its lemma.")
@options.report
def explain(style: str, **choices: Any) -> None:
    """Say what a tag means, and which rules reduce it. Exits with 1 for a bad tag."""
    told = corpustools.explain(**choices)
    if style == "json":
        show_json(asdict(told) | {"steps": [[hop._asdict() for hop in trail] for trail in told.steps]})
    elif not told.parts:
        show(f"{told.tag} is not a tag of {told.tagset}: {told.fault}")
        show(*[told.tag, "^".rjust(told.position)] if told.position else [])
    else:
        show(f"{told.tag} in {told.tagset}")
        show_table([("", *piece) for part in told.parts for piece in part])
        show(*told.notes, "features: " + "|".join(map("=".join, told.features.items())))
        for hop in (hop for trail in told.steps for hop in trail):
            why = f", a placeholder ({hop.placeholder})" * bool(hop.placeholder)
            show(f"{hop.tagset or 'map'}: {hop.tag}{why}" + f", by {hop.rule}" * bool(hop.rule))
        show(*filter(None, [told.fault, told.result and f"result: {told.result}"]))
    sys.exit(bool(told.fault))


@tagset.command()
@options.reading
@click.option("--draft", is_flag=True, help="Print a new tagset file that lists the corpus's tags.")
@options.report
def infer(sources: tuple[str, ...], draft: bool, style: str, **reading: Any) -> None:
    """Rank the shipped tagsets by how much of a corpus they accept."""
    if draft:
        return click.echo(corpustools.draft_tagset(sources, **reading).encode(), nl=False)
    fits = corpustools.infer_tagset(sources, **reading)
    if style == "json":
        return show_json([{"tagset": f.tagset.name, "share": f.share, "unknown": f.unknown} for f in fits])
    if not fits:
        return say("the corpus has no tags")
    rows = [
        (fit.tagset.name, f"{int(fit.share * 10_000) / 10_000:.2%}", some(fit.unknown, 4)) for fit in fits[:5]
    ]
    return show_table([("tagset", "tokens", "tags that it lacks"), *rows], right=[1])


@tagset.command("learn-map")
@click.argument("source", type=click.Path(allow_dash=True))
@click.argument("target", required=False, type=click.Path())
@click.option("-o", "--output", required=True, metavar="MAP", help="The YAML file to write.")
@click.option("--to-tag", metavar="LAYER", help="The layer to map to. [default: upos, or the tag of TARGET]")
@click.option("--max-rules", type=click.IntRange(0), default=500, metavar="N", help="[default: 500]")
@options.tagset
@options.layout
@options.report
def learn_map(style: str, **choices: Any) -> None:
    """Learn a map from a corpus with two tag columns, or from two files of the same text."""
    if Path(choices["output"]).suffix.lower() not in (".yaml", ".yml"):
        raise click.UsageError("the name of a map with rules must end in .yaml")
    found = corpustools.learn_map(**choices)
    if style == "json":
        return show_json({name: value for name, value in vars(found).items() if name != "text"})
    say(
        f"a table and {counted(found.rules, 'rule')} from {counted(found.tokens, 'token')}: {choices['output']}"
    )
    if found.accuracy is not None:
        say(f"held-out accuracy: {percent(found.accuracy)}; the table alone: {percent(found.table_accuracy)}")
    return say(f"never seen: {' '.join(found.unseen)}") if found.unseen else None


@tagset.command()
@click.argument("names", nargs=-1, required=True, metavar="FILE...")
@options.report
def check(names: tuple[str, ...], style: str) -> None:
    """Check tagsets, maps or idiom lists. Exits with 1 if any has a fault."""
    problems = [problem for name in names for problem in corpustools.check_tagset(name)]
    if style == "json":
        show_json(problems)
    else:
        show(*problems or ["no faults"])
    sys.exit(bool(problems))
