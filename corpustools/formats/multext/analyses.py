"""Lists of analyses, such as `le\\Det|le\\Pron`, which both layouts have."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Strings
from ...model.faults import Fault
from ...model.readings import Readings
from ..common.spelling import BOM, CONTROLS, Spelling

EDGES = rf"^[ {BOM}]| \Z"
FIELDS = Spelling(CONTROLS, EDGES, " " + BOM)


class Analyses(NamedTuple):
    readings: Sequence[Sequence[str]] = ()  # lemma, MSD and tag; empty where missing
    fault: Fault | None = None  # its offset counts from the start of the field


def alternatives(text: str, between: str, within: str, parts: int) -> list[list[str]] | None:
    """The parts of each analysis, or None if one has too few. A lemma may hold either separator."""
    found, piece = [], None
    for more in text.split(between):
        piece = more if piece is None else piece + between + more
        if len(fields := piece.rsplit(within, parts - 1)) == parts:
            found.append(fields)
            piece = None
    return found if piece is None else None


def read(
    column: Strings, offsets: Ints, parse: Callable[[str], Analyses], spelling: Spelling
) -> tuple[Readings, list[Fault]]:
    """Every word's analyses as candidates, none of them chosen."""
    codes, texts = col.distinct(column)
    parsed = [Analyses() if text is None else parse(text) for text in texts]
    readings, at, index = col.unfold([analyses.readings for analyses in parsed], codes)
    parts = (spelling.read(col.strings([reading[n] or None for reading in readings])) for n in range(3))
    lemma, msd, tag = (col.take(part, index) for part in parts)
    found, rows, numbers = col.unfold(
        [[analyses.fault] if analyses.fault else [] for analyses in parsed], codes
    )
    places = zip(offsets[rows].tolist(), numbers.tolist(), strict=True)
    faults = [found[number]._replace(offset=offset + found[number].offset) for offset, number in places]
    return Readings.of(at, lemma, msd, tag, np.zeros(len(at), np.bool_), np.ones(len(at), np.bool_)), faults
