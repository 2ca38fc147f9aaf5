"""Every command on every format, and text of unusual shapes."""

import random
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from material import BROWN, OUT, WORK, converted, joined, row, table, tokens
from timing import once, ours

import corpustools

TO_UPOS = "--tagset", "brown", "--to-tagset", "universal", "--unmapped", "X"


MODEL = WORK / "brown.model"
STREAMING = {
    "convert": ("-o", OUT),
    "reduce": (*TO_UPOS, "-o", OUT),
    "lint": (),
    "stats": (),
    "tagset infer": (),
    "diff": (),
    "tag": ("-m", MODEL, "-o", OUT),
}
LEARNING = {"train": ("-o", OUT), "evaluate": ("-m", MODEL), "audit": (), "roundtrip": ()}
ONLY_PYTHON = ("tagged()", "tokens()", "to_pandas")


def _both(job: str, path: Path) -> str:
    """Seconds of the command, and of its twin."""
    twin = [sys.executable, Path(__file__).with_name("twins.py"), job, path, MODEL, OUT]
    seconds = f"{float(subprocess.run(twin, capture_output=True, check=True).stdout):.2f}"
    if job in ONLY_PYTHON:
        return seconds
    run = once(ours(*job.split(), *[path] * (1 + (job == "diff")), *(STREAMING | LEARNING)[job]))
    return f"{run.seconds:.2f}, {seconds}"


def _timed(source: Path, jobs: Sequence[str], formats: Sequence[str] = ()) -> None:
    once(ours("train", joined(BROWN, 1), "-o", MODEL))
    table(f"{tokens(source):,} tokens", *jobs)
    for name in formats or [each.name for each in corpustools.list_formats() if each.tagged]:
        row(name, *(_both(job, converted(source, name)) for job in jobs))
        converted(source, name).unlink()
        converted.cache_clear()


def ten_lines() -> None:
    lines = [line for line in joined(BROWN, 1).read_text().splitlines(keepends=True) if line.strip()]
    (source := WORK / "ten").write_text("".join(lines[:10]))
    _timed(source, [*STREAMING, *LEARNING, *ONLY_PYTHON])


def one_million() -> None:
    _timed(joined(BROWN, 1), [*STREAMING, "train", "evaluate", *ONLY_PYTHON])
    _timed(joined(BROWN, 1), ["audit", "roundtrip"], ["vertical", "ces"])


def ten_million() -> None:
    _timed(joined(BROWN, 9), list(STREAMING))


def learning() -> None:
    """The jobs that hold the corpus spend little of their time on reading it, so one format serves."""
    _timed(joined(BROWN, 9), [*LEARNING, *ONLY_PYTHON], ["vertical"])


def shapes() -> None:
    """Time must grow no faster than the input."""
    chance = random.Random(0)
    kinds = {
        "all words distinct": ("", lambda n: f"w{chance.getrandbits(40):x}\tNN\n" + "\n" * (n % 20 == 0), ""),
        "all tags distinct": ("", lambda n: f"fog\tT{n}\n" + "\n" * (n % 20 == 0), ""),
        "no sentence ends": ("", lambda n: "fog\tNN\n", ""),
        "XML with ids": (
            "<TEI><text><s>",
            lambda n: f'<w xml:id="w{n}" pos="NN">fog</w>\n' + "</s><s>" * (n % 20 == 0),
            "</s></text></TEI>",
        ),
    }
    jobs = {"convert": ("-t", "conllu", "-o", OUT), "lint": (), "stats": ()}
    table("Text", "Tokens", *jobs)
    for name, (start, token, end) in kinds.items():
        for size in (1_000_000, 4_000_000):
            with (path := WORK / "shape").open("w") as out:
                out.write(start)
                out.writelines(map(token, range(1, size)))
                out.write(end)
            runs = [once(ours(job, path, *flags)) for job, flags in jobs.items()]
            row(name, f"{size:,}", *(f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" for run in runs))
