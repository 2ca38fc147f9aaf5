"""Text is cut at white space in bulk, and each distinct item into tokens."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ...model import columns as col
from ...model.batch import NO_SPACE, SPACE
from ...model.marks import BREAK, OPEN, PARAGRAPH, Marks
from ...model.source import Block
from ..common.base import Dialect, Piece, Reader
from ..common.habits import Habits
from ..common.lines import runs
from ..common.punctuation import FinalPunctuation
from ..common.regions import ImpliedEnds
from ..common.spelling import WIDE_SPACES


@dataclass(frozen=True)
class Text(Dialect):
    sentences: str = "punctuation"
    habits: Habits = Habits()  # noqa: RUF009

    @property
    def possible_columns(self) -> Collection[str]:
        return ("form",)

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": "text"}


@lru_cache(4)
def _sizes(habits: Habits) -> Callable[[str], list[int]]:
    """The bytes in each token of an item."""
    return lru_cache(1 << 17)(lambda item: [len(token.encode()) for token in habits.tokens(item)])


class TextReader(Reader[Text]):
    def __init__(self, dialect: Text) -> None:
        super().__init__(dialect)
        self._punctuation, self._paragraphs = FinalPunctuation(), ImpliedEnds(PARAGRAPH)
        self._line_feeds = 0  # since the last word

    def cut(self, data: bytes) -> int:
        return max(data.rfind(b"\n"), data.rfind(b" ")) + 1

    def read(self, block: Block) -> Piece:
        data = block.data
        for wide in () if data.isascii() else map(str.encode, WIDE_SPACES):
            data = data.replace(wide, b" " * len(wide))
        low, high = runs(~col.bytes_among(np.frombuffer(data, np.uint8), " \t\n\r\v\f"))
        codes, items = col.distinct(col.slices(data, low, high))
        sizes_in = _sizes(self.dialect.habits)
        sizes, item, index = col.unfold([sizes_in(text) for text in items], codes)
        size = col.ints(sizes)[index]
        end = np.cumsum(size) + (high - np.cumsum(high - low))[item]
        start, form = end - size, col.slices(data, end - size, end)
        following = np.searchsorted(start, np.flatnonzero(block.buffer == 10))
        feeds = np.bincount(following, minlength=len(start) + 1)
        feeds[0] += self._line_feeds
        self._line_feeds, mode = int(feeds[-1]), self.dialect.sentences
        breaks = np.flatnonzero(feeds[:-1] > (mode != "line"))
        if mode == "punctuation":
            # Tags that this text would have, as far as sentence ends need them.
            closing = col.among(form, ['"', "»", "“"]) & ~col.changes(item)
            tags = col.where(closing, "''", col.where(col.matches(form, r"^[!?]+$"), ".", None))
            known = np.append(breaks, np.searchsorted(start, col.ints(block.file_ends)))
            breaks = col.union(breaks, np.flatnonzero(self._punctuation.starts(form, tags, known)))
        paragraphs = self._paragraphs(block, Marks.of(start[feeds[:-1] > 1], OPEN, PARAGRAPH))
        space = np.where(end < high[item], NO_SPACE, SPACE)
        return Piece(
            {"form": form}, (start, end, end, end), [Marks.of(start[breaks], BREAK), paragraphs], [], space
        )
