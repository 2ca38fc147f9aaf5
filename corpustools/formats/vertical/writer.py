"""Tokens as rows, and in VRT the marks as lines between them."""

import re
from dataclasses import replace

import numpy as np

from ...errors import CorpusError
from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch, in_order
from ...model.columns import Strings
from ...model.marks import CLOSE, COMMENT, DOCUMENT, EMPTY, MARKUP, META, OPEN
from ...model.table import TRAILING
from ...report import Report
from ..common import headings as naming
from ..common.base import Format, WriteOptions, Writer
from ..common.entities import xml_name
from ..common.weave import Insert, sentence_ends, sentence_starts, spelt, weave
from .dialect import DOCUMENT_START, ELEMENT_NAME, HEADER_ROWS, Vertical
from .indexers import index_name

_HEADINGS = {"form": "word", "tag": "pos"}
_OVERFLOW = re.compile(r"col(\d+)")


class VerticalWriter(Writer[Vertical]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self._vrt = format.name == "vrt"
        self._as_source = options.same_as_source or (self._vrt and options.source is not None)
        if not self._as_source:
            self.dialect = format.dialect  # type: ignore[assignment]
        self._asked = naming.chosen(options.columns) if options.columns else None
        self._all_columns = not self._asked and (self._vrt or self._as_source)
        self.watch = None if self._all_columns or self._asked else ("lemma", *options.needed)
        if self._asked:
            self.watch = [name for name in self._asked if name != "_"]
        if self._as_source:
            self.holds |= (
                {"markup"}
                if self._vrt
                else {"comments", "documents"}
                if self.dialect.documents
                else {"comments"}
            )
        if options.separator and not self._vrt and options.separator.isspace():
            self.dialect = replace(self.dialect, aligned=options.separator == " ")
        self._tab = " " if self.dialect.aligned else "\t"
        self._written = 0
        self.structures: dict[str, dict[str, None]] = {}  # for CWB: each element, and its attributes
        self.milestones: set[str] = set()

    @property
    def one_tag(self) -> bool:
        return "tag" in self._asked and "upos" not in self._asked if self._asked else not self._all_columns

    def keeps(self, column: str) -> bool:
        if self._asked:
            return column in self._asked
        return self._all_columns or column in self.options.needed or super().keeps(column)

    def begin(self, filled: list[str]) -> str:
        source = self.dialect
        if self._asked:
            if missing := [
                name for name in self._asked if name not in (*filled, "_", "form", "tag", "lemma")
            ]:
                raise CorpusError(f"the corpus has no column {missing[0]!r}; it has {', '.join(filled)}")
            names = list(self._asked)
        else:
            names = [name for name in source.columns if name != "_"]
            late = in_order(name for name in filled if name not in names and self.keeps(name))
            names += [name for name in late if not (self._as_source and _OVERFLOW.fullmatch(name))]
        self.dialect = replace(source, columns=tuple(names))
        if self._vrt and not (self._as_source and source.header and self.options.same_as_source):
            if self._as_source and not source.declared and source == self.dialect:
                return ""
            headings = (attributes.as_name(_HEADINGS.get(name, name)) for name in names)
            self.unmistakable = self.dialect.sentences == "markup" and not self.dialect.aligned
            return f"<!-- #vrt positional-attributes: {' '.join(headings)} -->\n"
        headings_of = dict(zip(source.columns, source.header, strict=False))
        self._written = HEADER_ROWS * bool(source.header)
        return self._tab.join(headings_of.get(name, name) for name in names) + "\n" if source.header else ""

    def write(self, batch: Batch) -> Strings:
        batch = self._for_indexers(batch) if self.options.for_cwb else batch
        rows, marks = self._rows(batch), batch.marks
        if self.dialect.sentences == "markup":
            tags = [
                sentence_starts(batch, self._start_tags(batch)),
                sentence_ends(batch, f"</{self.dialect.sentence_name}>\n"),
            ]
            marks = marks.take(marks.kind != META)
        else:
            ends = batch.ends
            if self.dialect.sentences == "tag":
                ends = ends[~col.equal(col.take(batch["tag"], ends - 1), self.dialect.sentence_name)]
            tags = [sentence_ends(batch, "\n")._replace(at=ends)]
        glue = np.flatnonzero(batch.space == NO_SPACE) + 1 if self._vrt else col.ints()
        structure = [spelt(marks, self._line)] if len(marks) else []
        return weave(rows, [Insert(glue, TRAILING, "<g/>\n"), *structure, *tags])

    def _for_indexers(self, batch: Batch) -> Batch:
        """With the names that CWB takes, which are noted."""

        def renamed(text: str) -> str:
            return attributes.spell((index_name(name), value) for name, value in attributes.parse(text))

        marks, sentence = batch.marks, self.dialect.sentence_name
        names = col.per_value(marks.name, index_name, np.flatnonzero(marks.kind <= META))
        marks = replace(
            marks, name=names, text=col.per_value(marks.text, renamed, np.flatnonzero(marks.kind <= EMPTY))
        )
        self.structures.setdefault(sentence, {}).update(
            dict.fromkeys(col.distinct(marks.take(marks.kind == META).name)[1])
        )
        self.milestones |= {
            *col.distinct(marks.take(marks.kind == EMPTY).name)[1],
            *["g"] * bool((batch.space == NO_SPACE).any()),
        }
        opens = marks.take(marks.kind == OPEN)
        rows, keys, _ = attributes.parse_all(opens.text)
        for pair in (
            *col.distinct(opens.name)[1],
            *col.distinct(col.join(col.take(opens.name, rows), " ", keys))[1],
        ):
            name, *key = pair.split(" ")
            self.structures.setdefault(name, {}).update(dict.fromkeys(key))
        return replace(batch, marks=marks)

    def _rows(self, batch: Batch) -> Strings:
        spelling, names = self.dialect.spelling, self.dialect.columns
        fields = [spelling.write(batch[name], self.report.escaped, name) for name in names]
        self._disarm(batch, fields)
        if self.dialect.aligned:
            fields = [col.otherwise(field, "&#x;") for field in fields]
        overflow = [
            int(found[1])
            for name in batch.columns
            if name not in names and (found := _OVERFLOW.fullmatch(name))
        ]
        rest: Strings | str = "\n"
        for number in range(max(overflow, default=0), len(names), -1):
            value = spelling.write(batch[naming.unnamed(number)], self.report.escaped, naming.unnamed(number))
            used = (
                col.present(value) if isinstance(rest, str) else col.present(value) | (col.lengths(rest) > 1)
            )
            rest = col.where(used, col.join(self._tab, value, rest, missing=""), "\n")
        parts = [part for field in fields for part in (field, self._tab)]
        return col.join(*parts[:-1], rest, missing="")

    def _disarm(self, batch: Batch, fields: list[Strings]) -> None:
        """Escape first values that would make their row read as structure or as a header."""
        if not len(batch):
            return
        first = fields[0]
        risky = np.zeros(len(batch), np.bool_)
        if not self._vrt and (self.dialect.aligned or all(field.missing is not None for field in fields[1:])):
            alone = self.dialect.aligned or ~np.any([col.present(f) for f in fields[1:]], axis=0)
            rows = np.flatnonzero(alone & (col.lengths(first) > 1))
            risky[rows] = col.matches(col.take(first, rows), r"^<.*>$|^%%$")
        early = [
            col.listed(field[: HEADER_ROWS - self._written])
            for field in fields
            if self._written < HEADER_ROWS
        ]
        for row, cells in enumerate(zip(*early, strict=True)):
            risky[row] |= naming.is_header([cell or "" for cell in cells])
        self._written = min(self._written + len(batch), HEADER_ROWS)
        if risky.any():
            name = self.dialect.columns[0]
            values = col.per_value(col.take(batch[name], np.flatnonzero(risky)), self.dialect.spelling.force)
            fields[0] = col.patch(first, np.flatnonzero(risky), values)
            self.report.escaped[name] += int(risky.sum())

    def _start_tags(self, batch: Batch) -> Strings | str:
        name, meta = self.dialect.sentence_name, batch.marks.take(batch.marks.kind == META)
        if not len(meta):
            return f"<{name}>\n"
        sentence = np.searchsorted(batch.starts, meta.at)
        self.report.dropped["metadata"] += int((sentence == len(batch.starts)).sum())
        meta = meta.take(sentence < len(batch.starts))
        pairs = col.join_groups(
            attributes.spell_all(meta.name, meta.text), sentence[: len(meta)], len(batch.starts)
        )
        return col.join(f"<{name}", pairs, ">\n", missing="")

    def _line(self, kind: int, name: str, text: str) -> str:
        text = re.sub(r"[\t\n\r]", " ", text)
        if not self._vrt:
            if kind == COMMENT:
                return f"%%{text}\n"
            padding = f"{self._tab}-X-" * (len(self.dialect.columns) - 1)
            return f"{DOCUMENT_START}{padding}\n\n" if (kind, name) == (OPEN, DOCUMENT) else ""
        if kind <= EMPTY:
            taken = name == "g" or (kind != EMPTY and name == self.dialect.sentence_name)
            name = name if ELEMENT_NAME.fullmatch(name) and not taken else xml_name(name, taken)
        spellings = {OPEN: f"<{name}{text}>", CLOSE: f"</{name}>", EMPTY: f"<{name}{text}/>", MARKUP: text}
        return spellings.get(kind, f"<!--{text}-->") + "\n"
