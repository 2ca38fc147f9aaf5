"""Taking a corpus through formats, and telling what was lost as declared from what was damaged."""

import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np

from .. import formats
from ..conversion import write
from ..corpus import Corpus
from ..errors import CorpusError
from ..model import attributes
from ..model import columns as col
from ..model.columns import Mask, Strings
from ..model.layers import MARK_LAYERS
from ..reading import read
from .comparison import TOKENS, Difference, compare
from .layers import ESSENTIAL

Verdict = Literal["kept", "moved", "dropped", "damaged"]
_REGIONS = ("regions", "documents", "paragraphs", "ranges", "chunks", "units", "metadata", "markup")
# The other names under which a conversion's report counts a loss in a layer.
_ALSO = dict.fromkeys(_REGIONS, ("attributes", "ids", "region edges", "regions", "comments")) | {
    "readings": ("choice of reading", "msd", "attributes"),
    "trees": ("traces",),
    "lemma": ("choice of reading",),
    "msd": ("choice of reading",),
}
_KEYWORDS = {"-f": "format", "--columns": "columns", "--separator": "separator", "--sentences": "sentences"}
_IN_MISC = {"msd": "MSD"}


@dataclass
class Trip:
    formats: list[str]
    layers: dict[str, Verdict] = field(default_factory=dict)
    damage: list[Difference] = field(default_factory=list)  # the first in each damaged layer
    error: str | None = None  # why the corpus did not come back at all

    @property
    def damaged(self) -> bool:
        return bool(self.damage or self.error)


class _Excuses:
    """A value may come back with more beside it, or in the place that its format has for extras."""

    def __init__(self) -> None:
        self.moved: set[str] = set()

    def __call__(self, name: str, was: Strings, now: Strings, others: dict[str, Strings]) -> Mask:
        if name in ESSENTIAL:
            return np.zeros(len(was), np.bool_)
        fine = col.absent(was).copy()
        if name in ("lemma", "msd"):  # formats differ on which of several readings gives the word's own
            several = col.present(others["had readings"])
            fine = several if name == "lemma" else fine | several
        rows = np.flatnonzero(~fine)
        homes = ["misc", "cpostag", "xpos", name.lower()] if name not in MARK_LAYERS else list(MARK_LAYERS)
        around = [col.take(others[home], rows) for home in dict.fromkeys([name, *homes]) if home in others]
        if around and len(rows) and name != "lemma":
            codes, pairs = col.distinct(
                col.join(col.take(was, rows), "\0", col.join(*around, separator=" ", missing=""))
            )
            fine[rows] = np.array([_within(name, *pair.split("\0", 1)) for pair in pairs])[codes]
            self.moved |= {name} if fine[rows].any() else set()
        return fine


def _within(name: str, was: str, now: str) -> bool:
    if name not in MARK_LAYERS:
        key = "_".join(_IN_MISC.get(name, name).split())
        now = now.replace("&#x007C;", "|").replace("&#x0020;", " ")
        return f"{key}={was}" in now or was == now.strip() or (name == "misc" and was in now)
    values = (
        [value for _, value in attributes.parse(was) if value]
        if was.startswith("<")
        else re.sub(r"\S*: ", " ", was).split()
    )
    return all(piece in attributes.unescape(now) for value in values for piece in value.split()) and bool(
        now.strip()
    )


def trip(corpus: Corpus, route: Sequence[str]) -> Trip:
    result, dropped = Trip(list(route)), Counter[str]()
    with tempfile.TemporaryDirectory(prefix="corpustools-") as folder:
        there = corpus
        try:
            for number, name in enumerate(route):
                path = Path(folder) / f"{number}.{name}"
                report = write(there, path, name, jobs=1)
                dropped += report.dropped
                # In CoNLL the tags stay in the column that they came from.
                column = (
                    there.tag_layer
                    if formats.family_of(name).name == "conllu" and there.tag_layer in ("upos", "msd")
                    else None
                )
                column = "cpostag" if (name, column) == ("conllx", "upos") else column
                flags: dict[str, Any] = {_KEYWORDS[flag]: value for flag, value in report.read_with.items()}
                there = read(path, tag=column, **flags)
            found = compare(corpus.batches(), there.batches(), 1, excuses := _Excuses())
        except CorpusError as error:
            if there is corpus:  # the input is at fault, or needs an option
                raise
            result.error = str(error).replace(folder + "/", "")
            return result
    for name, layer in found.layers.items():
        declared = sum(dropped[key] for key in (name, *_ALSO.get(name, ())))
        # For a column the report must have counted every value that is gone.
        due = 1 if name in (*MARK_LAYERS, "readings", "trees") else layer.differing
        enough = declared >= due and name not in (TOKENS, *ESSENTIAL)
        if layer.differing and not enough:
            result.layers[name] = "damaged"
            result.damage += layer.examples
        elif layer.in_a:
            result.layers[name] = (
                "dropped" if layer.differing else "moved" if name in excuses.moved else "kept"
            )
    return result
