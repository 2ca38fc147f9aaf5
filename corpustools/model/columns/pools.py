"""A column of strings is a list of places in a pool of UTF-8, which is often the text as it was read.

Choosing rows moves only numbers. Text is copied when a column is searched or written, so a column
that is only passed along costs next to nothing.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[Any]
Mask: TypeAlias = NDArray[np.bool_]

_ROW_COST = 32  # copying a row on its own takes as long as copying so many bytes in bulk
_MEMORY = pa.system_memory_pool()  # shared with numpy, so that what one frees the other can use
_CACHED = 1 << 18  # bytes that stay in the processor's cache from one comparison to the next


@cache
def _byte_ranges(characters: str) -> list[tuple[int, int]]:
    leads = sorted({character.encode()[0] for character in characters})
    runs = [[byte for _, byte in run] for _, run in groupby(enumerate(leads), lambda x: x[1] - x[0])]
    return [(run[0], run[-1] - run[0]) for run in runs]


def bytes_among(buffer: Ints, characters: str) -> Mask:
    """Which bytes could start one of `characters`. Comparing is several times faster than a table."""
    found = np.zeros(len(buffer), np.bool_)
    for start in range(0, len(buffer), _CACHED):
        part, out = buffer[start : start + _CACHED], found[start : start + _CACHED]
        for low, spare in _byte_ranges(characters):
            out |= part - np.uint8(low) <= spare if spare else part == low
    return found


def odd_bytes(buffer: Ints) -> Mask:
    """Control characters, ASCII from the space up to `&`, and the first byte of all that is not ASCII.

    Separators are among them, and so is most of what a format has to escape.
    """
    shifted = buffer + np.uint8(0x100 - 0xC2)
    return np.less_equal(shifted, 0x100 - 0xC2 + ord("&"), out=shifted.view(np.bool_))


@cache
def _are_odd(characters: str) -> bool:
    return all(character <= "&" or not character.isascii() for character in characters)


@cache
def _last_bytes(characters: str) -> Mask:
    """For each first byte, the last bytes that go with it."""
    table = np.zeros((256, 256), np.bool_)
    for spelt in map(str.encode, characters):
        table[spelt[0], spelt[-1]] = True
    return table


class Pool:
    """A reader that has found the `odd_bytes` of its fields passes them on, to save searches."""

    def __init__(self, data: bytes | Ints, odd: Ints | None = None) -> None:
        self.data, self.odd = np.frombuffer(data, np.uint8), odd
        self._found: dict[str, Ints] = {}

    def knows(self, characters: str) -> bool:
        return self.odd is not None and _are_odd(characters)

    def find(self, characters: str) -> Ints:
        """Where one of `characters` may be: only first and last bytes are compared."""
        if characters not in self._found:
            if self.odd is not None and self.knows(characters):
                found = self.odd.compress(bytes_among(self.data.take(self.odd), characters))
            else:
                found = np.flatnonzero(bytes_among(self.data, characters))
            if len(found) and not characters.isascii():
                first = self.data.take(found)
                last = self.data.take(found + (first > 127) + (first > 223) + (first > 239), mode="clip")
                found = found[_last_bytes(characters)[first, last]]
            self._found[characters] = found.astype(np.int32)
        return self._found[characters]


class Strings:
    """Row `i` lies from `start[i]` up to `end[i]`. A row that is `missing` takes no room."""

    def __init__(self, pool: Pool, start: Ints, end: Ints, missing: Mask | None = None) -> None:
        self.pool = pool
        self.start, self.end = start.astype(np.int32, copy=False), end.astype(np.int32, copy=False)
        self.missing = missing if missing is not None and np.count_nonzero(missing) else None

    @classmethod
    def from_arrow(cls, array: pa.StringArray) -> "Strings":
        _, offsets, data = array.buffers()
        bounds = np.frombuffer(offsets or bytes(4), np.int32, len(array) + 1, 4 * array.offset)
        missing = mask(array.is_null()) if array.null_count else None
        return cls(Pool(data or b""), bounds[:-1], bounds[1:], missing)

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: slice) -> "Strings":
        missing = None if self.missing is None else self.missing[rows]
        return Strings(self.pool, self.start[rows], self.end[rows], missing)

    def __reduce__(self) -> tuple[Any, ...]:
        return Strings.from_arrow, (self.arrow,)

    @cached_property
    def in_order(self) -> bool:
        return not np.count_nonzero(self.start[1:] < self.end[:-1])

    @cached_property
    def _copy(self) -> "Strings":
        bounds = np.empty((len(self), 2), np.int32)
        bounds[:, 0], bounds[:, 1] = self.start, self.end
        data, offsets = gather(self.pool.data, bounds)
        return Strings(Pool(data), offsets[:-1], offsets[1:], self.missing)

    @property
    def packed(self) -> "Strings":
        """The same rows, end to end in a pool that holds nothing else."""
        if not len(self) or "_copy" in vars(self) or np.count_nonzero(self.start[1:] != self.end[:-1]):
            return self._copy
        low, high = self.start[0], self.end[-1]
        if high - low == len(self.pool.data):
            return self
        return Strings(Pool(self.pool.data[low:high]), self.start - low, self.end - low, self.missing)

    @cached_property
    def arrow(self) -> pa.StringArray:
        packed = self.packed
        valid = None if self.missing is None else pa.py_buffer(np.packbits(~self.missing, bitorder="little"))
        offsets = np.concatenate([np.zeros(1, np.int32), packed.end])
        buffers = [valid, pa.py_buffer(offsets), pa.py_buffer(packed.pool.data)]
        return pa.Array.from_buffers(pa.string(), len(self), buffers)


def mask(flags: pa.BooleanArray) -> Mask:
    """Arrow's booleans as numpy's, with null as false."""
    if flags.null_count:
        flags = pc.and_kleene(flags, flags.is_valid())
    bits = np.unpackbits(np.frombuffer(flags.buffers()[1] or b"", np.uint8), bitorder="little")
    return bits[flags.offset : flags.offset + len(flags)].view(np.bool_)


def gather(data: Ints, bounds: Ints) -> tuple[Ints, Ints]:
    """Copy stretches end to end, given a start and an end for each. Gives the bytes and the offsets."""
    start, end = bounds.reshape(-1, 2).T
    offsets = np.zeros(len(start) + 1, np.int32)
    np.cumsum(end - start, dtype=np.int32, out=offsets[1:])
    if not offsets[-1]:
        return data[:0], offsets
    apart = start[1:] != end[:-1]
    if 2 * np.count_nonzero(apart) < len(start):  # stretches that touch are copied as one
        gaps = np.flatnonzero(apart)
        bounds = np.concatenate([start[:1], np.stack([end[gaps], start[gaps + 1]], 1).ravel(), end[-1:]])
    # Arrow reads only the two offsets of each row that it takes, so the rows between may be nonsense.
    # It guesses the room it needs from the outer two.
    room = min(2 * int(offsets[-1]) + 64, len(data))
    edges = np.concatenate([np.zeros(1, np.int32), bounds.ravel(), np.full(1, room, np.int32)])
    rows = np.arange(1, bounds.size, 2, dtype=np.int32)
    taken = pc.take(
        pa.Array.from_buffers(pa.binary(), len(edges) - 1, [None, pa.py_buffer(edges), pa.py_buffer(data)]),
        pa.Array.from_buffers(pa.int32(), len(rows), [None, pa.py_buffer(rows)]),
        boundscheck=False,
        memory_pool=_MEMORY,
    )
    return np.frombuffer(taken.buffers()[2], np.uint8, offsets[-1]), offsets


def pooled(columns: Sequence[Strings], spare: int = 0) -> list[Strings]:
    """The same columns in one pool, with at least `spare` bytes after every row."""
    pool = columns[0].pool
    if all(c.pool is pool and (not spare or c.end.max() + spare <= len(pool.data)) for c in columns):
        return list(columns)
    worth: dict[int, int] = {}
    for column in columns:
        size = int(np.add.reduce(column.end - column.start)) if len(column.pool.data) > _CACHED else _CACHED
        worth[id(column.pool)] = worth.get(id(column.pool), 0) + _ROW_COST * len(column) + 2 * size
    columns = [c.packed if len(c.pool.data) > worth[id(c.pool)] else c for c in columns]
    pools = {id(column.pool): column.pool.data for column in columns}
    shifts, size = {}, 0
    for key, data in pools.items():
        shifts[key], size = size, size + len(data)
    if size + spare >= 1 << 31:
        raise OverflowError("a batch holds over 2 GB of text")
    pool = Pool(np.concatenate([*pools.values(), np.zeros(spare, np.uint8)]))
    return [
        Strings(pool, c.start + by, c.end + by, c.missing)
        if (by := shifts[id(c.pool)])
        else Strings(pool, c.start, c.end, c.missing)
        for c in columns
    ]
