"""The commands that count."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

import corpustools

from . import options
from .messages import percent, progress_bar, show, show_json, show_table

if TYPE_CHECKING:
    from ..evaluation import Evaluation


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="GOLD [PREDICTED]")
@click.option(
    "--model", "-m", metavar="MODEL", help="Tells known words from unknown, and tags GOLD if need be."
)
@click.option("--folds", type=click.IntRange(2), metavar="N", help="Cross-validate on all the files given.")
@options.method
@click.option(
    "--to-tagset", multiple=True, metavar="T,...", help="Cross-validate after each of these reductions too."
)
@click.option("--unmapped", metavar="keep|TAG", help="What a tag with no target becomes. [default: stop]")
@click.option(
    "--set", "sets", multiple=True, metavar="NAME=TAG,...", help="Score these tags as one. May be repeated."
)
@click.option("--by-tag", is_flag=True, help="Give precision, recall and F for every tag.")
@click.option("--confusion", is_flag=True, help="Print the whole confusion matrix.")
@options.tagset
@options.layout
@options.skip_bad
@options.report
def evaluate(
    paths: tuple[str, ...], model: str | None, folds: int | None, to_tagset: tuple[str, ...], sets: tuple[str, ...],
    by_tag: bool, confusion: bool, style: str, **choices: Any,
) -> None:  # fmt: skip
    """Score predicted tags against the right ones, or cross-validate a corpus."""
    named = {name: (tags or name).split(",") for name, _, tags in (text.partition("=") for text in sets)}
    training = {key: choices.pop(key) for key in ("method", "order", "unmapped")}
    if folds or to_tagset:
        targets = [None, *(name for text in to_tagset for name in text.split(","))]
        results = [
            corpustools.cross_validate(paths, folds or 10, to_tagset=t, sets=named, **training, **choices)
            for t in targets
        ]
    elif len(paths) > 2:
        raise click.UsageError("give GOLD and PREDICTED, or --folds")
    else:
        results = [corpustools.evaluate(*paths, model=model, sets=named, **choices)]
    if style == "json":
        show_json([result.as_json() for result in results] if to_tagset else results[0].as_json())
    elif to_tagset:
        names = list(results[0].scores)
        rows = [
            (r.tagset or "", f"{len(r.confusion):,}", *(percent(r.scores[n].accuracy) for n in names))
            for r in results
        ]
        show_table([("tagset", "tags", *names), *rows], right=range(1, 9))
    else:
        _tell(results[0], by_tag, confusion)


def _tell(result: "Evaluation", by_tag: bool, confusion: bool) -> None:
    show_table(
        [
            (name, percent(s.accuracy), f"{s.right:,}", "of", f"{s.total:,}")
            for name, s in result.scores.items()
        ],
        [1, 2, 4],
    )
    retrievals = (result.by_tag if by_tag else {}) | {
        name: result.retrieval(*tags) for name, tags in result.sets.items()
    }
    if retrievals:
        rows = [
            (name, f"{r.gold:,}", *map(percent, (r.precision, r.recall, r.f)))
            for name, r in retrievals.items()
        ]
        show("")
        show_table([("tag", "tokens", "precision", "recall", "F"), *rows], right=range(1, 5))
    wrong = sorted((-n, a, b) for a, row in result.confusion.items() for b, n in row.items() if a != b)
    if confusion:
        tags = sorted({tag for row in result.confusion.values() for tag in row} | set(result.confusion))
        matrix = [
            (gold, *(row.get(tag, ".") for tag in tags)) for gold, row in sorted(result.confusion.items())
        ]
        show("")
        show_table([("gold", *tags), *matrix], right=range(1, len(tags) + 1))
    elif wrong:
        show("")
        show_table(
            [("gold", "predicted", "tokens"), *((a, b or "(none)", f"{-n:,}") for n, a, b in wrong[:10])], [2]
        )


@click.command()
@options.reading
@click.option("--model", "-m", metavar="MODEL", help="Take each word's possible tags from this model.")
@click.option("--lexicon", metavar="FILE", help="Take them from lines of a word and its tags.")
@options.report
def stats(sources: tuple[str, ...], style: str, **choices: Any) -> None:
    """Count words, types, tags and ambiguity."""
    with progress_bar(True) as progress:
        told = corpustools.stats(sources, progress=progress, **choices)
    if style == "json":
        return show_json(
            asdict(told) | {"unknown_share": told.unknown_share, "ambiguous_share": told.ambiguous_share}
        )
    shares = {name: getattr(told, name) / (told.tokens or 1) for name in ("words", "punctuation")}
    shares |= {"unknown": told.unknown_share, "ambiguous": told.ambiguous_share}
    names = "files", "sentences", "tokens", "words", "punctuation", "types", "tags", "unknown", "ambiguous"
    rows = [
        (name, f"{getattr(told, name):,}", percent(shares[name], 1) if name in shares else "")
        for name in names
    ]
    show_table([*rows, ("tags per token", f"{told.tags_per_token:.2f}", "")], right=[1, 2])
    if told.ambiguity_classes:
        show("", f"The commonest ambiguity classes, by {told.lexicon}:")
    return show_table(
        [(f"{count:,}", tags) for tags, count in list(told.ambiguity_classes.items())[:10]], right=[0]
    )
