"""Where things came from. Words carry only an offset; lines and columns are counted on demand."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from .columns import Ints

_PAGE = 1024  # bytes
_LONG_LINE = 2000  # bytes; beyond this, counting anew for each place would be slow


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1; `byte` counts from 0 in its text as UTF-8."""

    path: str
    line: int = 1
    column: int = 1
    byte: int = 0

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"

    def after(self, text: bytes) -> "Place":
        lines = int(np.count_nonzero(np.frombuffer(text, np.uint8) == 10))
        width = len(text[text.rfind(b"\n") + 1 :].decode(errors="replace"))
        return Place(
            self.path, self.line + lines, width + (1 if lines else self.column), self.byte + len(text)
        )


IN_MEMORY = Place("<memory>")


class Part(NamedTuple):
    """The stretch of a block that comes from one file."""

    start: int
    end: int
    place: Place
    first: bool
    last: bool
    document: str | None  # the name to give the file's text, when it needs one


@dataclass(frozen=True)
class Block:
    """UTF-8 text from one file or from several small ones. An extra line feed ends each file."""

    data: bytes
    offset: int  # within all the text that has been read
    parts: tuple[Part, ...]
    worked_out: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def buffer(self) -> Ints:
        return np.frombuffer(self.data, np.uint8)

    @property
    def file_starts(self) -> list[int]:
        return [part.start for part in self.parts if part.first]

    @property
    def file_ends(self) -> list[int]:
        return [part.end - 1 for part in self.parts if part.last]

    @cached_property
    def _feeds_by_page(self) -> list[int]:
        """How many line feeds come before each page. Counting them is faster than finding them."""
        feeds = np.zeros(-(-len(self.data) // _PAGE) * _PAGE, np.bool_)
        np.equal(self.buffer, 10, out=feeds[: len(self.data)])
        counts = np.bitwise_count(np.packbits(feeds).view(np.uint64)).reshape(-1, _PAGE // 64).sum(1)
        return [0, *np.cumsum(counts).tolist()]

    def _feeds_before(self, position: int) -> int:
        page = position // _PAGE
        return self._feeds_by_page[page] + self.data.count(b"\n", page * _PAGE, position)

    @cached_property
    def _characters(self) -> Ints:
        return np.append(0, np.cumsum(self.buffer & 0xC0 != 0x80))

    def around(self, position: int, reach: int) -> tuple[str, str]:
        """The line before and after a position, as far as `reach` bytes each way."""
        before = self.data[max(position - reach, 0) : position].rpartition(b"\n")[2]
        after = self.data[position : position + reach].partition(b"\n")[0].removesuffix(b"\r")
        return before.decode(errors="ignore"), after.decode(errors="ignore")

    def place(self, position: int) -> Place:
        part = self.parts[bisect_right(self.parts, position, key=lambda part: part.start) - 1]
        before, lines = self._feeds_before(part.start), self._feeds_before(position)
        page = bisect_left(self._feeds_by_page, lines)  # the first after that of the last line feed
        start = self.data.rfind(b"\n", 0, min(position, page * _PAGE)) + 1 if lines > before else part.start
        if position - start < _LONG_LINE:
            column = len(self.data[start:position].decode(errors="replace"))
        else:
            column = int(self._characters[position] - self._characters[start])
        path, line, first_column, byte = part.place
        column += 1 if lines > before else first_column
        return Place(path, line + lines - before, column, byte + position - part.start)
