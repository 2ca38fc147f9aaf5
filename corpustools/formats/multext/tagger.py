"""Segmenter and tagger output: locator, class, form, chosen tag, candidates."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, SPACE, UNKNOWN, Batch
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault, Repair, shown
from ...model.marks import CLOSE, DOCUMENTS, EMPTY, END, GLUE, META, OPEN, PARAGRAPH, START, Mark, Marks
from ...model.readings import PARTS, chosen_by
from ...model.source import Block
from ...model.table import BETWEEN
from ...report import Report
from ..common.base import Dialect, Format, Head, Piece, Reader, WriteOptions, Writer
from ..common.lines import Lines, empty_forms, faults_at, gaps
from ..common.regions import Event, Nesting, events, inserted
from ..common.spelling import CONTROLS, Spelling
from ..common.weave import weave
from . import analyses
from .analyses import EDGES, FIELDS, Analyses
from .markers import MARKER, MarkerReader, marker_lines

_LOCATOR = r"\d+(?:\.\d+)*\\\d{1,15}"
_TOKEN = re.compile(rf"\s*{_LOCATOR}(?:\t| +)[A-Z][A-Z_]*(?:\t| +)\S")
_KNOWN_MARKER = re.compile(r"\s*[\[(](?:CHUNK|PAR|SENT)(?:\s+<.*>)?\s*")
_ORDINARY, _UNKNOWN_WORD = "TOK", "??"
_CLASSES = Spelling(CONTROLS, EDGES + r"|^[\[\]()]", " []()")
_TAGS = Spelling(CONTROLS + "\\", EDGES, " ")
_PARTS = Spelling(CONTROLS + "\\|", r"^\?(?=\?\Z)", "?")


@dataclass(frozen=True)
class Tagger(Dialect):
    def spelt_tag(self, tag: str) -> str:
        return _TAGS.spell(tag)

    @property
    def possible_columns(self) -> Collection[str]:
        return ("form", "class", "locator", *PARTS)

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": self.name}


def recognise(head: Head) -> bool:
    lines = head.sample[:20]
    tokens = sum(bool(_TOKEN.match(line)) and "\tBOS" not in line for line in lines)
    return any(map(_KNOWN_MARKER.fullmatch, lines[:5])) or tokens * 2 >= max(len(lines), 1)


def describe(head: Head) -> Tagger:
    first = MARKER.fullmatch(head.sample[0].strip()) if head.sample else None
    return Tagger("multext", documents=bool(first and (first[3] or "").lower() in DOCUMENTS))


def _is_candidates(line: str) -> bool:
    return "\t" not in line and line.count("\\") > 1 and not _TOKEN.match(line)


def _candidates(text: str) -> Analyses:
    closed = text.endswith("]")
    opened = text.startswith("[") and (closed or not text.startswith("[\\"))
    found = analyses.alternatives(text[opened : len(text) - closed], "|", "\\", 3)
    if found is None:
        return Analyses(
            fault=Fault(0, "bad-candidates", f"{shown(text)} is not a list of lemma\\msd\\tag joined by |")
        )
    readings = [("", "", "") if parts == [_UNKNOWN_WORD] * 3 else parts for parts in found]
    if opened == closed:
        return Analyses(readings)
    lost, offset = ("]", len(text.encode())) if opened else ("[", 0)
    message = f"the candidates have lost their {lost!r}; they are read as if it were there"
    return Analyses(readings, Fault(offset, "lost-bracket", message, "warning", Repair(0, lost)))


def _separators(data: bytes) -> Ints | None:
    """The tabs, and the gaps between the fields of token lines that are aligned with spaces."""
    buffer = np.frombuffer(data, np.uint8)
    starts, tabs = np.append(0, np.flatnonzero(buffer == 10) + 1), np.flatnonzero(buffer == 9)
    aligned = np.diff(np.searchsorted(tabs, starts)) == 0
    if not (aligned & (np.diff(starts) > 2)).any():
        return None
    start, end = gaps(data)
    line = np.searchsorted(starts, start, "right") - 1
    # Where wide gaps part all four fields, a single space belongs to the word.
    wide = end - start > 1
    parts = aligned[line] & (wide | (np.bincount(line, wide, len(starts))[line] < 3))
    start, line = start[parts], line[parts]
    return np.append(tabs, start[np.arange(len(line)) - np.searchsorted(line, line) < 4])


def glued_by_locators(locator: Strings, form: Strings) -> Mask:
    """Which words end just where the next one starts."""
    rows = np.flatnonzero(col.matches(locator, f"^{_LOCATOR}$"))
    parts, _ = col.split(col.take(locator, rows), "\\")
    path, offset = col.encode(parts[0::2])[0], col.whole_numbers(parts[1::2])
    end = offset + col.characters(col.take(form, rows))
    return col.flagged(
        rows[:-1][(np.diff(rows) == 1) & (np.diff(path) == 0) & (end[:-1] == offset[1:])], len(form)
    )


class TaggerReader(Reader[Dialect]):
    wordiness = 4

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(dialect)
        self._markers = MarkerReader()
        self._last = col.strings(), col.strings()  # the locator and form of the word before this block

    def cut(self, data: bytes) -> int:
        """Before the last whole line that is not a word's second line."""
        end = data.rfind(b"\n")
        while end > 0:
            start = data.rfind(b"\n", 0, end) + 1
            line = data[start:end].decode(errors="replace").strip()
            if line and not _is_candidates(line):
                return start
            end = start - 1
        return 0

    def read(self, block: Block) -> Piece:
        lines = Lines(block.data, _separators(block.data))
        faults: list[Fault] = []
        rows, second, marks = self._sort_lines(block, lines, faults)
        message = "a token line has a locator, a class, a word, a tag and candidates, parted by tabs"
        faults += faults_at(
            lines.start[rows[(lines.width[rows] > 5) | (lines.count[rows] < 3)]], "number-of-columns", message
        )
        start, end = lines.field(2, rows)
        faults += empty_forms(start, end) + lines.stray_spaces(start, end) * (b"\t" in block.data[:2000])
        form = FIELDS.read(col.slices(block.data, start, end))
        locator = FIELDS.read(lines.values(*lines.field(0, rows)))
        kind = _CLASSES.read(lines.values(*lines.field(1, rows)))

        swapped = col.flagged(col.rows_with(lines.values(*lines.field(3, rows)), "\\"), len(rows))
        tag_bounds, (low, high) = lines.field(3 + swapped, rows), lines.field(4 - swapped, rows)
        owner = np.searchsorted(rows, second) - 1
        lone = (owner < 0) | ~col.changes(owner) | (np.append(low < high, True)[owner])
        faults += faults_at(
            lines.start[second[lone]], "bad-candidates", "candidates with no word before them"
        )
        second, owner = second[~lone], owner[~lone]
        lead = np.where(np.equal(*lines.field(0, second)), np.minimum(lines.width[second] - 1, 1), 0)
        low[owner] = lines.field(lead, second)[0]
        high[owner] = lines.field(lines.width[second] - 1, second)[1]
        readings, broken = analyses.read(lines.values(low, high), low, _candidates, _PARTS)
        readings, columns = chosen_by(readings, _TAGS.read(lines.values(*tag_bounds)))

        located = col.present(locator)
        # The writer has to give a word some class; without a locator, the plain one says nothing.
        columns |= {
            "form": form,
            "locator": locator,
            "class": col.where(~located & col.equal(kind, _ORDINARY), None, kind),
        }
        around = [col.concat(pair) for pair in zip(self._last, (locator, form), strict=True)]
        glue = start[np.flatnonzero(glued_by_locators(*around)) + 1 - len(self._last[0])]
        self._last = around[0][-1:], around[1][-1:]
        groups = [Marks.from_rows(marks), Marks.of(glue, GLUE)]
        return Piece(
            columns,
            (start, end, *tag_bounds),
            groups,
            faults + broken,
            np.where(located, SPACE, UNKNOWN),
            readings,
        )

    def _sort_lines(self, block: Block, lines: Lines, faults: list[Fault]) -> tuple[Ints, Ints, list[Mark]]:
        """The token lines, the lines of candidates, and the marks that the rest make."""
        rows = np.flatnonzero(lines.width > 0)
        (start, end), following = lines.field(0, rows), lines.field(1, rows)[0]
        initial = lines.buffer[np.where(start < end, start, following)]
        odd = rows[col.bytes_among(initial, "[]()") | (lines.width[rows] < 3)]
        codes, texts = col.distinct(lines.text(odd))
        texts = [text.strip() for text in texts]
        marker = np.array([bool(MARKER.fullmatch(text)) for text in texts], np.bool_)[codes]
        second = np.array([_is_candidates(text) for text in texts], np.bool_)[codes] & ~marker
        marks: list[Mark] = []
        markers = zip(
            lines.start[odd[marker]].tolist(),
            lines.end[odd[marker]].tolist(),
            codes[marker].tolist(),
            strict=True,
        )
        for offset, stop, code in sorted([*markers, *((end, end + 1, -1) for end in block.file_ends)]):
            if code < 0:
                self._markers.close_from(0, offset, marks, faults)
            else:
                self._markers.read(
                    offset, block.data.find(b"\n", stop) + 1 - offset, texts[code], marks, faults
                )
        return rows[~col.flagged(odd[marker | second], len(lines.width))[rows]], odd[second], marks


class TaggerWriter(Writer[Dialect]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self._nesting = Nesting(report.dropped)
        self._closings: list[str] = []
        self._metadata: list[tuple[str, str]] = []
        self.holds.add("spacing")  # through the locators, where they show it

    @property
    def one_tag(self) -> bool:
        return True

    def write(self, batch: Batch) -> Strings:
        escaped, glued = self.report.escaped, batch.space == NO_SPACE
        self.report.dropped["spacing"] += int((glued & ~col.present(batch["locator"])).sum())
        rows = col.join(
            *(FIELDS.write(batch["locator"], escaped, "locator"), "\t"),
            *(col.otherwise(_CLASSES.write(batch["class"], escaped, "class"), _ORDINARY), "\t"),
            *(FIELDS.write(batch["form"], escaped, "form"), "\t", _TAGS.write(batch["tag"], escaped, "tag")),
            *(col.join("\t[", self._candidates(batch), "]"), "\n"),
            missing="",
        )
        return weave(rows, [inserted((event, self._line(event)) for event in self._nesting(events(batch)))])

    def _candidates(self, batch: Batch) -> Strings:
        own, dropped = batch.readings, self.report.dropped
        decided = col.flagged(own.at[own.chosen], len(batch))[own.at]
        dropped["choice of reading"] += int(
            (decided & (own.chosen != col.equal(own.tag, col.take(batch["tag"], own.at)))).sum()
        )
        dropped["attributes"] += int((col.lengths(own.attributes) > 0).sum())
        readings = batch.all_readings()
        readings = readings.take(readings.listed | col.present(readings.lemma) | col.present(readings.msd))
        parts = [_PARTS.write(getattr(readings, part), self.report.escaped, part) for part in PARTS]
        text = col.join(*parts, separator="\\", missing="")
        text = col.where(col.lengths(text) == 2, "\\".join([_UNKNOWN_WORD] * 3), text)
        return col.join_groups(text, readings.at, len(batch), "|")

    def _line(self, event: Event) -> str:
        if event.kind == META:
            self._metadata.append((event.name, event.text))
            return ""
        if event.kind in (CLOSE, END):
            return self._closings.pop()
        if event.kind == START:
            lines = marker_lines("SENT", "s", self._metadata) if self._metadata else _BARE_SENTENCE
            self._metadata = []
        else:
            label = (
                "PAR"
                if event.name == PARAGRAPH and event.slot == BETWEEN
                else "SENT"
                if (event.kind, event.name) == (EMPTY, "s")
                else "CHUNK"
            )
            lines = marker_lines(label, event.name, attributes.parse(event.text))
        if event.kind not in (OPEN, START):
            return "".join(lines)
        self._closings.append(lines[1])
        return lines[0]

    def end(self) -> str:
        return self._nesting.finish(self._line)


_BARE_SENTENCE = marker_lines("SENT", "s", [])
