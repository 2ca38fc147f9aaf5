"""Pairing the words of two texts, and finding the way back after they differ."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from ..model import columns as col
from ..model.batch import Batch, no_words
from ..model.columns import Ints

_AHEAD = 40_000  # words; a longer insertion loses the thread
_ANCHOR, _CLOSE_UP = 3, 400  # equal words that count as being back in step; the largest gap searched for more


class Gap(NamedTuple):
    """Words of each text that pair with none of the other."""

    a: range
    b: range


class Aligned(NamedTuple):
    a: Batch
    b: Batch
    rows_a: Ints
    rows_b: Ints
    gaps: list[Gap]


class _Cursor:
    def __init__(self, batches: Iterator[Batch]) -> None:
        self._batches, self.ended = batches, False
        self.held = no_words()

    def fill(self) -> None:
        while not self.ended and len(self.held) < 2 * _AHEAD:
            batch = next(self._batches, None)
            self.held, self.ended = (self.held, True) if batch is None else (self.held + batch, False)

    def take(self, words: int) -> Batch:
        if words == len(self.held):
            head, self.held = self.held, no_words()
        else:
            head, self.held = self.held.split(words)
        return head


def aligned(first: Iterator[Batch], second: Iterator[Batch]) -> Iterator[Aligned]:
    a, b = _Cursor(first), _Cursor(second)
    while True:
        a.fill()
        b.fill()
        if not (len(a.held) or len(b.held)):
            return
        forms = col.encode(col.concat([a.held["form"], b.held["form"]]))[0]
        ours, theirs = forms[: len(a.held)], forms[len(a.held) :]
        runs, gaps, i, j = _align(ours, theirs, a.ended, b.ended)
        starts_a, starts_b, sizes = np.array(runs, np.int64).reshape(-1, 3).T
        rows = (col.stretches(start, start + sizes)[1] for start in (starts_a, starts_b))
        yield Aligned(a.take(i), b.take(j), next(rows), next(rows), gaps)


def _align(
    a: Ints, b: Ints, a_ends: bool, b_ends: bool
) -> tuple[list[tuple[int, int, int]], list[Gap], int, int]:
    """Runs of paired words, the gaps, and how far each text was used."""
    runs: list[tuple[int, int, int]] = []
    gaps: list[Gap] = []
    i = j = 0
    last_a, last_b = len(a) - (not a_ends), len(b) - (not b_ends)  # what follows a last word may still come
    while i < last_a or j < last_b:
        size = _common(a[i:last_a], b[j:last_b])
        runs.append((i, j, size))
        i, j = i + size, j + size
        if (not a_ends and len(a) - i < _AHEAD) or (not b_ends and len(b) - j < _AHEAD):
            break
        skip_a, skip_b = _back_in_step(a[i:last_a], b[j:last_b])
        codes = [("replace", 0, skip_a, 0, skip_b)]
        if max(skip_a, skip_b) <= _CLOSE_UP:
            codes = list(
                SequenceMatcher(
                    None, a[i : i + skip_a].tolist(), b[j : j + skip_b].tolist(), False
                ).get_opcodes()
            )
        for kind, low_a, high_a, low_b, high_b in codes:
            if kind == "equal" or high_a - low_a == high_b - low_b == 1:
                runs.append((i + low_a, j + low_b, high_a - low_a))
            else:
                gaps.append(Gap(range(i + low_a, i + high_a), range(j + low_b, j + high_b)))
        i, j = i + skip_a, j + skip_b
    return runs, gaps, i, j


def _common(a: Ints, b: Ints) -> int:
    done, reach, size = 0, 64, min(len(a), len(b))
    while done < size:
        end = min(done + reach, size)
        if len(differing := np.flatnonzero(a[done:end] != b[done:end])):
            return done + int(differing[0])
        done, reach = end, 8 * reach
    return size


def _back_in_step(a: Ints, b: Ints) -> tuple[int, int]:
    """How many words of each to pass over before they agree again."""
    reach = 16
    while len(a) and len(b):
        # The further away, the more words must agree, or a common phrase would do.
        width = _ANCHOR if reach < 200 else 3 * _ANCHOR
        ours, theirs = (
            list(zip(*(part[n:reach].tolist() for n in range(width)), strict=False)) for part in (a, b)
        )
        first = {words: at for at, words in reversed(list(enumerate(theirs)))}
        if found := [
            (at + first[words], at, first[words]) for at, words in enumerate(ours) if words in first
        ]:
            if min(found)[0] < reach or reach >= max(len(a), len(b)):
                return min(found)[1:]
        elif reach >= max(len(a), len(b)):
            break
        reach *= 8
    return len(a), len(b)
