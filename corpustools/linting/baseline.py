"""Known findings, kept by their content so that they stay known when lines move."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from ..errors import CorpusError
from ..files import output
from ..tagsets.documents import read_text
from .findings import Problem

VERSION = 1


@lru_cache(maxsize=64)
def _relative(path: str, folder: Path) -> str:
    return Path(os.path.relpath(Path(path).resolve(), folder)).as_posix()


def _keys(problem: Problem, folder: Path) -> tuple[str, str, str]:
    """Its file, a key for the token at fault, and one for its whole line."""
    item = re.split(r"\s", problem.before)[-1] + re.split(r"\s", problem.after)[0]
    near, line = (
        hashlib.sha256(text.encode()).hexdigest()[:12]
        for text in (re.sub(r"line \d+", "", problem.message) + item, " ".join(problem.source.split()))
    )
    return _relative(problem.path, folder), f"{problem.rule} {near}", line


def write_baseline(path: Path, problems: Iterable[Problem]) -> int:
    files: dict[str, Counter[str]] = {}
    folder = path.resolve().parent
    for problem in problems:
        name, token, line = _keys(problem, folder)
        files.setdefault(name, Counter())[f"{token} {line}"] += 1
    with output.writing(path, ()) as stream:
        stream.write(
            json.dumps({"version": VERSION, "files": files}, indent=1, sort_keys=True).encode() + b"\n"
        )
    return sum(counts.total() for counts in files.values())


def beyond_baseline(path: Path, problems: Iterable[Problem]) -> Iterator[Problem]:
    """A finding is known if its line is, or else if its token is and that is not yet accounted for."""
    lines: Counter[tuple[str, ...]] = Counter()
    tokens: Counter[tuple[str, ...]] = Counter()
    try:
        data = json.loads(read_text(path, "baseline"))
        if data["version"] != VERSION:
            raise CorpusError(f"this release reads version {VERSION}; upgrade corpustools", str(path))
        for name, counts in data["files"].items():
            for key, count in counts.items():
                token, _, line = key.rpartition(" ")
                lines[name, token, line] += count
                tokens[name, token] += count
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise CorpusError("this is not a baseline; make one with --write-baseline", str(path)) from error
    folder, doubtful = path.resolve().parent, []
    for problem in problems:
        keys = _keys(problem, folder)
        if lines[keys] > 0:
            lines[keys] -= 1
            tokens[keys[:2]] -= 1
        elif tokens[keys[:2]] > 0:
            doubtful.append((keys[:2], problem))
        else:
            yield problem
    for known, problem in doubtful:
        tokens[known] -= 1
        if tokens[known] < 0:
            yield problem
