"""Numbers for values that last from batch to batch, so that Python sees each value once in a corpus."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import numpy as np

from . import columns as col
from .columns import Ints, Mask, Strings

T = TypeVar("T", bound=Hashable)

_LOW_BYTES = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
_SCATTER = np.uint64(0x9E3779B97F4A7C15)
_HEAD, _LONGEST = 7, 15  # bytes in the first half of a key, and in both
_HEAD_MASKS = _LOW_BYTES[: _HEAD + 1]
_SIZES = np.arange(_LONGEST + 2, dtype=np.uint64) << np.uint64(8 * _HEAD)


class Register(Generic[T]):
    def __init__(self, *first: T) -> None:
        self.values: list[T] = []
        self._numbers: dict[T, int] = {}
        self._facts: dict[Hashable, Ints] = {}
        for value in first:
            self.number(value)

    def __len__(self) -> int:
        return len(self.values)

    def number(self, value: T) -> int:
        number = self._numbers.setdefault(value, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number

    def facts(self, question: Hashable, answer: Callable[[T], int], numbers: Ints) -> Ints:
        """`answer`, which is never negative, for each of `numbers`. It is asked once for each value."""
        table = self._facts.get(question, col.ints())
        if len(table) < len(self):
            table = self._facts[question] = np.append(table, np.full(2 * len(self) - len(table), -1))
        found = table.take(numbers)
        if found.min(initial=0) < 0:
            new = col.once(np.sort(numbers.compress(found < 0)))
            table[new] = [answer(self.values[number]) for number in new.tolist()]
            found = table.take(numbers)
        return found

    def which(self, question: Hashable, answer: Callable[[T], object], numbers: Ints) -> Mask:
        return self.facts(question, lambda value: bool(answer(value)), numbers) > 0


class Numbering(Register[str]):
    """Numbers for the values of columns. A missing value is the empty string, and has the number 0.

    Short values that were met before are found in a cache that has one place for each hash.
    """

    def __init__(self, bits: int = 14) -> None:
        super().__init__("")
        self._shift = np.uint64(64 - bits)
        self._heads, self._tails = np.zeros((2, 1 << bits), np.uint64)
        self._cached = np.zeros(1 << bits, np.intp)

    def __call__(self, column: Strings) -> Ints:
        if 2 * col.filled(column) > len(column):
            return self._found(column)
        numbers = np.zeros(len(column), np.intp)
        if len(rows := np.flatnonzero(col.present(column))):
            numbers[rows] = self._found(col.take(column, rows))
        return numbers

    def _found(self, column: Strings) -> Ints:
        data = column.pool.data
        if len(data) < int(column.start.max(initial=0)) + 16:
            data = np.append(data, np.zeros(16, np.uint8))
        eights = np.ndarray(len(data) - 7, "V8", data, 0, (1,))
        start, size = column.start.astype(np.intp), col.lengths(column).astype(np.intp)
        head = eights[start].view("<u8") & _HEAD_MASKS.take(size, mode="clip")
        head |= _SIZES.take(size, mode="clip")
        long = np.flatnonzero(size > _HEAD)
        rest = size.take(long) - _HEAD
        tail = eights[start.take(long) + _HEAD].view("<u8") & _LOW_BYTES.take(rest, mode="clip")
        mixed = head * _SCATTER
        mixed[long] = (mixed.take(long) ^ tail) * _SCATTER
        place = np.right_shift(mixed, self._shift, out=mixed).view(np.int64)
        missed = self._heads.take(place) != head
        missed[long] |= (self._tails.take(place.take(long)) != tail) | (rest > _LONGEST - _HEAD)
        numbers = self._cached.take(place)
        if len(rows := np.flatnonzero(missed)):
            codes, values = col.distinct(col.otherwise(col.take(column, rows), ""))
            numbers[rows] = col.ints([self.number(value) for value in values]).take(codes)
            tails = np.zeros(len(head), np.uint64)
            tails[long] = tail
            rows = rows.take(col.firsts(codes))
            rows = rows.take(np.unique(place.take(rows), return_index=True)[1])
            place = place.take(rows)
            self._heads[place] = head[rows]
            self._tails[place] = tails[rows]
            self._cached[place] = numbers[rows]
        return numbers
