"""The commands that check annotation, and carry corrections back."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import corpustools

from . import options
from .messages import (
    counted,
    percent,
    printable,
    progress_bar,
    say,
    show,
    show_json,
    show_table,
    some,
    tell_reading,
)

if TYPE_CHECKING:
    from ..validation.auditing import Audit
    from ..validation.comparison import Difference
    from ..validation.roundtrips import Roundtrip

_GROUPS_SHOWN, _DIFFERENCES_SHOWN = 25, 20


def _difference(each: "Difference") -> str:
    a, b = ("nothing" if value is None else repr(value[:120]) for value in (each.a, each.b))
    word = f" of {each.form[:40]!r}" * (each.layer not in ("tokenization", "form"))
    return f"{each.place_a or 'A'}: {each.layer}{word}: {a} against {b}"


@click.command()
@click.option("--via", metavar="FORMAT,...", help="Take this chain of formats. [default: each format alone]")
@options.target
@click.option("--tagger/--no-tagger", default=True, help="Also tag each part with a model of the rest.")
@options.reading
@options.tagset
@options.report
def roundtrip(sources: tuple[str, ...], style: str, **choices: Any) -> None:
    """Check that a corpus survives conversion, and that a tagger can learn it. Exits with 1 on damage."""
    result = corpustools.roundtrip(sources, **choices)
    show_json(result.as_json()) if style == "json" else _tell(result)
    sys.exit(result.damaged)


def _tell(result: "Roundtrip") -> None:
    layers = list(dict.fromkeys(name for trip in result.trips for name in trip.layers))
    for start in range(0, len(layers), 9):
        names = layers[start : start + 9]
        rows = [
            (",".join(t.formats), *(t.layers.get(n, "-").replace("damaged", "DAMAGED") for n in names))
            for t in result.trips
        ]
        show_table([("format", *names), *rows])
        show("")
    for trip in result.trips:
        show(
            *(
                f"DAMAGED by {','.join(trip.formats)}: {text}"
                for text in (trip.error, *map(_difference, trip.damage))
                if text
            )
        )
    if not result.damaged:
        show("no damage")
    if result.agreement is not None:
        show(f"a tagger trained on the rest agrees with {percent(result.agreement)} of the tags")
        lowest = sorted((score.accuracy or 0, path) for path, score in result.files.items() if score.total)
        show(*(f"  {percent(share, 1)} in {path}" for share, path in lowest[: 5 * (len(lowest) > 1)]))
        show(*[f"  and no less in {counted(len(lowest) - 5, 'other file')}"] * (len(lowest) > 5))
    for s in result.stretches:
        lines = f"{s.path}:{s.first_line}: up to line {s.last_line}"
        show(f"{lines}, only {percent(s.agreement, 0)} of {s.tokens:,} tags agree; likely cause: {s.cause}")
    if told := result.recovery:
        show(f"{percent(told.share)} of the fine tags are recovered from the coarse ones")
        show(*[f"lost, by feature: {some(dict(told.by_feature.most_common()), 6)}"] * bool(told.by_feature))
        show(
            *(
                f"  {coarse}: {fine} came back as {back} ({n:,})"
                for (coarse, fine, back), n in told.lost.most_common(10)
            )
        )
    say(*(f"note: {note}" for note in result.notes))


@click.command()
@click.argument("a")
@click.argument("b")
@click.option(
    "--layers", metavar="A,B,...", help="The layers to compare. [default: the annotation that both have]"
)
@click.option("--top", type=click.IntRange(0), metavar="N", help="List at most N differences in each layer.")
@options.layout
@options.skip_bad
@options.report
def diff(style: str, top: int | None, **choices: Any) -> None:
    """Compare two annotations of one text, in any formats. Exits with 1 if they differ."""
    usual = _DIFFERENCES_SHOWN if style == "text" else 10_000
    result = corpustools.diff(top=usual if top is None else top, **choices)
    if style == "json":
        show_json(result.as_json())
    else:
        show(*(_difference(each) + f" ({each.place_b})" * bool(each.place_b) for each in result.differences))
        show(f"{result.tokens_a:,} and {result.tokens_b:,} tokens, {result.paired:,} paired")
        rows = [
            (
                name,
                f"{layer.differing:,}",
                percent(layer.agreement),
                "" if layer.kappa is None else f"{layer.kappa:.4f}",
            )
            for name, layer in result.layers.items()
        ]
        show_table([("layer", "differences", "agreement", "kappa"), *rows], right=[1, 2, 3])
        show(
            *(
                f"only in {side}: {', '.join(names)}"
                for side, names in (("A", result.only_in_a), ("B", result.only_in_b))
                if names
            )
        )
    sys.exit(not result.same)


def _lines(result: "Audit", whole: bool) -> Iterator[str]:
    groups = result.groups()
    for s, *others in groups[: None if whole else _GROUPS_SHOWN]:
        yield f"{s.path}:{s.line}:{s.column}: {s.score:.2f} {s.form}/{s.tag} -> {s.suggestion or '?'}"
        yield from (f"    {text}" for text in (f"{s.left} [{s.form}] {s.right}".strip(), *s.evidence))
        if others:
            yield f"    {len(others):,} more like this: " + ", ".join(
                f"{o.path}:{o.line}" for o in others[:3]
            )
    if not whole and len(groups) > _GROUPS_SHOWN:
        yield f"and {counted(len(groups) - _GROUPS_SHOWN, 'more group')}; see --top and --report"


@click.command()
@click.option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help="List the N likeliest errors. [default: those above 0.2]",
)
@click.option(
    "--report",
    "style",
    type=click.Choice(["text", "json", "html", "xlsx"]),
    help="[default: told from -o, else text]",
)
@options.output
@options.reading
@options.tagset
def audit(sources: tuple[str, ...], style: Any, output: str, **choices: Any) -> None:
    """Rank the tags that are most likely to be wrong. No model is needed."""
    ending = Path(output).suffix.lower()[1:]
    style = style or (ending if ending in ("json", "html", "xlsx") else "text")
    if style == "xlsx" and output == "-":
        raise click.UsageError("name the sheet with -o")
    with progress_bar(True) as progress:
        result = corpustools.audit(sources, progress=progress, **choices)
    if style == "text":
        from ..conversion import opened_output

        with opened_output(output, result.corpus) as stream:
            lines = _lines(result, bool(choices["top"]) or output != "-")
            stream.write("".join(printable(line) + "\n" for line in lines).encode())
    else:
        result.write(output, style)
    sys.stdout.flush()
    tell_reading(result.corpus.report)
    say(
        *(f"note: {note}" for note in result.notes),
        f"{counted(len(result.suspects), 'suspect')} in {counted(result.tags.total(), 'tag')}",
    )


@click.command()
@click.argument("sheets", nargs=-1, required=True, metavar="SHEET...")
@click.option("--encoding", metavar="NAME", help="Of a sheet that was saved as CSV. [default: UTF-8]")
@options.report
def apply(style: str, **choices: Any) -> None:
    """Write the corrections in audit's sheets into the corpus. Only those tags change."""
    result = corpustools.apply(**choices)
    if style == "json":
        return show_json(asdict(result))
    already = f"; {result.already:,} were in place already" * bool(result.already)
    return say(f"corrected {counted(result.changed, 'tag')} in {counted(len(result.files), 'file')}{already}")
