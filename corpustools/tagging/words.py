"""What can be seen in a word: its spelling, and the known words that share its stem."""

import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..model import columns as col
from ..model.columns import Ints
from .kernel import kernel, mix

LOWER, CAPITAL, OPENING, UPPER = range(4)  # an OPENING word has a capital, and starts its sentence
MOST_FEATURES = 128
_LONGEST_ENDING, _SHORTEST_STEM, _MOST_RELATIVES = 4, 3, 8
_LONGEST_WORD = 60  # characters; of a longer one only the two ends are looked at
# How far the counts of a word (rows) borrow from those of its spelling in another case (columns).
_BORROWING = np.array([[1, 0.02, 0.5, 0.1], [0.02, 1, 0.3, 0.3], [0.7, 1, 1, 0.3], [0.3, 0.3, 0.3, 1]])


class _Shapes(dict[int, str]):
    def __missing__(self, point: int) -> str:
        c = chr(point)
        shape = self[point] = "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c
        return shape


_SHAPES, _RUN = _Shapes(), re.compile(r"([^\0])\1\1+", re.DOTALL)


class Words(NamedTuple):
    letters: Ints  # the code points of all words, in lower case
    bounds: Ints
    case: Ints
    shape: Ints

    @classmethod
    def of(cls, forms: Sequence[str], opening: Any, shapes: bool = True) -> "Words":
        half = _LONGEST_WORD // 2
        forms = [form if len(form) <= _LONGEST_WORD else form[:half] + form[-half:] for form in forms]
        lower = [form.lower() for form in forms]
        spelt = (
            "".join([form.replace("\0", "?") + "\0" for form in forms]).translate(_SHAPES) if shapes else ""
        )
        case = col.ints(
            [
                LOWER if a == b else UPPER if len(a) > 1 and a.isupper() else CAPITAL
                for a, b in zip(forms, lower, strict=True)
            ]
        )
        return cls(
            np.frombuffer("".join(lower).encode("utf-32-le"), "<u4").astype(np.int64),
            np.cumsum(col.ints([0, *map(len, lower)])),
            np.where((case == CAPITAL) & opening, OPENING, case),
            col.ints(
                list(map(zlib.crc32, _RUN.sub(lambda run: run[0][:2], spelt).encode().split(b"\0")[:-1]))
            ),
        )


class Known(NamedTuple):
    """The words of the training text: their tags, commonest first, and an index of their stems."""

    bounds: Ints
    tags: Ints
    counts: Ints
    case: Ints
    stems: Ints  # sorted hashes
    relatives: Ints  # for each stem: the word, the hash of its ending, and the ending's first letter

    @classmethod
    def of(cls, words: Words, bounds: Ints, tags: Ints, counts: Ints) -> "Known":
        rows = np.zeros((len(words.case) * (_LONGEST_ENDING + 1), 5), np.int64)
        rows = rows[: _stems(words.letters, words.bounds, rows)]
        total = np.add.reduceat(counts, bounds[:-1])
        rows = rows[np.argsort((rows[:, 4] << 40) - total[rows[:, 1]], kind="stable")]
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        return cls(bounds, tags, counts, words.case, rows[:, 0].copy(), rows[:, 1:4].copy())


@kernel
def _hashed(letters: Ints, start: int, end: int) -> Any:
    key = 0
    for at in range(start, end):
        key = mix(key, letters[at])
    return key


@kernel
def _stems(letters: Ints, bounds: Ints, rows: Ints) -> int:
    used = 0
    for word in range(len(bounds) - 1):
        start, end = bounds[word], bounds[word + 1]
        for cut in range(max(min(_LONGEST_ENDING, end - start - _SHORTEST_STEM), 0) + 1):
            rows[used, 0], rows[used, 1] = _hashed(letters, start, end - cut), word
            rows[used, 2], rows[used, 3] = _hashed(letters, end - cut, end), letters[end - cut] if cut else -1
            rows[used, 4], used = cut, used + 1
    return used


@kernel
def bisect(keys: Ints, key: int) -> int:
    low, high = 0, len(keys)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if keys[middle] < key else (low, middle)
    return low


@kernel
def describe(
    words: Words, word: int, known: Known, own: int, without: int, pooled: Any, features: Ints
) -> int:
    """Add the word's counts to `pooled`, fill in its features, and say how many there are.

    For training, the known word `own` is seen without its tag `without`, or if that is -1 not at all.
    """
    letters, start, end, case = words.letters, words.bounds[word], words.bounds[word + 1], words.case[word]
    features[0], features[1], features[2] = 0, mix(1, case), mix(mix(2, words.shape[word]), case)
    features[3], used, suffix, prefix = mix(mix(3, min(end - start, 12)), case), 4, 4, 5
    for size in range(1, min(end - start, 6) + 1):
        suffix, prefix = mix(suffix, letters[end - size]), mix(prefix, letters[start + size - 1])
        features[used], used = suffix, used + 1
        if size <= 3:
            features[used], features[used + 1], used = mix(suffix, -2 - case), prefix, used + 2
    depth = 0
    for cut in range(max(min(_LONGEST_ENDING, end - start - _SHORTEST_STEM), 0) + 1):
        stem, ending = _hashed(letters, start, end - cut), _hashed(letters, end - cut, end)
        first, met = bisect(known.stems, stem), 0
        for row in range(first, min(first + 3 * _MOST_RELATIVES, len(known.stems))):
            if known.stems[row] != stem or met == _MOST_RELATIVES or used > MOST_FEATURES - 8:
                break
            other, letter = known.relatives[row, 0], known.relatives[row, 2]
            if (other == own and without < 0) or (cut and letter == letters[end - cut]):
                continue
            low, other_case = known.bounds[other], known.case[other]
            if cut == 0 and letter < 0:
                for at in range(low, known.bounds[other + 1]):
                    if other != own or known.tags[at] != without:
                        pooled[known.tags[at]] += known.counts[at] * _BORROWING[case, other_case]
                        if at < low + 3:
                            features[used] = mix(mix(6, known.tags[at]), 4 * case + other_case)
                            features[used + 1] = mix(7, known.tags[at])
                            used += 2
            elif depth < 2:
                tag, met = known.tags[low], met + 1
                features[used] = mix(mix(mix(8, ending), known.relatives[row, 1]), tag)
                features[used + 1] = mix(mix(9, ending), tag)
                features[used + 2], used = mix(mix(10, tag), 2 * depth + (case == CAPITAL)), used + 3
        depth += met > 0
    features[used] = mix(mix(11, depth), case)
    return used + 1
