"""Time corpustools beside its peers: `python benchmarks/run.py [PART...]`. Prints Markdown tables."""

import os
import sys

from commands import learning, one_million, shapes, ten_lines, ten_million
from converting import files, layers, lint, memory, pairs, peers, reduction, startup
from material import SCRATCH
from scaling import cores, scale, tei
from tagging import brill, scenarios, sizes, tagger
from timing import use_one_core
from validating import audit, audit_weights

PARTS = {
    part.__name__: part
    for part in (
        peers,
        reduction,
        lint,
        pairs,
        layers,
        files,
        memory,
        startup,
        tei,
        cores,
        scale,
        ten_lines,
        one_million,
        ten_million,
        learning,
        shapes,
        tagger,
        brill,
        sizes,
        scenarios,
        audit,
        audit_weights,
    )
}

if __name__ == "__main__":
    if not os.environ.get("CORPUSTOOLS_CORPORA"):
        print("Skipped: set CORPUSTOOLS_CORPORA to the folder of corpora (see docs/benchmarks.md).")
        sys.exit()
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    use_one_core()
    with SCRATCH:
        for name in sys.argv[1:] or PARTS:
            PARTS[name]()
