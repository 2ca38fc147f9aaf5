"""Applying the repairs of findings."""

import difflib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..errors import CorpusError
from ..files.inputs import Input
from ..files.patching import Edit, apart, patched
from .running import Job, Lint

_PASSES = 8  # one repair can uncover or overlap another


def _edits(lint: Lint, unsafe: bool) -> dict[str, list[Edit]]:
    edits: dict[str, list[Edit]] = {}
    for problem in Lint(lint.jobs, cores=lint.cores):
        if problem.edit and (unsafe or not problem.unsafe):
            edits.setdefault(problem.path, []).append(problem.edit)
    return {path: apart(own) for path, own in edits.items()}


def _require_files(lint: Lint) -> None:
    if pipes := [
        job.source.label for job in lint.jobs if not job.source.is_file and job.source.path.name == "-"
    ]:
        raise CorpusError("only files can be fixed", pipes[0])


def fix(lint: Lint, unsafe: bool = False) -> int:
    """Mend, in place, the faults that have exactly one repair, and say how many there were.

    Only with `unsafe` are words changed.
    """
    _require_files(lint)
    count, sources = 0, {job.source.label: job.source for job in lint.jobs}
    for _ in range(_PASSES):
        if not (edits := _edits(lint, unsafe)):
            break
        for path, own in edits.items():
            with patched(sources[path], own):
                count += len(own)
    return count


def fix_diff(lint: Lint, unsafe: bool = False) -> Iterator[str]:
    """What `fix` would change, as the lines of a unified diff."""
    _require_files(lint)
    edits = _edits(lint, unsafe)
    for source, settings in (job for job in lint.jobs if job.source.label in edits):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / source.path.name
            with patched(source, edits[source.label], path):
                pass
            copy = Input(path, source.name, source.encoding)
            fix(Lint([Job(copy, settings)]), unsafe)
            old, new = (_lines(each) for each in (source, copy))
            for line in difflib.unified_diff(old, new, source.label, source.label):
                yield line if line.endswith("\n") else line + "\n\\ No newline at end of file\n"


def _lines(source: Input) -> list[str]:
    *lines, rest = b"".join(source.chunks(1 << 20)).decode(errors="replace").split("\n")
    return [f"{line}\n" for line in lines] + [rest] * bool(rest)
