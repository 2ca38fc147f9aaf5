"""Running the rules over files."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ..cores import WORTH_PROCESSES, bundles, can_fork, cores
from ..corpus import PathLike, Progress, TagsetLike
from ..errands import in_turn
from ..errors import CorpusError
from ..files import inputs
from ..formats.common.base import Boundaries, Dialect
from ..reading import Files, column_names, paths_of, read_options, recognised
from ..tagsets import documents
from ..tagsets.house import house_rules
from ..tagsets.tagset import load_tagset
from .baseline import beyond_baseline, write_baseline
from .checking import check
from .config import NO_TAGSET, Config, Settings, names_of
from .findings import Found, Group, Groups, Problem
from .rule import Rule
from .rules import RULES

_LARGEST_RUN = 1 << 25  # bytes that one worker takes alone
_Told = Found | Problem | CorpusError | str | int


class Job(NamedTuple):
    source: inputs.Input
    settings: Settings


class _Run(NamedTuple):
    """Files that are alike are read as one text. CoNLL has too much state for that, and Parquet is no text."""

    told: list[tuple[inputs.Input, Dialect]]
    settings: Settings

    def takes(self, source: inputs.Input, dialect: Dialect, settings: Settings) -> bool:
        first, own = self.told[0]
        alike = (settings, dialect.name, source.path.parent) == (self.settings, own.name, first.path.parent)
        return alike and not dialect.name.startswith(("conll", "parquet"))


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
        self.jobs, self.baseline, self._progress, self.cores = jobs, baseline, progress, cores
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

    def _runs(self) -> list[_Run]:
        files = []
        for source, settings in self.jobs:
            source.encoding = settings.encoding
            options = read_options(settings.format, settings.columns, settings.separator, settings.sentences)
            named = not options.format and not options.columns and ".conllu" in source.path.suffixes
            files.append((source, replace(options, format="conllu") if named else options))
        runs: list[_Run] = []
        for (source, settings), dialect in zip(self.jobs, recognised(files, self.cores), strict=True):
            if isinstance(dialect, CorpusError):
                self.failures.append(dialect)
            elif dialect and runs and runs[-1].takes(source, dialect, settings):
                runs[-1].told.append((source, dialect))
            elif dialect:
                runs.append(_Run([(source, dialect)], settings))
        return runs

    def _found(self) -> Iterator[Found | Problem]:
        self.notes, self.failures, self.tokens = [], [], 0
        for item in _checked_all(self._runs(), self.cores or cores(), self._progress):
            if isinstance(item, str):
                self.notes.append(item)
            elif isinstance(item, int):
                self.tokens += item
            elif isinstance(item, CorpusError):
                self.failures.append(item)
            else:
                yield item


def _checked(
    runs: Sequence[_Run], jobs: int = 1, progress: Progress | None = None
) -> Generator[_Told, None, None]:
    for told, settings in runs:
        files, failures = Files(told, settings.tag, progress=progress), list[CorpusError]()
        files.failed = failures.append
        try:
            yield from filter(None, check(files, settings, jobs))
            if settings.schema and settings.wants("invalid-xml", ""):
                from .schemas import violations

                for source in (source for source, dialect in told if hasattr(dialect, "xml")):
                    yield from violations(source, settings.schema)
        except CorpusError as error:
            if not error.place:  # a bad option, which would fail for every file
                raise
            failures.append(error)
        yield from {str(error): error for error in failures}.values()  # a file may have been read twice


def _checked_all(runs: list[_Run], jobs: int, progress: Progress | None) -> Iterator[_Told]:
    """A large run is shared among the cores. Small ones go to them whole."""
    sizes = [sum(source.text_size for source, _ in run.told) for run in runs]
    large = max(sum(sizes) // (4 * jobs), WORTH_PROCESSES)
    for small, group in groupby(range(len(runs)), lambda n: 0 < sizes[n] <= min(large, _LARGEST_RUN)):
        numbers = list(group)
        total = sum(sizes[n] for n in numbers)
        if small and jobs > 1 and len(numbers) > 1 and total > WORTH_PROCESSES and can_fork():
            tasks = bundles(numbers, [sizes[n] for n in numbers], jobs)
            yield from in_turn(
                jobs, lambda task: _checked([runs[n] for n in task]), [own for own, _ in tasks]
            )
        else:
            yield from _checked([runs[n] for n in numbers], jobs, progress)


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
