"""Bulk operations on columns of strings, and on the row numbers that go with them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .strings import Ints as Ints
from .strings import Mask as Mask
from .strings import Pool as Pool
from .strings import Strings as Strings
from .strings import bytes_among as bytes_among
from .strings import gather, mask, pooled

T = TypeVar("T")

# Two bytes that UTF-8 never uses, as `surrogateescape` spells them.
_NONE, _STOP = "\udcfe", "\udcff"
_SHORT = 3  # bytes; a constant up to this size is cheaper to set byte by byte than to copy
_NOTHING = Pool(b"")


def ints(values: Sequence[int] = ()) -> Ints:
    return np.array(values, np.int64)


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def strings(values: Iterable[str | None] = ()) -> Strings:
    # Arrow's own conversion imports pandas where that is installed, which doubles start-up time.
    pool = Pool(_bytes(_STOP.join([*[_NONE if value is None else value for value in values], ""])))
    end = np.flatnonzero(pool.data == 0xFF)
    start = np.concatenate([[0], end + 1])[:-1]
    missing = pool.data.take(start) == 0xFE
    return Strings(pool, start, end - missing, missing)


def listed(column: Strings) -> list[Any]:
    values: list[Any] = str(content(join(column, _STOP, missing="")), "utf-8", "surrogateescape").split(_STOP)
    values.pop()
    if column.missing is not None:
        for row in np.flatnonzero(column.missing).tolist():
            values[row] = None
    return values


def repeat(value: str | None, count: int) -> Strings:
    pool, start = Pool(_bytes(value)) if value else _NOTHING, np.zeros(count, np.int32)
    return Strings(pool, start, start + len(pool.data), np.ones(count, np.bool_) if value is None else None)


def _column(value: Strings | str | None, count: int) -> Strings:
    return value if isinstance(value, Strings) else repeat(value, count)


def slices(data: bytes | Pool, start: Ints, end: Ints, missing: Mask | None = None) -> Strings:
    pool = data if isinstance(data, Pool) else Pool(data)
    start, end = start.astype(np.int32, copy=False), end.astype(np.int32, copy=False)
    return Strings(pool, start, end if missing is None else end - (end - start) * missing, missing)


def concat(columns: Sequence[Strings]) -> Strings:
    parts = [column for column in columns if len(column)] or columns[:1]
    if len(parts) == 1:
        return parts[0]
    parts = pooled(parts)
    start, end = np.concatenate([c.start for c in parts]), np.concatenate([c.end for c in parts])
    whole = all(column.missing is None for column in parts)
    return Strings(parts[0].pool, start, end, None if whole else np.concatenate([absent(c) for c in parts]))


def lengths(column: Strings) -> Ints:
    """The size of each value in bytes."""
    return column.end - column.start


def content(column: Strings) -> memoryview:
    """All values end to end."""
    return column.packed.pool.data.data


def absent(column: Strings) -> Mask:
    return np.zeros(len(column), np.bool_) if column.missing is None else column.missing


def present(column: Strings) -> Mask:
    return ~absent(column)


def filled(column: Strings) -> int:
    """How many values are not missing."""
    return len(column) - (0 if column.missing is None else int(np.count_nonzero(column.missing)))


def rows_equal(column: Strings, value: str) -> Ints:
    spelt = _bytes(value)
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
    return mask(pc.match_substring_regex(column.arrow, pattern))


def take(column: Strings, rows: Ints, missing: Mask | None = None) -> Strings:
    if missing is not None and missing.all():
        return repeat(None, len(rows))
    start, end = column.start.take(rows), column.end.take(rows)
    if missing is not None:
        end -= (end - start) * missing
    if column.missing is not None:
        missing = column.missing.take(rows) if missing is None else missing | column.missing.take(rows)
    return Strings(column.pool, start, end, missing)


def patch(column: Strings, rows: Ints, values: Strings) -> Strings:
    if not len(rows):
        return column
    column, values = pooled([column, values])
    start, end, missing = column.start.copy(), column.end.copy(), absent(column).copy()
    start[rows], end[rows], missing[rows] = values.start, values.end, absent(values)
    return Strings(column.pool, start, end, missing)


def spread(values: Strings, rows: Ints, count: int) -> Strings:
    """A column of `count` rows with `values` at `rows`, and nothing elsewhere."""
    start, end, missing = np.zeros(count, np.int32), np.zeros(count, np.int32), np.ones(count, np.bool_)
    start[rows], end[rows], missing[rows] = values.start, values.end, absent(values)
    return Strings(values.pool, start, end, missing)


def where(flags: Mask, yes: Strings | str | None, no: Strings | str | None) -> Strings:
    no = _column(no, len(flags))
    if not flags.any():
        return no
    if yes is None:
        return Strings(no.pool, no.start, no.end - lengths(no) * flags, absent(no) | flags)
    yes, no = pooled([_column(yes, len(flags)), no])
    # Sums, because choosing by a mask that has no pattern is several times slower.
    start, end = no.start + (yes.start - no.start) * flags, no.end + (yes.end - no.end) * flags
    return Strings(no.pool, start, end, (absent(yes) & flags) | (absent(no) & ~flags))


def otherwise(column: Strings, default: Strings | str) -> Strings:
    if column.missing is None:
        return column
    if default == "":
        return Strings(column.pool, column.start, column.end)
    if isinstance(default, str) and len(spelt := _bytes(default)) == 1 and len(column.pool.data):
        # Where the text has the default already, the rows stay in it, beside their neighbours.
        there = column.pool.data.take(column.start, mode="clip") == spelt[0]
        if (there | ~column.missing).all() and column.start.max() < len(column.pool.data):
            return Strings(column.pool, column.start, column.end + column.missing)
    return where(column.missing, default, column)


def _numbers(array: pa.Int32Array) -> Ints:
    return np.frombuffer(array.buffers()[1] or b"", np.int32, len(array), 4 * array.offset)


def encode(column: Strings) -> tuple[Ints, Strings]:
    """The distinct values, a missing one included, and each row's number among them."""
    encoded = pc.dictionary_encode(column.arrow, null_encoding="encode")
    return _numbers(encoded.indices), Strings.from_arrow(encoded.dictionary)


def firsts(codes: Ints) -> Ints:
    """The first row of each number that `encode` gave."""
    return np.flatnonzero(changes(np.maximum.accumulate(codes)))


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
    if not len(column):
        return column, ints(), ints()
    if not column.shares_searches:
        column = column.packed
    found = column.pool.find(characters)
    if not len(found):
        return column, found[:0], found[:0]
    rows = np.searchsorted(column.start, found.astype(np.int32), "right") - 1
    within = (rows >= 0) & (found < column.end.take(rows))
    return column, found.compress(within), rows.compress(within)


def rows_with(column: Strings, characters: str) -> Ints:
    """The rows that may hold one of `characters`."""
    return once(positions(column, characters)[2])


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


def clip(column: Strings, front: Ints | int, back: Ints | int = 0) -> Strings:
    """Without so many bytes at either end."""
    start = np.minimum(column.start + front, column.end)
    return Strings(column.pool, start, np.maximum(column.end - back, start), column.missing)


def characters(column: Strings) -> Ints:
    return _numbers(pc.utf8_length(otherwise(column, "").arrow))


def whole_numbers(column: Strings) -> Ints:
    """The value of each row that has only digits, at most 18 of them; -1 for any other."""
    size = lengths(column)
    value = np.full(len(column), -1)
    rows = np.flatnonzero((size > 0) & (size <= 18))
    place, end, sofar = column.start.take(rows), column.end.take(rows), np.zeros(len(rows), np.int64)
    while len(rows):
        digit = column.pool.data.take(place) - np.uint8(ord("0"))
        value[rows] = sofar = np.where(digit < 10, sofar * 10 + digit, -1)
        more = np.flatnonzero((digit < 10) & (place + 1 < end))
        rows, place, end, sofar = rows.take(more), place.take(more) + 1, end.take(more), sofar.take(more)
    return value


def join(*parts: Strings | str, separator: str = "", missing: str | None = None, end: str = "") -> Strings:
    """Join row by row. A missing part is spelt as `missing`, or else makes its row missing."""
    columns = [part for part in parts if isinstance(part, Strings)]
    count = len(columns[0])
    if missing is None and any(column.missing is not None for column in columns):
        rows = np.flatnonzero(~np.any([absent(column) for column in columns], axis=0))
        chosen = [part if isinstance(part, str) else take(part, rows) for part in parts]
        return spread(join(*chosen, separator=separator, end=end), rows, count)
    if not count:
        return columns[0]
    pieces = [item for part in parts for item in (separator, part)][1:]
    return _joined([p if isinstance(p, str) else otherwise(p, missing or "") for p in (*pieces, end)], count)


def _joined(parts: list[Strings | str], count: int) -> Strings:
    columns: list[Strings] = []
    after: list[bytes] = []  # the short constant that follows each column
    text = ""
    for part in [*parts, None]:
        if isinstance(part, str):
            text += part
            continue
        if part is not None and not lengths(part).any():
            continue
        if columns and len(_bytes(text)) <= _SHORT:
            after[-1] = _bytes(text)
        elif text or (part is None and not columns):
            columns.append(repeat(text, count))
            after.append(b"")
        text = ""
        if part is not None and columns and _adjoin(columns[-1], after[-1], part):
            columns[-1], after[-1] = Strings(part.pool, columns[-1].start, part.end), b""
        elif part is not None:
            columns.append(part)
            after.append(b"")
    width = len(columns)
    if width == 1 and not after[0]:
        return columns[0]
    columns = pooled(columns, max(map(len, after)))
    bounds = np.empty((count, width, 2), np.int32)
    for number, (column, constant) in enumerate(zip(columns, after, strict=True)):
        bounds[:, number, 0], bounds[:, number, 1] = column.start, column.end + len(constant)
    data, offsets = gather(columns[0].pool.data, bounds)
    for number, constant in enumerate(after):
        for index, byte in enumerate(constant):
            data[np.add(offsets[number + 1 :: width], index - len(constant), dtype=np.intp)] = byte
    edges = np.ascontiguousarray(offsets[::width])
    return Strings(Pool(data), edges[:-1], edges[1:])


def _adjoin(first: Strings, between: bytes, second: Strings) -> bool:
    """Whether the pool has these three side by side in every row, so that they can be copied as one."""
    return (
        first.pool is second.pool
        and np.array_equal(first.end + len(between), second.start)
        and all((first.pool.data.take(first.end + index) == byte).all() for index, byte in enumerate(between))
    )


def join_runs(column: Strings, bounds: Ints, separator: str = "") -> Strings:
    """Join the rows between consecutive `bounds`. A missing row adds only its separator."""
    packed = join(column, separator, missing="").packed
    edges = np.concatenate([np.zeros(1, np.int32), packed.end]).take(bounds)
    return clip(Strings(packed.pool, edges[:-1], edges[1:]), 0, len(_bytes(separator)))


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
    return ordered.compress(changes(ordered))


def flagged(rows: Ints, count: int) -> Mask:
    found = np.zeros(count, np.bool_)
    found[rows] = True
    return found


def stretches(start: Ints, end: Ints) -> tuple[Ints, Ints]:
    """Every number from each start up to its end, and first the stretch that each is in."""
    sizes = end - start
    owner = np.repeat(np.arange(len(start)), sizes)
    return owner, (end - np.cumsum(sizes)).take(owner) + np.arange(len(owner))


def unfold(lists: Sequence[Sequence[T]], codes: Ints) -> tuple[list[T], Ints, Ints]:
    """Row `i` has the items `lists[codes[i]]`. Gives all items, and the row and number of each use."""
    sizes = ints([len(items) for items in lists])
    end = np.cumsum(sizes)
    return [item for items in lists for item in items], *stretches((end - sizes).take(codes), end.take(codes))


def within(rows: Ints, ordered: Ints) -> Mask:
    """Which of `rows` are among the `ordered` ones."""
    if not len(ordered):
        return np.zeros(len(rows), np.bool_)
    return ordered.take(np.searchsorted(ordered, rows), mode="clip") == rows


def union(*rows: Ints) -> Ints:
    return once(np.sort(np.concatenate(rows), kind="stable"))


def numerals(numbers: Ints) -> Strings:
    low = int(numbers.min(initial=1))
    return take(strings(map(str, range(low, numbers.max(initial=1) + 1))), numbers - low)
