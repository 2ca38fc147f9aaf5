"""Making columns, and choosing among their rows. No text is copied."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from .pools import Ints, Mask, Pool, Strings, pooled

# Two bytes that UTF-8 never uses, as `surrogateescape` spells them.
_NONE, STOP = "\udcfe", "\udcff"
_NOTHING = Pool(b"")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def strings(values: Iterable[str | None] = ()) -> Strings:
    # Arrow's own conversion imports pandas where that is installed, which doubles start-up time.
    pool = Pool(as_bytes(STOP.join([*[_NONE if value is None else value for value in values], ""])))
    end = np.flatnonzero(pool.data == 0xFF)
    start = np.concatenate([[0], end + 1])[:-1]
    missing = pool.data.take(start) == 0xFE
    return Strings(pool, start, end - missing, missing)


def repeat(value: str | None, count: int) -> Strings:
    pool, start = Pool(as_bytes(value)) if value else _NOTHING, np.zeros(count, np.int32)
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


def without_empty(column: Strings) -> Strings:
    """An empty value is a missing one."""
    return where(lengths(column) == 0, None, column)


def otherwise(column: Strings, default: Strings | str) -> Strings:
    if column.missing is None:
        return column
    if default == "":
        return Strings(column.pool, column.start, column.end)
    if isinstance(default, str) and len(spelt := as_bytes(default)) == 1 and len(column.pool.data):
        # Where the text has the default already, the rows stay in it, beside their neighbours.
        there = column.pool.data.take(column.start, mode="clip") == spelt[0]
        if (there | ~column.missing).all() and column.start.max() < len(column.pool.data):
            return Strings(column.pool, column.start, column.end + column.missing)
    return where(column.missing, default, column)


def clip(column: Strings, front: Ints | int, back: Ints | int = 0) -> Strings:
    """Without so many bytes at either end."""
    start = np.minimum(column.start + front, column.end)
    return Strings(column.pool, start, np.maximum(column.end - back, start), column.missing)


@lru_cache(maxsize=1)
def _numerals(low: int, high: int) -> Strings:
    return strings(map(str, range(low, high + 1)))


def numerals(numbers: Ints) -> Strings:
    low, high = int(numbers.min(initial=0)), int(numbers.max(initial=0))
    low = int(numbers.min()) if high > 1000 else low
    return take(_numerals(low, max(high, 1000)), numbers - low)
