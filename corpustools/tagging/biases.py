"""Bias files, which raise, lower or fix transitions: previous tag, next tag, and `+8`, `-3` or `=0`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import CorpusError
from ..tagsets.documents import read_text

OTHER, INITIAL = "!OTHER", "!PI"
_VALUE = re.compile(r"[+-](?:10|\d(?:\.\d+)?)|=(?:1(?:\.0*)?|0|0?\.\d+)")
Biases = dict[int, dict[int | None, str]]  # by previous tag and next; None is every other


def read_biases(path: str | os.PathLike[str], tags: Sequence[str]) -> Biases:
    numbers = {tag: number for number, tag in enumerate(tags)}
    biases: Biases = {}
    group = None
    for number, line in enumerate(read_text(Path(path), "biases").split("\n"), 1):
        fields, place = line.split(), f"{path}:{number}:1"
        if not fields or (line.startswith("#") and not _VALUE.fullmatch(fields[-1])):
            continue
        if not (len(fields) == 3 or (len(fields) == 2 and group is not None)) or not _VALUE.fullmatch(
            fields[-1]
        ):
            raise CorpusError("a bias is a previous tag, a next tag, and -10 to +10 or =0 to =1", place)
        *previous, following, value = fields
        named = [tag for tag in previous if tag != INITIAL] + [following] * (following != OTHER)
        if strange := [tag for tag in named if tag not in numbers]:
            raise CorpusError(f"the lexicon and the corpus have no tag {strange[0]!r}", place)
        group = biases.setdefault(numbers.get(previous[0], 0), {}) if previous else group
        assert group is not None
        group[None if following == OTHER else numbers[following]] = value
    return biases


def biased(matrix: Any, biases: Biases) -> Any:
    """`+k` multiplies by 10k and `-k` by 1 - k/10; then these share what the `=` entries leave.

    The original formula was never published. This one gives the one row that was.
    """
    matrix = matrix.copy()
    for previous, group in biases.items():
        row, fixed = matrix[previous], np.zeros(len(matrix), np.bool_)
        for tag in range(1, len(row)):
            if value := group.get(tag, group.get(None)):
                amount, fixed[tag] = float(value[1:]), value[0] == "="
                row[tag] = {
                    "=": amount,
                    "+": row[tag] * max(10 * amount, 1),
                    "-": row[tag] * (1 - amount / 10),
                }[value[0]]
        row[~fixed] *= max(1 - row[fixed].sum(), 0) / (row[~fixed].sum() or 1)
        row /= row.sum() or 1
    return matrix
