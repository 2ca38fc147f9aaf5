"""Items are cut at white space, and each at its last separator."""

import re

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault, shown
from ...model.marks import BREAK, CHUNK, CLOSE, EMPTY, END, OPEN, PARAGRAPH, SENTENCE, START, Mark, Marks
from ...model.source import Block
from ...model.table import BETWEEN, INSIDE, TRAILING
from ..common.base import Piece, Reader
from ..common.punctuation import FinalPunctuation
from ..common.regions import Balance, ImpliedEnds
from .dialect import ELEMENT, LOB_REFERENCE, NO_REFERENCE, RULE, Horizontal, spellings

_BLANKS = " \t\n\r\v\f"
_PENN_ESCAPE = re.compile(r"\\([/*])")
_FILE_END = "end of file"
_BRACKETS = "pair each [ with a ], and give a bracket that is a word a tag"
_LONG_RULE = 10  # from this length, a rule also starts a paragraph


class HorizontalReader(Reader[Horizontal]):
    def __init__(self, dialect: Horizontal) -> None:
        super().__init__(dialect)
        self._balance = Balance()
        self._punctuation = FinalPunctuation()
        self._paragraphs = ImpliedEnds(PARAGRAPH)
        self._line_feeds = 0  # since the last item
        self._file_begun = False
        self._in_chunk = False

    def cut(self, data: bytes) -> int:
        return super().cut(data) or (data.rfind(b" ") + 1) * (self.dialect.name != "lob")

    def read(self, block: Block) -> Piece:
        data, buffer, dialect = block.data, block.buffer, self.dialect
        blank = col.bytes_among(buffer, _BLANKS)
        references = []
        for found in LOB_REFERENCE.finditer(data) if dialect.name == "lob" else ():
            blank[found.start() : found.end()] = True
            label = b" ".join(found[0].split()).decode()
            references += [Mark(found.start(), EMPTY, "lb", f' n="{label}"')] * (label != NO_REFERENCE)
        start, split, end, line_feeds = self._items(buffer, blank)

        odd = np.flatnonzero(
            (split == end) | (buffer.take(end - 1) == ord(">")) if b">" in data else split == end
        )
        rows, rules, faults, others = self._odd_items(block, start[odd], end[odd])
        if others:
            word = ~col.flagged(odd[others], len(start))
            start, split, end = start[word], split[word], end[word]
        tag_start = np.minimum(split + len(dialect.separator.encode()), end)
        pool = col.Pool(data, np.flatnonzero(col.odd_bytes(buffer) > blank))
        form, tag = col.slices(pool, start, split), col.slices(pool, tag_start, end, tag_start == end)
        if dialect.penn_escapes:
            form = col.per_value(form, lambda text: _PENN_ESCAPE.sub(r"\1", text), col.rows_with(form, "\\"))
        forms, tags = spellings(dialect.separator)
        form, tag = forms.read(form), tags.read(tag)
        explicit = col.ints([mark.offset for mark in rows if mark.kind >= START])
        marks = self._boundaries(block, start, line_feeds, rules, explicit, form, tag)
        elements = [mark for mark in rows if mark.slot == BETWEEN and mark.kind != BREAK]
        faults += self._balance(block, Marks.from_rows(elements))
        if dialect.name == "pos":
            rows = self._paired(block, rows, faults)
        columns = {"form": form, "tag": tag}
        return Piece(
            columns, (start, split, tag_start, end), [*marks, Marks.from_rows(rows + references)], faults
        )

    def _items(self, buffer: Ints, blank: Mask) -> tuple[Ints, Ints, Ints, Ints]:
        """The start, last separator and end of each item, and the line feeds.

        An item with no separator after its first character is cut at its end.
        """
        separator = self.dialect.separator.encode()
        found = buffer == separator[0]
        for index, byte in enumerate(separator[1:], 1):
            found[:-index] &= buffer[index:] == byte
        stops = np.flatnonzero(found | blank)
        blanks = np.flatnonzero(blank.take(stops))
        stops = stops.astype(np.int32)
        end, last = stops.take(blanks), stops.take(blanks - 1, mode="clip")
        line_feeds = end.compress(buffer.take(end) == 10)
        start = np.zeros(len(end), np.int32)
        np.add(end[:-1], 1, out=start[1:])
        items = np.flatnonzero(start < end)
        start, last, end = start.take(items), last.take(items), end.take(items)
        return start, np.where(last > start, last, end), end, line_feeds

    def _odd_items(
        self, block: Block, start: Ints, end: Ints
    ) -> tuple[list[Mark], Ints, list[Fault], list[int]]:
        """Marks, paragraph rules, faults, and which of the items are not words."""
        marks, rules, faults, others = [], [], [], []
        penn, separator = self.dialect.name == "pos", self.dialect.separator
        codes, items = col.distinct(col.slices(block.data, start, end))
        for row, (offset, code) in enumerate(zip(start.tolist(), codes.tolist(), strict=True)):
            item = items[code]
            if penn and item in ("[", "]"):
                marks.append(
                    Mark(offset, OPEN, CHUNK, "", INSIDE)
                    if item == "["
                    else Mark(offset, CLOSE, CHUNK, "", TRAILING)
                )
            elif item == "^" and self.dialect.name == "lob":
                marks.append(Mark(offset, BREAK))
            elif penn and RULE.fullmatch(item):
                marks.append(Mark(offset, BREAK))
                rules += [offset] * (len(item) >= _LONG_RULE)
            elif element := ELEMENT.fullmatch(item):
                kinds = (START, END) if element[2] == SENTENCE else (OPEN, CLOSE)
                marks.append(Mark(offset, kinds[len(element[1])], element[2]))
            else:
                if item.rfind(separator) < 1:
                    message = f"{shown(item)} has no {separator!r} and tag; it is kept as a word with no tag"
                    faults.append(Fault(offset, "missing-separator", message, "warning"))
                continue
            others.append(row)
        return marks, col.ints(rules), faults, others

    def _paired(self, block: Block, marks: list[Mark], faults: list[Fault]) -> list[Mark]:
        """Leave out stray closing brackets, and close a chunk where the next one or the file's end is."""
        paired = []
        for mark in sorted([*marks, *(Mark(end, BREAK, _FILE_END) for end in block.file_ends)]):
            bracket = mark.name == CHUNK and mark.slot != BETWEEN
            if self._in_chunk and (mark.name == _FILE_END or (bracket and mark.kind == OPEN)):
                faults.append(Fault(mark.offset, "unbalanced-chunk", f"a chunk is still open; {_BRACKETS}"))
                paired.append(Mark(mark.offset, CLOSE, CHUNK, "", TRAILING))
                self._in_chunk = False
            if bracket and mark.kind == CLOSE and not self._in_chunk:
                faults.append(Fault(mark.offset, "unbalanced-chunk", f"this ] closes no chunk; {_BRACKETS}"))
                continue
            self._in_chunk = mark.kind == OPEN if bracket else self._in_chunk
            paired.append(mark)
        return paired

    def _boundaries(
        self,
        block: Block,
        start: Ints,
        line_feeds: Ints,
        rules: Ints,
        explicit: Ints,
        form: Strings,
        tag: Strings,
    ) -> list[Marks]:
        mode = self.dialect.sentences
        # The words that begin a line, and how many line feeds come before each.
        following = np.append(np.zeros(self._line_feeds, np.int64), np.searchsorted(start, line_feeds))
        firsts = np.flatnonzero(col.changes(following))
        word, feeds = following[firsts], np.diff(np.append(firsts, len(following)))
        within = word < len(start)
        self._line_feeds = min(int(feeds[~within].sum()), 2)
        after_line, after_blank = start[word[within]], start[word[within & (feeds > 1)]]

        breaks = {"line": [after_line], "blank": [after_blank], "punctuation": [after_blank]}.get(mode, [])
        if mode in ("punctuation", "penn"):
            line = np.searchsorted(start, line_feeds) if mode == "penn" else None
            known = np.searchsorted(start, np.concatenate([explicit, col.ints(block.file_ends), *breaks]))
            breaks.append(start[self._punctuation.starts(form, tag, known, line)])
        if mode == "line":
            openers = self._first_words(block, start)
            rules = (
                col.union(after_blank, openers)
                if self.dialect.paragraphs
                else after_blank[~col.within(after_blank, openers)]
            )
        paragraphs = self._paragraphs(block, Marks.of(rules, OPEN, PARAGRAPH))
        return [*(Marks.of(offsets, BREAK) for offsets in breaks), paragraphs]

    def _first_words(self, block: Block, start: Ints) -> Ints:
        """The offset of each file's first word."""
        files = [part.start for part in block.parts if part.first or not (part.start or self._file_begun)]
        words = np.searchsorted(start, files)
        self._file_begun = not (words == len(start)).any()
        return start[words[words < len(start)]]
