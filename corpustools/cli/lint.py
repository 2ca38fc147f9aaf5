import sys
import textwrap
from collections import Counter
from typing import TYPE_CHECKING, Any

import click

import corpustools

from . import lint_reports, options
from .messages import counted, progress_bar, say, show, show_json, show_table

if TYPE_CHECKING:
    from ..linting.rule import Rule


@click.command()
@options.sources
@options.tagset
@click.option("--select", multiple=True, metavar="RULE,...", help="Check only these rules.")
@click.option("--ignore", multiple=True, metavar="RULE,...", help="Leave these rules out.")
@click.option("--rules", metavar="FILE", help="House rules, in YAML.")
@click.option(
    "--schema", "--dtd", metavar="ces|FILE", help="Validate XML against our schema, a DTD or a .rng file."
)
@click.option("--config", metavar="FILE", help="The settings. [default: the nearest corpustools.yaml]")
@click.option("--baseline", metavar="FILE", help="Report only what this file does not list.")
@click.option("--write-baseline", metavar="FILE", help="Record all findings as known.")
@click.option("--fix", is_flag=True, help="Mend, in place, the faults that have exactly one repair.")
@click.option("--diff", is_flag=True, help="Print what --fix would change.")
@click.option("--unsafe-fixes", "unsafe", is_flag=True, help="Let fixes change words too.")
@options.layout
@options.report_as("text", "json", "sarif", "github")
def lint(
    sources: tuple[str, ...],
    write_baseline: str | None,
    fix: bool,
    diff: bool,
    unsafe: bool,
    style: str,
    **choices: Any,
) -> None:
    """Find the faults in annotated files. Exits with 1 if there are errors."""
    counts: Counter[str] = Counter()
    with progress_bar(style == "text" and not diff) as progress:
        found = corpustools.lint(sources, progress=progress, **choices)
        if fix and not diff:
            say(f"fixed {counted(corpustools.fix(found, unsafe), 'fault')}")
        if write_baseline:
            say(f"recorded {counted(found.write_baseline(write_baseline), 'finding')} in {write_baseline}")
        groups = found.groups() if (diff or style == "text") and not write_baseline else []
    for group in groups:
        counts[group.problems[0].severity] += group.count
    if diff:
        for line in corpustools.fix_diff(found, unsafe):
            counts["difference"] += 1
            show(line.rstrip("\n")) if sys.stdout.isatty() else click.echo(line.encode(), nl=False)
    elif style == "text":
        lint_reports.text(groups)
    elif not write_baseline:
        lint_reports.STREAMED[style](lint_reports.counting(found, counts))
    say(
        *(f"note: {note}" for note in found.notes),
        *(line for error in found.failures for line in error.lines),
    )
    if not write_baseline:
        totals = f"{counted(counts['error'], 'error')} and {counted(counts['warning'], 'warning')}"
        say(f"{totals} in {counted(found.tokens, 'token')}")
    sys.exit(2 if found.failures else bool(counts["error"] or counts["difference"]))


def _example(text: str) -> str:
    visible = "".join(
        c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text.replace("\udce9", "\\xe9")
    )
    return "\n".join(line[:100] + "..." * (len(line) > 100) for line in visible.splitlines())


def _page(rule: "Rule", heading: str = "") -> str:
    fixes = {
        "safe": " `--fix` mends it where there is one repair.",
        "unsafe": " `--fix --unsafe-fixes` mends it.",
    }
    level = rule.severity.capitalize() + ", and in CoNLL-U an error" * rule.error_in_conllu
    paragraphs = [*rule.text.split("\n\n"), f"{level}. {rule.advice}{fixes.get(rule.fix, '')}"]
    prose = "\n\n".join(textwrap.fill(paragraph, 100) for paragraph in paragraphs)
    needs = f" (with `{rule.options}`)" * bool(rule.options)
    examples = (
        f"{label}:\n\n```\n{_example(text)}\n```"
        for label, text in ((f"Bad{needs}", rule.bad), ("Good", rule.good))
    )
    return "\n\n".join([heading + rule.name, prose, *examples])


@click.command()
@click.argument("name", required=False)
@options.report_as("text", "json", "markdown")
def rules(name: str | None, style: str) -> None:
    """List the rules of lint, or explain one. In examples, an arrow is a tab."""
    chosen = [rule for rule in corpustools.list_rules() if name in (None, rule.name)]
    if not chosen:
        raise corpustools.CorpusError(f"there is no rule {name!r}; `corpustools rules` lists them")
    if style == "json":
        keys = ("name", "severity", "summary", "text", "advice", "fix", "bad", "good", "options")
        show_json([{key: getattr(rule, key) for key in keys} for rule in chosen])
    elif style == "markdown":
        intro = (
            "# Rules\n\nThis page is the output of `corpustools rules --report markdown`. An arrow is a tab."
        )
        click.echo("\n\n".join([intro, *(_page(rule, "## ") for rule in chosen)]).encode())
    elif name:
        click.echo(_page(chosen[0]))
    else:
        show_table([(rule.name, rule.severity, "fix" * bool(rule.fix), rule.summary) for rule in chosen])
