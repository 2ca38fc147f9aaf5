"""Rows are lines. A new number in the sentence column starts a sentence; without that column, a blank row does."""

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.columns import Ints, Strings
from ...model.marks import BREAK, DOCUMENTS, OPEN, Marks
from ...model.source import Block
from ..common.base import Piece, Reader
from ..common.lines import Lines, empty_forms, faults_at
from ..common.regions import ImpliedEnds
from .dialect import DOCUMENT, OWN, SENTENCE, TOKEN, Table, unguarded


class TableReader(Reader[Table]):
    wordiness, places_any_layer = 3, True

    def __init__(self, dialect: Table) -> None:
        super().__init__(dialect)
        self._documents = ImpliedEnds(DOCUMENTS[0])
        self._last = {name: col.strings([None]) for name in (SENTENCE, DOCUMENT)}

    def read(self, block: Block) -> Piece:
        buffer, names = block.buffer, self.dialect.columns
        marks, quotes, feeds = (
            np.flatnonzero(buffer == byte) for byte in (ord(self.dialect.mark), ord('"'), 10)
        )
        before = np.append(0, np.searchsorted(quotes, feeds))  # quotes before each line
        quoted = (np.searchsorted(quotes, marks) - before[np.searchsorted(feeds, marks)]) % 2 == 1
        tabbed = np.where(buffer == 9, np.uint8(11), buffer)
        tabbed[marks[~quoted]] = 9
        lines = Lines(tabbed.tobytes())
        rows = np.flatnonzero(lines.width > 0)
        message = "a lone quote, or a line break in a cell; put the cell in quotes, on one line, and double its quotes"
        faults = faults_at(lines.start[np.diff(before) % 2 == 1], "number-of-columns", message)
        wrong = rows[(lines.width[rows] > len(names)) | (lines.count[rows] < len(names))]
        faults += faults_at(
            lines.start[wrong],
            "number-of-columns",
            f"the header has {len(names)} cells, and this row has not",
        )
        bounds, columns = dict(zip(names, lines.fields(len(names), rows), strict=True)), {}
        for name, (start, end) in bounds.items():
            column = col.slices(block.data, start, end, start == end)
            columns[name] = col.per_value(
                column, lambda text: unguarded(text) or None, col.rows_with(column, "\"'&")
            )
        start, end = bounds["form"]
        breaks = [col.ints() if SENTENCE in names else lines.start[lines.width == 0]]
        changes = {
            name: self._changes(name, columns[name], start, block) for name in self._last if name in columns
        }
        breaks += [start[changed] for changed in changes.values()]
        opens = changes.get(DOCUMENT, col.ints())
        ids = attributes.spell_all("id", col.take(columns.get(DOCUMENT, columns["form"]), opens))
        found = {
            name.removeprefix(OWN): column
            for name, column in columns.items()
            if name not in (SENTENCE, TOKEN, DOCUMENT, "_")
        }
        found["form"] = col.otherwise(found["form"], "")
        groups = [
            Marks.of(np.concatenate(breaks), BREAK),
            self._documents(block, Marks.of(start[opens], OPEN, DOCUMENTS[0], ids)),
        ]
        return Piece(
            found,
            (start, end, *bounds.get(self.tag_layer, (end, end))),
            groups,
            faults + empty_forms(start, end),
        )

    def _changes(self, name: str, column: Strings, offsets: Ints, block: Block) -> Ints:
        """The rows that have a new value. An empty cell goes on with the one above."""
        rows = np.flatnonzero(col.present(column))
        values = col.concat([self._last[name], col.take(column, rows)])
        self._last[name] = col.strings([None]) if block.parts[-1].last else values[-1:].packed
        files = np.searchsorted(offsets[rows], col.ints(block.file_starts))
        return rows[~col.same(values[1:], values[:-1]) | col.flagged(files, len(rows) + 1)[:-1]]
