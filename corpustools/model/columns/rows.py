"""Row numbers and masks."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from .pools import Ints, Mask

T = TypeVar("T")


def ints(values: Sequence[int] = ()) -> Ints:
    return np.array(values, np.int64)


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
    some = [part for part in rows if len(part)]
    return once(np.sort(np.concatenate(some), kind="stable")) if some else ints()


def firsts(codes: Ints) -> Ints:
    """The first row of each number that `encode` gave."""
    return np.flatnonzero(changes(np.maximum.accumulate(codes)))
