"""Running the rules over files."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .. import formats
from ..cores import read_ahead
from ..corpus import PathLike, Progress, TagsetLike
from ..errors import CorpusError
from ..files import inputs
from ..formats.common.base import Boundaries, Dialect
from ..inference import sampled
from ..reading import Files, column_names, paths_of, read_options
from ..tagsets import documents
from ..tagsets.fitting import narrowed, ranked
from ..tagsets.house import house_rules
from ..tagsets.tagset import Tagset, load_tagset
from .baseline import beyond_baseline, write_baseline
from .config import NO_TAGSET, Config, Settings, names_of
from .findings import Found, Group, Groups, Kind, Problem
from .rule import Detail, Hits, Rule
from .rules import RULES
from .scene import Scene, Stage

_CLEAR = 0.95  # of the tokens must fit a tagset before the rest are called wrong


class Job(NamedTuple):
    source: inputs.Input
    settings: Settings


class Lint:
    """Iterate over it for the findings. The files are read anew on each pass.

    After a pass, `notes` says which tagsets were assumed, and `failures` which files could not be read.
    """

    def __init__(
        self,
        jobs: Sequence[Job],
        baseline: Path | None = None,
        progress: Progress | None = None,
        cores: int | None = None,
    ) -> None:
        self.jobs, self.baseline, self._progress, self._cores = jobs, baseline, progress, cores
        self.skipped_files: list[str] = []
        self.notes: list[str] = []
        self.failures: list[CorpusError] = []
        self.tokens = 0

    def __iter__(self) -> Iterator[Problem]:
        return beyond_baseline(self.baseline, self._all()) if self.baseline else self._all()

    def _all(self) -> Iterator[Problem]:
        for found in self._found():
            yield from found if isinstance(found, Found) else [found]

    def groups(self) -> list[Group]:
        """Repeats of one fault together, in the order of their first places. This is the fast way."""
        groups = Groups()
        for found in self if self.baseline else self._found():
            groups.add_all(found) if isinstance(found, Found) else groups.add(found)
        order = {job.source.label: number for number, job in enumerate(self.jobs)}
        return sorted(groups.values(), key=lambda g: (order[(p := g.problems[0]).path], p.line, p.column))

    def write_baseline(self, path: PathLike) -> int:
        """Record all findings as known, and say how many there are."""
        return write_baseline(Path(path), self._all())

    def _told(self) -> Iterator[tuple[Job, Dialect]]:
        for job in self.jobs:
            source, settings = job
            source.encoding = settings.encoding
            options = read_options(settings.format, settings.columns, settings.separator, settings.sentences)
            try:
                head = source.head()
                named = not options.format and not options.columns and ".conllu" in source.path.suffixes
                if dialect := formats.recognise(
                    source.label, head, replace(options, format="conllu") if named else options
                ):
                    yield job, dialect
            except CorpusError as error:
                self.failures.append(error)

    def _found(self) -> Iterator[Found | Problem]:
        self.notes, self.failures, self.tokens = [], [], 0

        def kin(told: tuple[Job, Dialect]) -> tuple[object, ...]:
            """Files that are alike are read as one text. A CoNLL file has too much state of its own."""
            (source, settings), dialect = told
            return settings, dialect.name, source if dialect.name.startswith("conll") else source.path.parent

        for _, group in groupby(self._told(), kin):
            told = list(group)
            try:
                yield from self._check([(job.source, dialect) for job, dialect in told], told[0][0].settings)
            except CorpusError as error:
                if not error.place:  # a bad option, which would fail for every file
                    raise
                self.failures.append(error)

    def _check(
        self, told: list[tuple[inputs.Input, Dialect]], settings: Settings
    ) -> Iterator[Found | Problem]:
        counts, batches = sampled(
            read_ahead(Files(told, settings.tag, progress=self._progress).with_faults(), self._cores),
            required=False,
        )
        dialect, (first, _) = told[0][1], told[0]
        tagset, sure = self._tagset(
            counts, settings, first.label if len(told) == 1 else str(first.path.parent)
        )
        stage = Stage(dialect, tagset, sure, list(settings.rules))
        stage.tagged = bool(counts or tagset)
        checks = [
            rule
            for rule in RULES.values()
            if rule.check and (settings.wants(rule.name, "") or rule.name == "house-rule")
        ]
        batch = next(batches, None)
        while batch is not None:
            following = next(batches, None)
            scene = Scene(stage, batch, following is None)
            self.tokens += len(batch)
            hits = [
                *_faults(scene),
                *((rule, hits) for rule in checks if rule.check for hits in rule.check(scene)),
            ]
            if found := _gathered(scene, [pair for pair in hits if len(pair[1].offsets)], settings):
                yield found
            scene.close()
            batch = following
        if settings.schema and settings.wants("invalid-xml", ""):
            from .schemas import violations

            yield from (
                p for source, own in told if hasattr(own, "xml") for p in violations(source, settings.schema)
            )

    def _tagset(self, counts: Counter[str], settings: Settings, label: str) -> tuple[Tagset | None, bool]:
        if settings.tagset == NO_TAGSET or not (settings.tagset or counts):
            return None, False
        if settings.tagset:
            return narrowed(load_tagset(settings.tagset), counts), True
        best, *others = ranked(counts)
        if best.share < _CLEAR:
            self.notes.append(
                f"{label}: no shipped tagset fits clearly, so tags were not checked; see --tagset"
            )
            return None, False
        self.notes.append(
            f"{label}: tags were checked against {best.tagset.name}, which fits best; see --tagset"
        )
        rivals = [fit for fit in others if fit.share == best.share and best.tagset not in fit.tagset.extends]
        return narrowed(best.tagset, counts), not rivals


def _faults(scene: Scene) -> Iterator[tuple[Rule, Hits]]:
    for name, faults in groupby(sorted(scene.batch.faults.fault, key=lambda f: f.rule), lambda f: f.rule):
        if not (scene.conllu and name == "stray-space"):  # space-in-field tells of all fields
            yield RULES[name], Hits.each((f.offset, Detail(f.message, *f.repair or ())) for f in faults)


def _gathered(scene: Scene, hits: list[tuple[Rule, Hits]], settings: Settings) -> Found | None:
    kinds: list[Kind] = []
    offsets, codes = [], []
    for rule, found in hits:
        if settings.wants(name := found.details[0].rule or rule.name, rule.name):
            offsets.append(found.offsets)
            codes.append(found.codes + len(kinds))
            usual = "error" if scene.conllu and rule.error_in_conllu else rule.severity
            kinds += [Kind(rule, name, detail.severity or usual, detail) for detail in found.details]
    if not kinds:
        return None
    order = np.argsort(np.concatenate(offsets), kind="stable")
    return Found(scene.batch, np.concatenate(offsets)[order], np.concatenate(codes)[order], kinds)


def lint(
    source: PathLike | Sequence[PathLike],
    format: str | None = None,
    *,
    tagset: "TagsetLike | None" = None,
    select: str | Sequence[str] | None = None,
    ignore: str | Sequence[str] | None = None,
    rules: PathLike | None = None,
    schema: PathLike | None = None,
    config: PathLike | None = None,
    baseline: PathLike | None = None,
    encoding: str | None = None,
    columns: str | Sequence[str] | None = None,
    separator: str | None = None,
    sentences: Boundaries | None = None,
    tag: str | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Lint:
    """Check files. Settings come from `config`, or from a `corpustools.yaml` in or above the working folder."""
    given = Settings(
        *(format, encoding, column_names(columns), separator, sentences, tag),
        tagset if tagset in (None, NO_TAGSET) else load_tagset(tagset or ""),
        str(schema) if schema else None,
        names_of(select),
        names_of(ignore),
        tuple(house_rules(documents.load(Path(rules), "config"))) if rules else (),
    )
    settings = Config(Path(config) if config else None, given)
    known = Path(baseline) if baseline else settings.baseline
    found, passed_over = inputs.find(paths_of(source), encoding)
    wanted = [
        each
        for each in found
        if not (settings.excludes(each.path) or (known and each.path.resolve() == known.resolve()))
    ]
    result = Lint([Job(each, settings.settings(each.path)) for each in wanted], known, progress, jobs)
    result.skipped_files = passed_over
    return result


def list_rules() -> list[Rule]:
    return sorted(RULES.values(), key=lambda rule: rule.name)
