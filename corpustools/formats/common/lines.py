"""Lines and tab-separated fields, found for a whole block at once."""

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault, Repair


def runs(flags: Mask) -> tuple[Ints, Ints]:
    """Where each run of true values starts and ends."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return edges[0::2], edges[1::2]


def trim(buffer: Ints, start: Ints, end: Ints, blanks: str) -> Ints:
    """Move `start` and `end` past blanks, in place. Returns the rows that had any."""
    edged = col.bytes_among(buffer.take(start, mode="clip"), blanks) | col.bytes_among(
        buffer.take(end - 1), blanks
    )
    rows = np.flatnonzero(edged & (end > start))
    if len(rows):
        low, high = runs(col.bytes_among(buffer, blanks))
        first, last = start[rows], end[rows]
        run = np.searchsorted(low, first, "right") - 1
        start[rows] = first = np.minimum(np.where(run >= 0, np.maximum(high[run], first), first), last)
        run = np.searchsorted(low, last - 1, "right") - 1
        end[rows] = np.maximum(np.where((run >= 0) & (high[run] >= last), low[run], last), first)
    return rows


class Lines:
    """The lines of `data`, which ends with a line feed. Fields are trimmed of spaces."""

    def __init__(self, data: bytes, separators: Ints | None = None) -> None:
        self.data = data
        self.buffer = buffer = np.frombuffer(data, np.uint8)
        stops = col.bytes_among(buffer, "\t\n") if separators is None else col.flagged(separators, len(data))
        self._end = np.flatnonzero(stops if separators is None else stops | (buffer == 10)).astype(np.int32)
        self._start = np.concatenate([np.zeros(1, np.int32), self._end + 1])[:-1]
        last = np.flatnonzero(buffer.take(self._end) == 10)
        self._first = np.concatenate([[0], last + 1])[:-1]
        self.count = last + 1 - self._first
        self.start, self.end = self._start[self._first], self._end[last]
        if b"\r" in data:
            self._end[last] = self.end = self.end - ((buffer[self.end - 1] == 13) & (self.end > self.start))
        self._trimmed = trim(buffer, self._start, self._end, " \r" if separators is None else " \r\t")

        # Spreadsheets pad short rows with tabs, so trailing empty fields do not make a line wider.
        self.width = self.count.copy()
        short = np.flatnonzero(self._start[last] == self._end[last])
        self.width[short] = 0
        if len(short := short[self.count[short] > 1]):
            reach = np.maximum.accumulate(np.where(self._end > self._start, np.arange(len(self._end)) + 1, 0))
            self.width[short] = np.maximum(reach[last[short]] - self._first[short], 0)

    def field(self, number: int | Ints, rows: Ints) -> tuple[Ints, Ints]:
        """Where a field starts and ends in each of `rows`. A field that is not there is empty."""
        count = self.count[rows]
        if (count > number).all():
            index = self._first[rows] + number
            return self._start.take(index), self._end.take(index)
        index = self._first[rows] + np.minimum(number, count - 1)
        end = self._end[index]
        return np.where(count > number, self._start[index], end), end

    def values(self, start: Ints, end: Ints) -> Strings:
        return col.slices(self.data, start, end, start == end)

    def text(self, rows: Ints) -> Strings:
        return col.slices(self.data, self.start[rows], self.end[rows])

    def initial(self) -> Ints:
        """The first byte of each line that is not a space."""
        return self.buffer[self._start[self._first]]

    def stray_spaces(self, start: Ints, end: Ints) -> list[Fault]:
        if not len(self._trimmed):
            return []
        padded = np.flatnonzero((self.buffer[end] == 32) | (self.buffer[start - 1] == 32))
        return [stray_space(self.data, *bounds) for bounds in zip(start[padded], end[padded], strict=True)]


def stray_space(data: bytes, start: int, end: int) -> Fault:
    low, high = int(start), int(end)
    while data[low - 1 : low] == b" ":
        low -= 1
    while data[high : high + 1] == b" ":
        high += 1
    repair = Repair(high - low, data[start:end].decode())
    return Fault(low, "stray-space", "a space around a word is not taken as part of it", "warning", repair)


def gaps(data: bytes) -> tuple[Ints, Ints]:
    """The runs of spaces and tabs that have text on both sides within a line."""
    buffer = np.frombuffer(data, np.uint8)
    start, end = runs(col.bytes_among(buffer, " \t\r"))
    inner = (buffer[start - 1] != 10) & (buffer[end] != 10)
    return start[inner], end[inner]


def faults_at(offsets: Ints, rule: str, message: str, error: bool = True) -> list[Fault]:
    return [Fault(offset, rule, message, "error" if error else "warning") for offset in offsets.tolist()]


def empty_forms(start: Ints, end: Ints) -> list[Fault]:
    return faults_at(start[start == end], "empty-form", "a token with no word; it is kept", error=False)
