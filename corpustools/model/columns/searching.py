"""Looking into the text of columns."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .choosing import absent, as_bytes, lengths, otherwise, patch, present, strings, take
from .joining import listed
from .pools import Ints, Mask, Strings, mask
from .rows import flagged, ints, once


def rows_equal(column: Strings, value: str) -> Ints:
    spelt = as_bytes(value)
    fits = lengths(column) == len(spelt)
    rows = np.flatnonzero(fits if spelt else fits & present(column))
    if spelt and len(rows):
        rows = rows.compress(column.pool.data.take(column.start.take(rows)) == spelt[0])
    if len(spelt) > 1 and len(rows):
        data = column.pool.data
        windows = np.ndarray(len(data) - len(spelt) + 1, f"S{len(spelt)}", data, 0, (1,))
        rows = rows.compress(windows[column.start.take(rows)] == spelt)
    return rows


def equal(column: Strings, other: Strings | str) -> Mask:
    if isinstance(other, str):
        return flagged(rows_equal(column, other), len(column))
    return mask(pc.equal(column.arrow, other.arrow))


def same(column: Strings, other: Strings) -> Mask:
    """Like `equal`, but two missing values are the same."""
    return equal(column, other) | (absent(column) & absent(other))


def among(column: Strings, values: Iterable[str]) -> Mask:
    """For a handful of values."""
    return flagged(np.concatenate([ints(), *(rows_equal(column, value) for value in values)]), len(column))


def matches(column: Strings, pattern: str) -> Mask:
    if not len(column):  # compiling the pattern takes time
        return np.zeros(0, np.bool_)
    return mask(pc.match_substring_regex(column.arrow, pattern))


def alphanumeric(column: Strings) -> Mask:
    """Which rows have a letter or a digit. Most show it at once."""
    first = column.pool.data.take(column.start, mode="clip") if len(column.pool.data) else column.start * 0
    found = (((first | 32) - 97).astype(np.uint8) < 26) & (lengths(column) > 0)
    codes, values = distinct(take(column, rows := np.flatnonzero(~found)))
    found[rows] = np.array([any(map(str.isalnum, value or "")) for value in values], np.bool_)[codes]
    return found


def _numbers(array: pa.Int32Array) -> Ints:
    return np.frombuffer(array.buffers()[1] or b"", np.int32, len(array), 4 * array.offset)


def encode(column: Strings) -> tuple[Ints, Strings]:
    """The distinct values, a missing one included, and each row's number among them."""
    encoded = pc.dictionary_encode(column.arrow, null_encoding="encode")
    return _numbers(encoded.indices), Strings.from_arrow(encoded.dictionary)


def distinct(column: Strings) -> tuple[Ints, list[Any]]:
    if not len(column):
        return ints(), []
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


def positions(column: Strings, characters: str) -> tuple[Strings, Ints, Ints]:
    """The same values, with each place in their pool that may hold one of `characters`, and its row."""
    # Columns that are taken from a short list, as new tags are, can be cleared by searching the list.
    if not len(column) or (len(column.pool.data) < len(column) and not len(column.pool.find(characters))):
        return column, ints(), ints()
    if not (column.pool.knows(characters) and column.in_order):
        column = column.packed
    found = column.pool.find(characters)
    if not len(found):
        return column, found[:0], found[:0]
    rows = np.searchsorted(column.start, found, "right") - 1
    within = (rows >= 0) & (found < column.end.take(rows))
    return column, found.compress(within), rows.compress(within)


def rows_with(column: Strings, characters: str) -> Ints:
    """The rows that may hold one of `characters`."""
    rows = positions(column, characters)[2]
    return once(rows) if len(rows) else rows


def rows_holding(column: Strings, text: str) -> Ints:
    """The rows that may hold an ASCII string."""
    column, found, rows = positions(column, text[0])
    for index, byte in enumerate(text.encode()[1:], 1):
        same = column.pool.data.take(found + index, mode="clip") == byte
        found, rows = found.compress(same), rows.compress(same)
    return once(rows)


def split(column: Strings, separator: str) -> tuple[Strings, Ints]:
    """Cut at an ASCII character. Row `i` gives the pieces from `bounds[i]` up to `bounds[i + 1]`."""
    column, found, rows = positions(column, separator)
    bounds = np.concatenate([[0], np.cumsum(np.bincount(rows, minlength=len(column)) + 1)])
    start, end = np.empty((2, bounds[-1]), np.int32)
    before = rows + np.arange(len(rows))
    start[bounds[:-1]], end[bounds[1:] - 1] = column.start, column.end
    start[before + 1], end[before] = found + 1, found
    return Strings(column.pool, start, end), bounds


def find(column: Strings, text: str) -> Ints:
    """How many bytes come before `text` in each row, or -1."""
    return _numbers(pc.find_substring(otherwise(column, "").arrow, text))


def characters(column: Strings) -> Ints:
    return _numbers(pc.utf8_length(otherwise(column, "").arrow))


def whole_numbers(column: Strings) -> Ints:
    """The value of each row that has only digits, at most 18 of them; -1 for any other."""
    size, data = lengths(column), column.pool.data
    if not len(data):
        return np.full(len(column), -1)
    digit = data.take(column.start, mode="clip") - np.uint8(ord("0"))
    fits = (digit < 10) & (size > 0) & (size <= 18)
    value = (digit.astype(np.int64) + 1) * fits - 1
    rows, index = np.flatnonzero(fits & (size > 1)), 1
    while len(rows):
        digit = data.take(column.start.take(rows) + index) - np.uint8(ord("0"))
        value[rows] = np.where(digit < 10, value.take(rows) * 10 + digit, -1)
        index += 1
        rows = rows.compress((digit < 10) & (size.take(rows) > index))
    return value


def encode_numbers(values: Ints) -> tuple[Ints, Ints]:
    """Like `encode`, for integers. Hashing is several times faster than numpy's sorting."""
    if not len(values):
        return ints(), ints()
    array = pa.Array.from_buffers(pa.int64(), len(values), [None, pa.py_buffer(values.astype(np.int64))])
    encoded = pc.dictionary_encode(array)
    return _numbers(encoded.indices), np.frombuffer(
        encoded.dictionary.buffers()[1], np.int64, len(encoded.dictionary)
    )
