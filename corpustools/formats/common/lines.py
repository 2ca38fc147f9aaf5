"""Lines and tab-separated fields, found for a whole block at once."""

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault, Repair
from ...model.source import Block


def runs(flags: Mask) -> tuple[Ints, Ints]:
    """Where each run of true values starts and ends."""
    padded = np.zeros(len(flags) + 2, np.bool_)
    padded[1:-1] = flags
    edges = np.flatnonzero(padded[1:] != padded[:-1])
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
        odd = np.flatnonzero(col.odd_bytes(buffer))
        byte, odd = buffer.take(odd), odd.astype(np.int32)
        stop = byte == 10
        feeds = np.flatnonzero(stop)
        stop |= (byte == 9) if separators is None else col.flagged(separators, len(data)).take(odd)
        self._end, self._odd = odd[stop], odd[~stop]
        last = np.flatnonzero(byte[stop] == 10)
        self._odd_counts = np.diff(feeds - last, prepend=0)
        self._start = np.zeros(len(self._end), np.int32)
        np.add(self._end[:-1], 1, out=self._start[1:])
        self._first = np.concatenate([[0], last + 1])[:-1]
        self.count = last + 1 - self._first
        self.start, self.end = self._start.take(self._first), self._end.take(last)
        blank = byte == 32
        if b"\r" in data:
            self._end[last] = self.end = self.end - ((buffer[self.end - 1] == 13) & (self.end > self.start))
            ending = (byte == 13) & (buffer.take(odd + 1, mode="clip") == 10)
            blank, stop = blank | ((byte == 13) & ~ending), stop | ending
        edged = (
            data[:1] in b" \r"
            or (((blank[1:] & stop[:-1]) | (blank[:-1] & stop[1:])) & (odd[1:] - odd[:-1] == 1)).any()
        )
        blanks = " \r" if separators is None else " \r\t"
        self._trimmed = (edged or separators is not None) and len(
            trim(buffer, self._start, self._end, blanks)
        )

        # Spreadsheets pad short rows with tabs, so trailing empty fields do not make a line wider.
        self.width = self.count.copy()
        short = np.flatnonzero(self._start.take(last) == self._end.take(last))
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

    def fields(self, wanted: int, rows: Ints) -> list[tuple[Ints, Ints]]:
        """The first few fields of each of `rows`."""
        if not len(rows) or (self.count.take(rows) < wanted).any():
            return [self.field(number, rows) for number in range(wanted)]
        first = self._first.take(rows)
        ends = [self._end[number:].take(first) for number in range(wanted)]
        if self._trimmed:
            return [(self._start[number:].take(first), end) for number, end in enumerate(ends)]
        return list(zip([self.start.take(rows), *(end + 1 for end in ends)], ends, strict=False))

    def pool(self, rows: Ints) -> col.Pool:
        """For columns that are cut from the fields of `rows`."""
        wanted = np.repeat(col.flagged(rows, len(self.start)), self._odd_counts)
        return col.Pool(self.data, self._odd[wanted])

    def values(self, start: Ints, end: Ints) -> Strings:
        return col.slices(self.data, start, end, start == end)

    def text(self, rows: Ints) -> Strings:
        return col.slices(self.data, self.start[rows], self.end[rows])

    def initial(self) -> Ints:
        """The first byte of each line that is not a space."""
        return self.buffer.take(self._start.take(self._first) if self._trimmed else self.start)

    def stray_spaces(self, start: Ints, end: Ints) -> list[Fault]:
        if not self._trimmed:
            return []
        padded = np.flatnonzero((self.buffer[end] == 32) | (self.buffer[start - 1] == 32))
        return [stray_space(self.data, *bounds) for bounds in zip(start[padded], end[padded], strict=True)]


def lines_of(block: Block) -> Lines:
    """Found once, for a reader and for the rules that look at the same text."""
    if Lines not in block.worked_out:
        block.worked_out[Lines] = Lines(block.data)
    return block.worked_out[Lines]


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
