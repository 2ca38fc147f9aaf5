"""Putting text together, row by row and across rows."""

from typing import Any

import numpy as np

from .choosing import STOP, absent, as_bytes, clip, content, lengths, otherwise, repeat, spread, take, where
from .pools import Ints, Pool, Strings, gather, pooled

_SHORT = 3  # bytes; a constant up to this size is cheaper to set byte by byte than to copy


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
        if columns and len(as_bytes(text)) <= _SHORT:
            after[-1] = as_bytes(text)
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
    return clip(Strings(packed.pool, edges[:-1], edges[1:]), 0, len(as_bytes(separator)))


def join_groups(column: Strings, group: Ints, count: int, separator: str = "") -> Strings:
    """Join the rows of each of `count` groups, given in order. An empty group gives a missing value."""
    bounds = np.concatenate([[0], np.cumsum(np.bincount(group, minlength=count))])
    return where(np.diff(bounds) == 0, None, join_runs(column, bounds, separator))


def listed(column: Strings) -> list[Any]:
    values: list[Any] = str(content(join(column, STOP, missing="")), "utf-8", "surrogateescape").split(STOP)
    values.pop()
    if column.missing is not None:
        for row in np.flatnonzero(column.missing).tolist():
            values[row] = None
    return values
