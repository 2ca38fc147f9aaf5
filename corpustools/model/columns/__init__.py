"""Bulk operations on columns of strings, and on the row numbers that go with them."""

# ruff: noqa: F401
from .choosing import (
    absent,
    clip,
    concat,
    content,
    filled,
    lengths,
    numerals,
    otherwise,
    patch,
    present,
    repeat,
    slices,
    spread,
    strings,
    take,
    where,
    without_empty,
)
from .joining import join, join_groups, join_runs, listed
from .pools import Ints, Mask, Pool, Strings, bytes_among, mask, odd_bytes
from .rows import changes, firsts, flagged, ints, once, stretches, unfold, union, within
from .searching import (
    alphanumeric,
    among,
    characters,
    distinct,
    encode,
    encode_numbers,
    equal,
    find,
    matches,
    per_value,
    positions,
    rows_equal,
    rows_holding,
    rows_with,
    same,
    split,
    whole_numbers,
)
