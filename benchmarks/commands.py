"""Every command on every format, and text of unusual shapes."""

import random

from material import BROWN, OUT, WORK, converted, joined, row, table
from timing import once, ours

import corpustools

TO_UPOS = "--tagset", "brown", "--to-tagset", "universal", "--unmapped", "X"


def commands() -> None:
    """Seconds on Brown."""
    once(ours("train", brown := joined(BROWN, 1), "-o", model := WORK / "brown.model"))
    jobs = {
        "convert": ("-o", OUT),
        "reduce": (*TO_UPOS, "-o", OUT),
        "lint": (),
        "stats": (),
        "tag": ("-m", model, "-o", OUT),
    }
    table("Format", *jobs)
    for name in (each.name for each in corpustools.list_formats() if each.name != "text"):
        path = converted(brown, name)
        row(name, *(f"{once(ours(job, path, *flags)).seconds:.1f}" for job, flags in jobs.items()))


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
