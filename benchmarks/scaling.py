"""TEI, and a corpus the size of the BNC."""

import filecmp
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

from material import BROWN, CORPORA, EWT, OUT, PEER_OUT, WORK, joined, row, table, tokens
from timing import CORES, once, ours, peer, side_by_side, use_one_core


def tei() -> None:
    table("Copies of the Czech 1984", "Tokens", "corpustools", "NLTK", "Ratio")
    text = (CORPORA / "multext-east/oana-cs.xml").read_text()
    start, end = text.index(">", text.index("<body")) + 1, text.index("</body>")
    for copies in (1, 10):
        bodies = (text[start:end].replace(' xml:id="', f' xml:id="c{n}') for n in range(copies))
        (source := WORK / "oana-cs.xml").write_text(text[:start] + "".join(bodies) + text[end:])
        we, they = side_by_side(
            ours("convert", source, "-t", "vertical", "-o", OUT), peer("nltk_tei", source, PEER_OUT)
        )
        times = f"{we.seconds:.2f} s", f"{they.seconds:.2f} s", f"{they.seconds / we.seconds:.1f}x"
        row(copies, tokens.__wrapped__(source), *times)


def cores() -> None:
    """One core against two, on one large file. Two separate runs at once show what the machine allows."""
    once(ours("train", joined(BROWN, 1), "-o", model := WORK / "brown.model"))
    brown, treebank = joined(BROWN, 86), joined(EWT, 80)
    os.sched_setaffinity(0, CORES)
    table("Job", "Tokens", "One core", "Two", "Ratio", "Two separate runs", "Same output")
    for label, job, source, *flags in (
        ("convert word/TAG to vertical", "convert", brown, "-t", "vertical"),
        ("convert CoNLL-U to VRT", "convert", treebank, "-t", "vrt"),
        ("convert word/TAG to CES", "convert", joined(BROWN, 20), "-t", "ces"),
        ("reduce word/TAG", "reduce", brown, "--to-tagset", "upos", "--unmapped", "X"),
        ("tag word/TAG", "tag", joined(BROWN, 40), "-m", model),
        ("lint word/TAG", "lint", brown),
        ("lint CoNLL-U", "lint", treebank),
        ("stats word/TAG", "stats", brown),
    ):
        outputs = WORK / "one", WORK / "two"
        one, two = side_by_side(
            *(ours(job, source, *flags, "--jobs", n) for n in "12"), rounds=2, outputs=outputs
        )
        same = "yes" if filecmp.cmp(*outputs, shallow=False) else "no"
        times = f"{one.seconds:.1f} s", f"{two.seconds:.1f} s", f"{one.seconds / two.seconds:.2f}x"
        with ThreadPoolExecutor() as pool:
            both = max(pool.map(once, [ours(job, source, *flags, "--jobs", "1")] * 2, outputs))
        row(label, f"{tokens(source) / 1e6:.0f}M", *times, f"{2 * one.seconds / both.seconds:.2f}x", same)
    use_one_core()


def scale() -> None:
    """Brown as word_TAG, cut and repeated into 4,000 files of about 25,000 tokens."""
    lines = [re.sub(r"/([^/\s]+)(?!\S)", r"_\1", line) for line in joined(BROWN, 1).read_text().split("\n")]
    lines = [line.strip() + "\n" for line in lines if line.strip()]
    step, source, target = len(lines) // 46, WORK / "many", WORK / "many-out"
    for n in range(4000):
        (folder := source / f"{n // 100:02}").mkdir(parents=True, exist_ok=True)
        (folder / f"{n:04}.txt").write_text("".join(lines[n % 46 * step :][:step]))
    os.sched_setaffinity(0, CORES)
    table("Output", "Jobs", "Time", "Largest process")
    for output, jobs in ((OUT, 2), (OUT, 1), (f"{target}/", 2), (f"{target}/", 1)):
        flags = (
            "--tagset",
            "brown",
            "--to-tagset",
            "upos",
            "--unmapped",
            "X",
            "-t",
            "vrt",
            "--jobs",
            str(jobs),
        )
        run = once(ours("reduce", source, *flags, "-o", output))
        row(
            "a file" if output == OUT else "a folder", jobs, f"{run.seconds:.1f} s", f"{run.megabytes:.0f} MB"
        )
        shutil.rmtree(target, ignore_errors=True)
    use_one_core()
