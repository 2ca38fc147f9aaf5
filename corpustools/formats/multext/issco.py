"""The ISSCO layout: leading fields, a BOS or EOS flag, and the analyses."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ...errors import CorpusError
from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Strings
from ...model.faults import Fault, shown
from ...model.marks import BREAK, COMMENT, Marks
from ...model.source import Block
from ...report import Report
from ..common.base import Dialect, Format, Head, Piece, Reader, ReadOptions, WriteOptions, Writer
from ..common.lines import Lines, empty_forms, faults_at
from ..common.spelling import CONTROLS, Spelling
from ..common.weave import spelt, weave
from . import analyses
from .analyses import EDGES, FIELDS, Analyses

_FLAG = re.compile(r"BOS(?:\W?EOS)?|EOS")
_SAME_AS_FORM = "="


@dataclass(frozen=True)
class Issco(Dialect):
    leading: tuple[str, ...] = ("form",)
    within: str = "\\"  # between lemma and tag
    between: str = "|"  # between analyses

    def spelt_tag(self, tag: str) -> str:
        return _parts(self.within + self.between).spell(tag)

    @property
    def possible_columns(self) -> Collection[str]:
        return (*self.leading, "lemma", "tag")

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": self.name, "--separator": self.within + self.between}


@cache
def _parts(separators: str) -> Spelling:
    return Spelling(CONTROLS + separators, EDGES + r"|^=\Z", " =")


def flag_column(head: Head) -> int | None:
    for line in [line for line in head.sample if not line.startswith("#") or "\tBOS" in line][:4]:
        fields = [field.strip() for field in line.split("\t")]
        for number, flag in enumerate(fields[1:-1], 1):
            analysed = not fields[-1] or re.search(r"[\\/]", fields[number + 1])
            if flag.startswith("BOS") and _FLAG.fullmatch(flag) and analysed:
                return number
    return None


def describe(head: Head, options: ReadOptions) -> Issco:
    count = flag_column(head) or 1
    leading = options.columns or (*["locator"][: count - 1], *(f"col{n}" for n in range(2, count)), "form")
    if "form" not in leading or len(options.separator or "") > 2:
        message = (
            "here --columns names the leading fields, one of them `form`, "
            "and --separator takes two marks, such as '/:'"
        )
        raise CorpusError(message, head.path)
    texts = [line.split("\t")[-1] for line in head.lines if line.count("\t") >= len(leading)]
    within = "/" if sum("/" in text for text in texts) > sum("\\" in text for text in texts) else "\\"
    within = (options.separator or within)[0]
    several = [text for text in texts if text.count(within) > 1]
    between = ":" if sum(":" in text for text in several) > sum("|" in text for text in several) else "|"
    return Issco("issco", leading, within, (options.separator or "")[1:] or between)


class IsscoReader(Reader[Issco]):
    wordiness = 2

    def read(self, block: Block) -> Piece:
        lines, leading = Lines(block.data), self.dialect.leading
        hashed = np.flatnonzero(lines.initial() == ord("#"))
        comments = hashed[
            np.array([self._is_comment(line) for line in col.listed(lines.text(hashed))], np.bool_)
        ]
        rows = np.flatnonzero((lines.width > 0) & ~col.flagged(comments, len(lines.width)))
        bounds = {name: lines.field(number, rows) for number, name in enumerate(leading) if name != "_"}
        start, end = bounds["form"]
        columns = {name: FIELDS.read(lines.values(*field)) for name, field in bounds.items()}
        columns["form"] = col.otherwise(columns["form"], "")

        codes, texts = col.distinct(col.slices(lines.data, *lines.field(len(leading), rows)))
        flags = [text if not text or _FLAG.fullmatch(text) else None for text in texts]
        has_flag = np.array([flag is not None for flag in flags], np.bool_)[codes]
        opens, closes = (
            np.array([word in (flag or "") for flag in flags], np.bool_)[codes] for word in ("BOS", "EOS")
        )
        low, high = lines.field(len(leading) + has_flag, rows)
        readings, faults = analyses.read(lines.values(low, high), low, self._analyses, self._spelling)
        wrong = (lines.width[rows] > len(leading) + has_flag + 1) | (lines.count[rows] <= len(leading))
        message = f"a token line has {len(leading)} leading field(s), a flag and the analyses, parted by tabs"
        faults += faults_at(lines.start[rows[wrong]], "number-of-columns", message)
        faults += empty_forms(start, end) + lines.stray_spaces(start, end)

        # The MSD, which this layout lacks, was used to flag a lemma that is the form.
        lemma = col.where(col.present(readings.msd), col.take(columns["form"], readings.at), readings.lemma)
        readings = replace(readings, lemma=lemma, msd=col.repeat(None, len(readings)))
        marks = [
            Marks.of(np.append(lines.start[rows[opens]], lines.end[rows[closes]]), BREAK),
            Marks.of(
                lines.start[comments],
                COMMENT,
                "",
                col.per_value(lines.text(comments), lambda line: line.lstrip()[1:]),
            ),
        ]
        return Piece(
            readings.columns(len(rows)) | columns, (start, end, low, high), marks, faults, readings=readings
        )

    @property
    def _spelling(self) -> Spelling:
        return _parts(self.dialect.within + self.dialect.between)

    def _is_comment(self, line: str) -> bool:
        fields = line.split("\t")
        if self.dialect.leading[0] != "form" or len(fields) < 2:
            return True
        return not (self.dialect.within in fields[-1] or (len(fields) == 3 and not fields[-1].strip()))

    def _analyses(self, text: str) -> Analyses:
        within, between = self.dialect.within, self.dialect.between
        if found := analyses.alternatives(text, between, within, 2):
            return Analyses(
                [("", lemma, tag) if lemma == _SAME_AS_FORM else (lemma, "", tag) for lemma, tag in found]
            )
        message = (
            f"{shown(text)} is not a list of lemma{within}tag joined by {between}; "
            "name both marks with --separator"
        )
        return Analyses(fault=Fault(0, "bad-candidates", message))


class IsscoWriter(Writer[Issco]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self.watch = ("locator",)

    def keeps(self, column: str) -> bool:
        return column in self.dialect.leading or super().keeps(column)

    def begin(self, filled: list[str]) -> str:
        if "locator" in filled and "locator" not in self.dialect.leading:
            self.dialect = replace(self.dialect, leading=("locator", *self.dialect.leading))
        return ""

    def write(self, batch: Batch) -> Strings:
        opens, closes = col.flagged(batch.starts, len(batch)), col.flagged(batch.ends - 1, len(batch))
        flag = col.take(col.strings(["", "BOS", "EOS", "BOS/EOS"]), opens + 2 * closes)
        leading = [FIELDS.write(batch[name], self.report.escaped, name) for name in self.dialect.leading]
        rows = col.join(
            *leading, flag, col.join(self._analyses(batch), "\n", missing=""), separator="\t", missing=""
        )
        return weave(
            rows, [spelt(batch.marks, lambda _, __, text: "#" + re.sub(r"[\t\n\r]", " ", text) + "\n")]
        )

    def _analyses(self, batch: Batch) -> Strings:
        """The layout cannot mark a choice, so a word that has a tag gets that one analysis."""
        readings, dialect = batch.all_readings(), self.dialect
        deciding = col.flagged(readings.deciding, len(readings))
        keep = deciding | ~col.flagged(readings.at[deciding], len(batch))[readings.at]
        self.report.dropped["readings"] += int((~keep).sum())
        self.report.dropped["msd"] += col.filled(col.take(readings.msd, np.flatnonzero(keep & ~deciding)))
        readings = readings.take(keep & (col.present(readings.lemma) | col.present(readings.tag)))
        spelling, escaped = _parts(dialect.within + dialect.between), self.report.escaped
        lemma = spelling.write(readings.lemma, escaped, "lemma")
        lemma = col.where(
            col.equal(readings.lemma, col.take(batch["form"], readings.at)), _SAME_AS_FORM, lemma
        )
        text = col.join(lemma, dialect.within, spelling.write(readings.tag, escaped, "tag"), missing="")
        return col.join_groups(text, readings.at, len(batch), dialect.between)
