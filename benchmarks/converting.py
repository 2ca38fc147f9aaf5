"""Conversion, reduction and lint."""

import filecmp
import json
import subprocess
import sys
from pathlib import Path

from material import (
    BROWN,
    CORPORA,
    CZECH,
    EWT,
    FIVE_MILLION,
    OUT,
    PEER_OUT,
    WORK,
    WSJ,
    converted,
    joined,
    row,
    table,
    tokens,
)
from timing import once, ours, peer, side_by_side


def peers() -> None:
    table("Job", "Tokens", "corpustools", "Peer", "Its time", "Ratio", "Same output")
    for job, source, format, name, label in (
        ("word/TAG to vertical", joined(BROWN), "vertical", "bare_loop", "bare Python loop"),
        ("word/TAG to vertical", joined(BROWN), "vertical", "nltk_tagged", "NLTK"),
        ("CoNLL-U in and out", joined(EWT), "conllu", "udpipe", "ufal.udpipe, fed 1 MB at a time"),
        ("CoNLL-U in and out", joined(EWT), "conllu", "udpipe_whole", "ufal.udpipe, fed the whole file"),
        ("trees to vertical", joined(WSJ), "vertical", "nltk_trees", "NLTK"),
        ("CES to vertical", converted(joined(BROWN), "ces"), "vertical", "lxml_loop", "bare lxml loop"),
    ):
        count = tokens(source)
        we, they = side_by_side(
            ours("convert", source, "-t", format, "-o", OUT), peer(name, source, PEER_OUT)
        )
        same = "yes" if filecmp.cmp(OUT, PEER_OUT, shallow=False) else "no"
        times = f"{we.seconds:.2f} s", label, f"{they.seconds:.2f} s", f"{they.seconds / we.seconds:.1f}x"
        row(job, f"{count / 1e6:.1f}M", *times, same)


def reduction() -> None:
    table("Job", "convert", "reduce", "More")
    for job, source, format, flags in (
        ("Brown to Penn, word/TAG to vertical", joined(BROWN), "vertical", "--tagset brown --to-tagset ptb"),
        ("Brown to UPOS, word/TAG to vertical", joined(BROWN), "vertical", "--tagset brown --to-tagset upos"),
        ("the same, with the tagset inferred", joined(BROWN), "vertical", "--to-tagset upos"),
        (
            "Brown to UPOS, CoNLL-U",
            converted(joined(BROWN), "conllu"),
            "conllu",
            "--tagset brown --to-tagset upos",
        ),
        ("Brown to UPOS, CES", converted(joined(BROWN), "ces"), "ces", "--tagset brown --to-tagset upos"),
        ("Prague to 34 tags, CoNLL-U", joined(CZECH), "conllu", "--tagset pdt --to-tagset cs-34"),
        ("Penn to UPOS with context rules, CoNLL-U", joined(EWT), "conllu", "--to-tagset upos --overwrite"),
    ):
        common = source, "-t", format, "-o", OUT
        plain, reduced = side_by_side(
            ours("convert", *common), ours("reduce", *common, "--unmapped", "keep", *flags.split()), rounds=5
        )
        more = reduced.seconds / plain.seconds - 1
        row(job, f"{plain.seconds:.2f} s", f"{reduced.seconds:.2f} s", f"{more:.0%}")


def lint() -> None:
    table("Lint", "Tokens/s", "Time against convert", "Peak memory")
    brown = joined(BROWN)
    for job, source, flags in (
        ("word/TAG", brown, ("--tagset", "brown")),
        ("word/TAG, every tag wrong", brown, ("--tagset", "pdt")),
        *((name, converted(brown, name), ()) for name in ("vertical", "vrt", "multext", "ces", "jsonl")),
        ("trees", joined(WSJ), ()),
        ("CoNLL-U", joined(EWT), ()),
    ):
        we, plain = side_by_side(ours("lint", source, *flags), ours("convert", source, "-o", OUT))
        speed = f"{tokens(source) / we.seconds / 1e6:.1f}M"
        row(job, speed, f"{we.seconds / plain.seconds:.1f}x", f"{we.megabytes:.0f} MB")
    # The validator would need minutes for what we time, so it gets one copy, and rates are compared.
    validator = [Path(sys.executable).with_name("udvalidate"), "--lang", "ud", "--level", "2", joined(EWT, 1)]
    theirs = tokens(joined(EWT, 1)) / once(validator).seconds
    row(
        "CoNLL-U, UD validator",
        f"{theirs / 1e6:.3f}M",
        f"{tokens(source) / we.seconds / theirs:.0f}x slower",
        "",
    )


def pairs() -> None:
    """Millions of tokens a second, from each format (rows) to each (columns)."""
    listing = subprocess.run(ours("formats", "--report", "json"), capture_output=True, check=True).stdout
    formats = [format["name"] for format in json.loads(listing) if format["tagged"]]
    table("From", *formats)
    for name in formats:
        source = joined(WSJ if name in ("ptb", "psd") else BROWN)
        count, path = tokens(source), converted(source, name)
        timings = [once(ours("convert", path, "-t", format, "-o", OUT)) for format in formats]
        row(name, *(f"{count / timing.seconds / 1e6:.1f}" for timing in timings))
        path.unlink()
        converted.cache_clear()


def layers() -> None:
    """The same for a treebank, which fills nearly every layer."""
    table("Treebank as", "From CoNLL-U", "To CoNLL-U")
    source = joined(EWT)
    for name in ("ces", "multext", "vrt", "jsonl"):
        routes = (source, name), (converted(source, name), "conllu")
        timings = [once(ours("convert", path, "-t", format, "-o", OUT)) for path, format in routes]
        row(name, *(f"{tokens(source) / timing.seconds / 1e6:.2f}" for timing in timings))


def files() -> None:
    table("Brown to vertical", "Time")
    folder, single = side_by_side(
        *(
            ours("convert", path, "-t", "vertical", "-o", OUT)
            for path in (CORPORA / "brown", joined(BROWN, 1))
        ),
        rounds=10,
    )
    row("500 files", f"{folder.seconds:.2f} s ({folder.seconds / single.seconds:.2f}x)")
    row("one file", f"{single.seconds:.2f} s")


def memory() -> None:
    table("Peak memory", "5M tokens", "50M tokens")
    for job, pattern, format in (
        ("word/TAG to CES", BROWN, "ces"),
        ("trees to CoNLL-U", WSJ, "conllu"),
        ("CoNLL-U to VRT", EWT, "vrt"),
    ):
        sources = joined(pattern), joined(pattern, 10 * FIVE_MILLION[pattern])
        row(job, *(f"{once(ours('convert', path, '-t', format)).megabytes:.0f} MB" for path in sources))
        sources[1].unlink()


def startup() -> None:
    table("Start-up", "Time")
    small = WORK / "ten-lines.txt"
    small.write_text("The/DT tide/NN turned/VBD ./.\n" * 10)
    usage, job = side_by_side(ours("--help"), ours("convert", small, "-t", "conllu"), rounds=10)
    row("`--help`", f"{usage.seconds:.2f} s")
    row("a ten-line file", f"{job.seconds:.2f} s")
