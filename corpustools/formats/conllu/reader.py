"""Word lines become columns; ranges, empty nodes and comments become marks."""

import re
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, SPACE, UNKNOWN
from ...model.columns import Ints, Strings
from ...model.faults import Fault, shown
from ...model.marks import (
    BREAK,
    COMMENT,
    DOCUMENT,
    META,
    OPEN,
    PARAGRAPH,
    Marks,
)
from ...model.source import Block
from ..common.base import Piece, Reader
from ..common.lines import Lines, faults_at, lines_of
from ..common.regions import ImpliedEnds
from .dialect import GLUED, Conll, says_glued, spelling
from .specials import Specials

_LONG_SENTENCE = 1 << 20  # bytes
_UNITS = {"newdoc": DOCUMENT, "newpar": PARAGRAPH}


class ConllReader(Reader[Conll]):
    wordiness = 8
    places_any_layer = True

    def __init__(self, dialect: Conll) -> None:
        super().__init__(dialect)
        self._units = ImpliedEnds(DOCUMENT, PARAGRAPH)
        self._words = 0  # so far in a sentence that goes on from the block before
        self._id = dialect.headings.index("ID") if "ID" in dialect.headings else None

    def cut(self, data: bytes) -> int:
        blank = max(data.rfind(b"\n\n") + 2, data.rfind(b"\n\r\n") + 3 if b"\r" in data else 0)
        if blank > 2 or len(data) < _LONG_SENTENCE:
            return blank if blank > 2 else 0
        # A range stays in one block with its words.
        end = super().cut(data)
        ranges = [
            found.start() + 1 for found in re.compile(rb"\n\d+-").finditer(data, max(end - 8000, 0), end)
        ]
        return ranges[-1] if ranges else end

    def read(self, block: Block) -> Piece:
        lines, names = lines_of(block), self.dialect.columns
        blank = lines.width == 0
        comment = lines.initial() == ord("#")
        if self._id != 0:
            comment &= (lines.count == 1) | (lines.count != len(names))
        rows = np.flatnonzero(~blank & ~comment)
        faults = self._wrong_widths(lines, rows)
        ids, special = self._ids(lines, rows)

        # A line with a bad id counts as a word, so that its sentence is there to skip.
        word = ~col.flagged(special.lines, len(blank)).take(rows)
        rows, ids = rows.compress(word), ids.compress(word)
        # The words up to and including each line.
        before = np.cumsum(col.flagged(rows, len(blank)).astype(np.int64))
        gaps = np.flatnonzero(blank)
        first = np.repeat(np.append(-self._words, before[gaps]), np.diff(gaps, prepend=0, append=len(blank)))
        position: Ints = before - first
        self._words = int(position[-1])
        if self._id is not None:
            faults += self._wrong_ids(lines, rows, ids, position[rows])

        columns, ranges = self._columns(lines, rows, faults)
        space = np.full(len(rows), SPACE if "misc" in names else UNKNOWN, np.int8)
        marks = special.marks(lines, self.dialect, position, rows, space, faults)
        if "misc" in columns:
            # Within a range the item says nothing about spacing, and is only kept.
            free = ~col.flagged(special.covered, len(rows))
            space[says_glued(columns["misc"]) & free] = NO_SPACE
            columns["misc"] = col.where(col.equal(columns["misc"], GLUED) & free, None, columns["misc"])
        misplaced = lines.start[comment & (position > 0)]
        faults += faults_at(
            misplaced, "misplaced-comment", "a comment within a sentence; it belongs before it", False
        )
        comments = self._comments(block, lines, np.flatnonzero(comment))
        return Piece(columns, ranges, [Marks.of(lines.start[gaps], BREAK), *comments, *marks], faults, space)

    def _wrong_widths(self, lines: Lines, rows: Ints) -> list[Fault]:
        wanted = len(self.dialect.headings)
        wrong = rows[lines.width[rows] != wanted]
        return [
            Fault(
                offset,
                "number-of-columns",
                f"{found} column{'s' * (found != 1)}, not {wanted}; "
                "part them with single tabs, and write _ for no value",
            )
            for offset, found in zip(lines.start[wrong].tolist(), lines.width[wrong].tolist(), strict=True)
        ]

    def _ids(self, lines: Lines, rows: Ints) -> tuple[Ints, Specials]:
        """Each row's id, or -1 if it is not a plain number, and the ranges and empty nodes."""
        if self._id is None:
            return np.zeros(len(rows), np.int64), Specials(rows[:0], col.strings())
        start, end = lines.field(self._id, rows)
        labels = col.slices(lines.data, start, end)
        ids = col.whole_numbers(labels)
        ids[lines.buffer.take(start) == ord("0")] = -1
        others = np.flatnonzero(ids < 0)
        return ids, Specials(rows[others], col.take(labels, others))

    def _wrong_ids(self, lines: Lines, rows: Ints, ids: Ints, expected: Ints) -> list[Fault]:
        drift = ids - expected
        # One slip shifts all the ids after it: report where it happens.
        wrong = np.flatnonzero((drift != 0) & (col.changes(drift) | (expected == 1)))
        wrong = wrong[lines.width[rows[wrong]] == len(self.dialect.headings)]
        start, end = lines.field(self._id or 0, rows[wrong])
        faults = []
        for offset, text, due in zip(
            start.tolist(),
            col.listed(col.slices(lines.data, start, end)),
            expected[wrong].tolist(),
            strict=True,
        ):
            advice = "put a blank line between sentences" if text == "1" else "number the words from 1"
            faults.append(
                Fault(offset, "word-id-sequence", f"the id {shown(text)} where {due} was due; {advice}")
            )
        return faults

    def _columns(
        self, lines: Lines, rows: Ints, faults: list[Fault]
    ) -> tuple[dict[str, Strings], tuple[Ints, Ints, Ints, Ints]]:
        columns, bounds = {}, {}
        whole = lines.width[rows] == len(self.dialect.headings)
        pool, names = lines.pool(rows), self.dialect.columns
        for number, (name, (start, end)) in enumerate(
            zip(names, lines.fields(len(names), rows), strict=True)
        ):
            if not name:
                continue
            bounds[name] = start, end
            size = end - start
            if not size.all():
                message = f"{self.dialect.headings[number]} is empty; write _ for no value"
                faults += faults_at(start[(size == 0) & whole], "empty-column", message, error=name == "form")
            missing = None if name == "form" else size <= 1
            if missing is not None and missing.any():
                missing &= (lines.buffer.take(start) == ord("_")) | (size == 0)
            columns[name] = spelling(name).read(col.slices(pool, start, end, missing))
        faults += lines.stray_spaces(*bounds["form"])
        return columns, (*bounds["form"], *bounds.get(self.tag_layer, (bounds["form"][1],) * 2))

    def _comments(self, block: Block, lines: Lines, rows: Ints) -> list[Marks]:
        """Comments spelt `# name = value` are metadata. Any other is kept as it is."""
        offset, end = lines.field(0, rows)[0], lines.end[rows]
        found = col.find(col.slices(lines.data, offset, end), " = ")
        split = np.where(found < 0, end, offset + found)
        codes, keys = col.distinct(col.slices(lines.data, offset + 1, split))
        readings = [_reading(key) for key in keys]
        valued = (found >= 0) & (split + 3 < end)
        kind = np.where(valued, col.ints([r[0] for r in readings])[codes], COMMENT)
        bare_unit = np.array([key[1:] in _UNITS and key[0] == " " for key in keys], np.bool_)
        kind[(found < 0) & bare_unit[codes]] = OPEN
        name = col.where(kind == COMMENT, "", col.take(col.strings([r[1] for r in readings]), codes))
        text = col.slices(lines.data, np.where(kind == COMMENT, offset + 1, np.minimum(split + 3, end)), end)
        marks = Marks.of(offset, kind, name, text)
        units = marks.take(kind == OPEN)
        ids = col.where(col.lengths(units.text) == 0, "", attributes.spell_all("id", units.text))
        return [self._units(block, replace(units, text=ids)), marks.take(kind != OPEN)]


@lru_cache(maxsize=1 << 14)
def _reading(key: str) -> tuple[int, str]:
    """The kind and name of mark for the part of a comment before its equals sign."""
    if unit := re.fullmatch(r" (newdoc|newpar)( id)?", key):
        return OPEN if unit[2] else COMMENT, _UNITS[unit[1]]
    if key != " id" and re.fullmatch(f" {attributes.NAME}", key):
        return META, "id" if key == " sent_id" else key[1:]
    return COMMENT, ""
