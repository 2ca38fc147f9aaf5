"""A line with a tab is a token, whatever it starts with. Other lines may be structure."""

import re

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import SPACE, UNKNOWN
from ...model.columns import Ints, Strings
from ...model.faults import Fault
from ...model.marks import (
    BREAK,
    CLOSE,
    COMMENT,
    DOCUMENT,
    DOCUMENTS,
    EMPTY,
    END,
    GLUE,
    MARKUP,
    NO_MARKS,
    OPEN,
    PARAGRAPH,
    START,
    Marks,
)
from ...model.source import Block
from ..common.base import Piece, Reader
from ..common.entities import plain_name
from ..common.headings import unnamed
from ..common.lines import Lines, empty_forms, faults_at, gaps
from ..common.punctuation import FinalPunctuation
from ..common.regions import Balance, ImpliedEnds
from . import dialect as syntax
from .dialect import Vertical

_TOKEN, _IGNORED = -1, -2
# A start tag whose attributes run over several lines, and the beginning of one.
_WRAPPED = re.compile(rb"<[A-Za-z][^\t\n<>]*=[^\t\n<>]*(?:\n[^\t\n<>]+){1,8}>")
_UNFINISHED = re.compile(rb"(?:\A|(?<=\n))<[A-Za-z][^\t\n<>]*=[^\t\n<>]*(?:\n[^\t\n<>]+){0,8}\n\Z")


class VerticalReader(Reader[Vertical]):
    wordiness = 2
    places_any_layer = True

    def __init__(self, dialect: Vertical) -> None:
        super().__init__(dialect)
        self._documents = ImpliedEnds(DOCUMENT)
        self._balance = Balance(dialect.dividers)
        self._punctuation = FinalPunctuation()

    def cut(self, data: bytes) -> int:
        end = super().cut(data)
        unfinished = _UNFINISHED.search(data, max(end - 8000, 0), end)
        return unfinished.start() if unfinished else end

    def read(self, block: Block) -> Piece:
        dialect, data = self.dialect, block.data
        lines = self._lines(data)
        token, marks = self._structure(lines)
        unbalanced = self._balance(block, marks[-1] if marks else NO_MARKS)
        position = dialect.columns.index("form")
        rows = np.flatnonzero(token)
        start, end = lines.field(position, rows)
        opens = col.rows_equal(col.slices(data, start, end), syntax.DOCUMENT_START)
        marks += [
            Marks.of(start[opens], BREAK),
            self._documents(block, Marks.of(start[opens], OPEN, DOCUMENT)),
        ]
        if len(opens):
            rows, start, end = (np.delete(values, opens) for values in (rows, start, end))

        faults = empty_forms(start, end) + self._short_rows(lines, rows) + unbalanced
        if not dialect.aligned:
            faults += lines.stray_spaces(start, end)
        pool = lines.pool(rows)
        columns, tag = {"form": self._decoded(col.slices(pool, start, end))}, (end, end)
        widest = int(lines.width[rows].max(initial=0))
        names = [*dialect.columns, *map(unnamed, range(len(dialect.columns) + 1, widest + 1))]
        for name, (low, high) in zip(names, lines.fields(len(names), rows), strict=True):
            if name not in ("form", "_"):
                columns[name] = self._decoded(col.slices(pool, low, high, low == high))
                tag = (low, high) if name == self.tag_layer else tag
        if dialect.sentences != "markup":
            marks.append(Marks.of(lines.start[lines.width == 0], BREAK))
            tags = columns.get("tag", col.repeat(None, len(rows)))
            if dialect.sentences == "tag":
                marks.append(Marks.of(lines.end[rows[col.equal(tags, dialect.sentence_name)]], BREAK))
            elif dialect.sentences == "punctuation":
                known = np.searchsorted(
                    start, np.append(lines.start[lines.width == 0], col.ints(block.file_ends))
                )
                starts = self._punctuation.starts(columns["form"], tags, known)
                marks.append(Marks.of(lines.start[rows[starts]], BREAK))
        return Piece(columns, (start, end, *tag), marks, faults, SPACE if dialect.glue else UNKNOWN)

    def _lines(self, data: bytes) -> Lines:
        lines = Lines(data, gaps(data)[0] if self.dialect.aligned else None)
        tags = np.flatnonzero((lines.initial() == ord("<")) & (lines.count == 1))
        unclosed = lines.start[tags[lines.buffer[lines.end[tags] - 1] != ord(">")]].tolist()
        if wrapped := [found for start in unclosed if (found := _WRAPPED.match(data, start))]:
            joined = bytearray(data)
            for found in wrapped:
                joined[found.start() : found.end()] = found[0].replace(b"\n", b" ")
            lines = Lines(bytes(joined), gaps(bytes(joined))[0] if self.dialect.aligned else None)
            lines.data = data
        return lines

    def _structure(self, lines: Lines) -> tuple[Ints, list[Marks]]:
        """Which lines are tokens, and the marks that the others make."""
        initial, token = lines.initial(), lines.width > 0
        alone = (lines.width == 1) | self.dialect.aligned
        commented = (initial == ord("%")) | ((initial == ord("#")) & (not self.dialect.aligned))
        rows = np.flatnonzero(
            token
            & alone
            & ((initial == ord("<")) | (commented & ((lines.count == 1) | self.dialect.aligned)))
        )
        if not len(rows):
            return token, []
        codes, texts = col.distinct(lines.text(rows))
        kinds, names, values = zip(*(self._mark(text.strip()) for text in texts), strict=True)
        kind, text = col.ints(kinds), col.strings(values)
        tags = np.flatnonzero(((kind >= OPEN) & (kind <= EMPTY)) | (kind == START))
        text = col.patch(text, tags, attributes.normal(col.take(text, tags)))
        kind, offset = kind[codes], lines.start[rows]
        token[rows[kind != _TOKEN]] = False
        marks = Marks.of(offset, kind, col.take(col.strings(names), codes), col.take(text, codes))
        if self.dialect.sentences == "markup":
            return token, [marks.take(kind >= 0)]
        return token, [
            Marks.of(offset[(kind >= 0) & marks.regions([*DOCUMENTS, PARAGRAPH])], BREAK),
            marks.take(kind >= 0),
        ]

    def _mark(self, line: str) -> tuple[int, str, str]:
        if comment := syntax.COMMENT.fullmatch(line):
            return COMMENT, "", f" {comment[1] or ''}"
        found = syntax.STRUCTURE.fullmatch(line)
        if not found:
            return _TOKEN, "", ""
        closes, name, rest, empty, remark, declaration = found.groups()
        if remark is not None:
            return _IGNORED if syntax.DECLARATION.match(remark) else COMMENT, "", remark
        if declaration:
            return (_IGNORED, "", "") if declaration.startswith("?xml ") else (MARKUP, "declaration", line)
        if name == "g":
            return _IGNORED if closes else GLUE, "", ""
        if name in syntax.SENTENCE_NAMES and not empty and name == self._sentence_element:
            return (END, "", "") if closes else (START, "", rest)
        return CLOSE if closes else EMPTY if empty else OPEN, attributes.as_name(plain_name(name)), rest

    @property
    def _sentence_element(self) -> str:
        return self.dialect.sentence_name if self.dialect.sentence_name in syntax.SENTENCE_NAMES else "s"

    def _short_rows(self, lines: Lines, rows: Ints) -> list[Fault]:
        names = self.dialect.columns
        if self.dialect.aligned:
            wide = rows[lines.width[rows] > len(names)]
            message = f"more than {len(names)} columns; words with spaces need tabs between the columns"
            faults = faults_at(lines.start[wide], "too-many-columns", message)
            short = rows[(lines.width[rows] < len(names)) & (lines.width[rows] > 1)]
            faults += faults_at(
                lines.start[short], "missing-column", f"fewer than {len(names)} columns", False
            )
        else:
            faults = []
        bare = rows[lines.count[rows] == 1] if len(names) > 1 else rows[:0]
        spaced = col.matches(lines.text(bare), r"\S +\S") if len(bare) else np.zeros(0, np.bool_)
        message = (
            "spaces but no tab in this line; part the columns with tabs, or remove the line if it is a title"
        )
        faults += faults_at(lines.start[bare[spaced]], "missing-tab", message)
        message = "a word with no other column; it is kept with no tag"
        return faults + faults_at(lines.start[bare[~spaced]], "missing-column", message, error=False)

    def _decoded(self, column: Strings) -> Strings:
        spelling = self.dialect.spelling
        if self.dialect.name != "vrt":
            return spelling.read(column)
        rows = col.rows_with(column, "&")
        return col.per_value(column, lambda text: spelling.restore(attributes.unescape(text)), rows)
