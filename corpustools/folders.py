"""A folder into a folder of the same shape, file by file, on several cores or a Dask cluster."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path, PurePath
from typing import Any, TypeVar, cast

from . import formats
from .cores import WORTH_PROCESSES, bundles, cores, workers
from .corpus import Corpus, PathLike
from .errors import CorpusError
from .extras import needed
from .files import inputs
from .reading import paths_of
from .report import Report
from .reuse import Made, reusing

Job = TypeVar("Job", bound=Callable[..., Report])
Preparation = Callable[[Sequence[inputs.Input], dict[str, Any], Report], None]
Pair = tuple[Path, Path]

_preparations: dict[Callable[..., Report], Preparation | None] = {}


def is_folder(target: object) -> bool:
    if not isinstance(target, str | os.PathLike) or target == "-":
        return False
    return os.fspath(target).endswith(("/", os.sep)) or Path(target).is_dir()


def per_file(prepare: Preparation | None = None) -> Callable[[Job], Job]:
    """Let a job take a folder as its target. `prepare` settles the options that all files must share."""

    def decorate(job: Job) -> Job:
        @wraps(job)
        def routed(source: Any, target: Any, to: str | None = None, **options: Any) -> Report:
            if not is_folder(target):
                return job(source, target, to, **options)
            report = each_file(routed, source, target, to, **options)
            if report.failed:
                details = [line for lines in report.failed.values() for line in lines]
                raise CorpusError(f"{len(report.failed):,} of the files failed", details=details)
            return report

        _preparations[routed] = prepare
        return cast(Job, routed)

    return decorate


def each_file(
    job: Callable[..., Report],
    source: PathLike | Sequence[PathLike],
    folder: PathLike,
    to: str | None = None,
    *,
    jobs: int | None = None,
    skip_done: bool = False,
    scheduler: str | None = None,
    **options: Any,
) -> Report:
    """Run `convert`, `reduce` or `tag` on each file. Bad files are in `Report.failed`, and the rest go on.

    With `skip_done`, an output that is newer than its input stays. `scheduler` is a Dask address.
    """
    if isinstance(source, Corpus) or not all(isinstance(p, str | os.PathLike) for p in paths_of(source)):
        raise CorpusError("is a folder, which only files can be written to; name a file", str(folder))
    progress, folder = options.pop("progress", None), Path(folder)
    files, passed_over = inputs.find(paths_of(source), options.get("encoding"))
    resolved = folder.resolve()
    if not any(Path(path).resolve().is_relative_to(resolved) for path in paths_of(source)):
        files = [file for file in files if not file.path.resolve().is_relative_to(resolved)]
    pairs = _paired(files, folder, to)
    report = Report(skipped_files=passed_over, target_format=to)
    if prepare := _preparations.get(job):
        prepare(files, options, report)
    due = [pair for pair in pairs if not (skip_done and _is_done(*pair))]
    report.done_before = len(pairs) - len(due)
    if scheduler:
        due = [(path.absolute(), target.absolute()) for path, target in due]
        options = {name: _absolute(value) if name in _PATHS else value for name, value in options.items()}
    sizes = [path.stat().st_size if path.is_file() else 0 for path, _ in due]
    count = min(jobs or (cores() if sum(sizes) >= WORTH_PROCESSES else 1), len(due))
    tasks = bundles(due, sizes, count)
    done, work = 0, partial(_run, job, to, options, {})
    with _cluster(scheduler, work) if scheduler else workers(count, work) as submit:
        futures = [(submit(task), size) for task, size in tasks]
        while futures:
            future, size = futures.pop(0)
            report.add(future.result())
            done += size
            if progress:
                progress(done, sum(sizes))
    return report


_PATHS = ("tagset", "to_tagset", "map", "idioms", "model", "rules", "lexicon", "idiom_list")


def _absolute(value: Any) -> Any:
    """Workers have another working folder."""
    if isinstance(value, list | tuple):
        return [_absolute(item) for item in value]
    return Path(value).absolute() if isinstance(value, str | Path) and Path(value).is_file() else value


def _paired(files: Sequence[inputs.Input], folder: Path, to: str | None) -> list[Pair]:
    if any(file.label == "<stdin>" for file in files):
        raise CorpusError("standard input has no name to give its output; name a file with -o")
    names = [PurePath(*(p for p in PurePath(f.name).parts if p not in ("..", os.sep))) for f in files]
    if to:
        short = [formats.renamed(name, to, True) for name in names]
        uses = Counter(short)
        names = [
            s if uses[s] == 1 else formats.renamed(n, to, False) for n, s in zip(names, short, strict=True)
        ]
    taken = {file.path.resolve(): "is an input, and inputs are never overwritten" for file in files}
    for name in names:
        if reason := taken.get(target := (folder / name).resolve()):
            raise CorpusError(f"{reason}; name another folder", str(folder / name))
        taken[target] = "would be written from two inputs"
    return [(file.path, folder / name) for file, name in zip(files, names, strict=True)]


def _is_done(path: Path, target: Path) -> bool:
    return path.is_file() and target.is_file() and target.stat().st_mtime_ns >= path.stat().st_mtime_ns


def _run(
    job: Callable[..., Report], to: str | None, options: dict[str, Any], made: Made, pairs: list[Pair]
) -> Report:
    report = Report()
    for path, target in pairs:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with reusing(made):
                report.add(job(path, target, to, jobs=1, **options))
        except CorpusError as error:
            report.failed[str(path)] = [f"{path}: " * (not error.place) + error.lines[0], *error.lines[1:]]
        except OSError as error:
            report.failed[str(path)] = [f"{target}: cannot be written: {error.strerror}"]
    return report


@contextmanager
def _cluster(scheduler: str, work: Callable[[Any], Report]) -> Iterator[Callable[[Any], Any]]:
    try:
        client = needed("distributed", "dask").Client(scheduler, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CorpusError(f"cannot reach the Dask scheduler: {error}", scheduler) from error
    with client:
        yield partial(client.submit, work, pure=False)
