"""Bulk operations on columns of strings: Arrow holds the text, numpy the row numbers."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, TypeAlias, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Strings: TypeAlias = pa.StringArray
Ints: TypeAlias = NDArray[Any]
Mask: TypeAlias = NDArray[np.bool_]
T = TypeVar("T")


def ints(values: Sequence[int] = ()) -> Ints:
    return np.array(values, np.int64)


def strings(values: Sequence[str | None] = ()) -> Strings:
    return pa.array(values, pa.string())


@lru_cache(maxsize=512)
def _scalar(value: str | None) -> pa.Scalar:
    return pa.scalar(value, pa.string())


def _operand(value: Strings | str | None) -> Any:
    return _scalar(value) if value is None or isinstance(value, str) else value


def repeat(value: str | None, count: int) -> Strings:
    return pa.nulls(count, pa.string()) if value is None else pa.repeat(_scalar(value), count)


def listed(column: Strings) -> list[Any]:
    return column.to_numpy(zero_copy_only=False).tolist()


def concat(columns: Sequence[Strings]) -> Strings:
    filled = [column for column in columns if len(column)] or columns[:1]
    return filled[0] if len(filled) == 1 else pa.concat_arrays(filled)


def offsets(column: Strings) -> Ints:
    return np.frombuffer(column.buffers()[1], np.int32, len(column) + 1, 4 * column.offset)


def lengths(column: Strings) -> Ints:
    """The size of each value in bytes."""
    return np.diff(offsets(column))


def content(column: Strings) -> memoryview:
    """All values end to end, without a copy."""
    bounds = offsets(column)
    return memoryview(column.buffers()[2] or b"").cast("B")[bounds[0] : bounds[-1]]


def mask(flags: pa.BooleanArray) -> Mask:
    """Arrow's booleans as numpy's, with null as false."""
    if flags.null_count:
        flags = pc.and_kleene(flags, flags.is_valid())
    bits = np.unpackbits(np.frombuffer(flags.buffers()[1] or b"", np.uint8), bitorder="little")
    return bits[flags.offset : flags.offset + len(flags)].view(np.bool_)


def _bitmap(flags: Mask) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))


def present(column: Strings) -> Mask:
    return mask(column.is_valid())


def filled(column: Strings) -> int:
    """How many values are not missing."""
    return len(column) - column.null_count


def equal(column: Strings, other: Strings | str) -> Mask:
    return mask(pc.equal(column, _operand(other)))


def same(column: Strings, other: Strings) -> Mask:
    """Like `equal`, but two missing values are the same."""
    return equal(column, other) | ~(present(column) | present(other))


def among(column: Strings, values: Iterable[str]) -> Mask:
    return mask(pc.is_in(column, strings(list(values))))


def matches(column: Strings, pattern: str) -> Mask:
    return mask(pc.match_substring_regex(column, pattern))


def from_bounds(data: bytes | Ints, bounds: Ints) -> Strings:
    """The values that lie between consecutive positions in `data`."""
    buffers = [None, pa.py_buffer(bounds.astype(np.int32, copy=False)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.string(), len(bounds) - 1, buffers)


def take(column: Strings, rows: Ints, missing: Mask | None = None) -> Strings:
    rows = np.ascontiguousarray(rows)
    validity = _bitmap(~missing) if missing is not None and missing.any() else None
    index = pa.Array.from_buffers(pa.from_numpy_dtype(rows.dtype), len(rows), [validity, pa.py_buffer(rows)])
    return pc.take(column, index)


def slices(data: bytes, start: Ints, end: Ints, missing: Mask | None = None) -> Strings:
    """Cut ranges out of `data`. They must be in order and must not overlap."""
    if not len(start) or (missing is not None and missing.all()):
        return repeat(None, len(start))
    bounds = np.empty(2 * len(start), np.int32)
    bounds[0::2], bounds[1::2] = start, end
    return take(from_bounds(data, bounds), np.arange(0, len(bounds), 2, dtype=np.int32), missing)


def spread(values: Strings, rows: Ints, count: int) -> Strings:
    """A column of `count` rows with `values` at `rows`, and nothing elsewhere."""
    index = np.full(count, -1, np.int32)
    index[rows] = np.arange(len(rows))
    return take(values, index, index < 0)


def patch(column: Strings, rows: Ints, values: Strings) -> Strings:
    if not len(rows):
        return column
    index = np.arange(len(column), dtype=np.int32)
    index[rows] = np.arange(len(column), len(column) + len(rows))
    return take(concat([column, values]), index)


def where(flags: Mask, yes: Strings | str | None, no: Strings | str | None) -> Strings:
    if not (no is None or isinstance(no, str) or flags.any()):
        return no
    condition = pa.Array.from_buffers(pa.bool_(), len(flags), [None, _bitmap(flags)])
    return pc.if_else(condition, _operand(yes), _operand(no))


def otherwise(column: Strings, default: Strings | str) -> Strings:
    return pc.coalesce(column, _operand(default)) if column.null_count else column


def encode(column: Strings) -> tuple[Ints, Strings]:
    """The distinct values, a missing one included, and each row's number among them."""
    encoded = pc.dictionary_encode(column, null_encoding="encode")
    return np.frombuffer(encoded.indices.buffers()[1] or b"", np.int32, len(column)), encoded.dictionary


def distinct(column: Strings) -> tuple[Ints, list[Any]]:
    codes, values = encode(column)
    return codes, listed(values)


def per_value(column: Strings, function: Callable[[str], str | None], rows: Ints | None = None) -> Strings:
    """Apply `function` once per distinct value, in all rows or just in `rows`."""
    if rows is not None and not len(rows):
        return column
    codes, values = distinct(column if rows is None else take(column, rows))
    results = [None if value is None else function(value) for value in values]
    if results == values:
        return column
    changed = take(strings(results), codes)
    return changed if rows is None else patch(column, rows, changed)


@cache
def _byte_ranges(characters: str) -> list[tuple[int, int]]:
    leads = sorted({character.encode()[0] for character in characters})
    runs = [[byte for _, byte in run] for _, run in groupby(enumerate(leads), lambda x: x[1] - x[0])]
    return [(run[0], run[-1] - run[0]) for run in runs]


def bytes_among(buffer: Ints, characters: str) -> Mask:
    """Which bytes could start one of `characters`. Comparing is several times faster than a table."""
    found = np.zeros(len(buffer), np.bool_)
    for low, spare in _byte_ranges(characters):
        found |= buffer - np.uint8(low) <= spare if spare else buffer == low
    return found


def rows_with(column: Strings, characters: str) -> Ints:
    """The rows that may hold one of `characters`: only first bytes are compared."""
    hits = np.flatnonzero(bytes_among(np.frombuffer(content(column), np.uint8), characters))
    bounds = offsets(column)
    return once(np.searchsorted(bounds, (hits + bounds[0]).astype(np.int32), "right") - 1)


def join(*parts: Strings | str, separator: str = "", missing: str | None = None) -> Strings:
    """Join row by row. A missing part is spelt as `missing`, or else makes its row missing."""
    options = {} if missing is None else {"null_handling": "replace", "null_replacement": missing}
    return pc.binary_join_element_wise(*map(_operand, parts), _scalar(separator), **options)


def join_runs(column: Strings, bounds: Ints, separator: str = "") -> Strings:
    """Join the rows between consecutive `bounds`."""
    edges = pa.Array.from_buffers(pa.int32(), len(bounds), [None, pa.py_buffer(bounds.astype(np.int32))])
    return pc.binary_join(pa.ListArray.from_arrays(edges, column), _scalar(separator))


def join_groups(column: Strings, group: Ints, count: int, separator: str = "") -> Strings:
    """Join the rows of each of `count` groups, given in order. An empty group gives a missing value."""
    bounds = np.concatenate([[0], np.cumsum(np.bincount(group, minlength=count))])
    return where(np.diff(bounds) == 0, None, join_runs(column, bounds, separator))


def changes(values: Ints) -> Mask:
    """Which rows start a run of equal values."""
    found = np.ones(len(values), np.bool_)
    found[1:] = values[1:] != values[:-1]
    return found


def once(ordered: Ints) -> Ints:
    return ordered[changes(ordered)]


def flagged(rows: Ints, count: int) -> Mask:
    found = np.zeros(count, np.bool_)
    found[rows] = True
    return found


def unfold(lists: Sequence[Sequence[T]], codes: Ints) -> tuple[list[T], Ints, Ints]:
    """Row `i` has the items `lists[codes[i]]`. Gives all items, and the row and number of each use."""
    sizes = ints([len(items) for items in lists])
    count = sizes[codes]
    shift = (np.cumsum(sizes) - sizes)[codes] - (np.cumsum(count) - count)
    rows = np.repeat(np.arange(len(codes)), count)
    return [item for items in lists for item in items], rows, shift[rows] + np.arange(len(rows))


def numerals(numbers: Ints) -> Strings:
    low = int(numbers.min(initial=1))
    return take(pa.array(np.arange(low, numbers.max(initial=1) + 1)).cast(pa.string()), numbers - low)
