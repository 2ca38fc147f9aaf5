"""The files that the benchmarks run on, and their tables."""

import json
import os
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from timing import once, ours

CORPORA = Path(os.environ.get("CORPUSTOOLS_CORPORA", ""))
SCRATCH = tempfile.TemporaryDirectory(prefix="corpustools-benchmark-")
WORK = Path(SCRATCH.name)
OUT, PEER_OUT = WORK / "ours.out", WORK / "peer.out"
BROWN, WSJ, EWT = "brown/c[a-r][0-9]*", "wsj-sample/combined/*.mrg", "UD_English-EWT/*.conllu"
CZECH = "UD_Czech-[CF]*/*.conllu"
FIVE_MILLION = {CZECH: 55, BROWN: 5, WSJ: 54, EWT: 20}  # copies that make at least so many tokens


@cache
def joined(pattern: str, copies: int | None = None) -> Path:
    text = b"".join(path.read_bytes() for path in sorted(CORPORA.glob(pattern)))
    path = WORK / f"{pattern[:8].partition('/')[0]}-{copies}"
    with path.open("wb") as out:
        for copy in range(copies or FIVE_MILLION[pattern]):
            # Each copy has its own ids, or lint would rightly report them all.
            out.write(re.sub(rb"(?m)^# (sent_id|new... id) = ", rb"\g<0>%d-" % copy, text))
    return path


@cache
def converted(source: Path, format: str) -> Path:
    path = WORK / f"{source.name}-{format}"
    once(ours("convert", source, "-t", format, "-o", path))
    return path


@cache
def tokens(source: Path) -> int:
    command = ours("convert", source, "-t", "vertical", "-o", OUT, "--report", "json")
    return json.loads(subprocess.run(command, capture_output=True, check=True).stderr)["tokens"]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))
