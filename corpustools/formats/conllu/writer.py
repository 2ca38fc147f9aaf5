"""Ten columns, or the declared ones. Nothing is made up: what is not known is `_`."""

import re
from dataclasses import replace

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch
from ...model.columns import Ints, Mask, Strings
from ...model.marks import COMMENT, DOCUMENTS, META, NONWORD, OPEN, PARAGRAPH, RANGE, Marks
from ...model.table import BETWEEN, INSIDE
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.weave import Insert, sentence_ends, weave
from .dialect import GLUED, MISC_VALUE, OUR_PREFIX, Conll, spelling
from .reader import says_glued

_LINE_BREAK = re.compile(r"[\n\r]")


def _one_line(text: str) -> str:
    return _LINE_BREAK.sub(" ", text)


class ConllWriter(Writer[Conll]):
    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self.watch = None if format.name == "conllup" else ()
        self._names = self.dialect.columns
        self._words = 0  # so far in a sentence that goes on from the batch before

    def keeps(self, column: str) -> bool:
        if self.format.name == "conllx":
            return column in (*self.dialect.columns, "upos") or (
                column == "xpos" and self._tag_has_own_column
            )
        return True

    @property
    def _tag_has_own_column(self) -> bool:
        return self.options.tag_layer in ("upos", "msd")

    def begin(self, filled: list[str]) -> str:
        if self.format.name != "conllup":
            return ""
        names = [name for name in filled if name not in self.dialect.columns]
        own = [name for name in names if not (name in ("tag", "xpos") and self._tag_has_own_column)]
        added = [
            name if re.fullmatch(r"[A-Z]+:[A-Z]+", name) else OUR_PREFIX + re.sub(r"\s", "_", name).upper()
            for name in own
        ]
        self._names = (*self.dialect.columns, *own)
        self.dialect = replace(self.dialect, headings=(*self.dialect.headings, *added))
        return f"# global.columns = {' '.join(self.dialect.headings)}\n"

    def write(self, batch: Batch) -> Strings:
        bounds = batch.bounds
        ids = np.arange(1, len(batch) + 1) - np.repeat(bounds[:-1], np.diff(bounds))
        if batch.continued:
            ids[: bounds[1]] += self._words
        self._words = int(ids[-1]) if len(batch) else self._words
        ranges, covered = self._ranges(batch, ids)
        columns = self._columns(batch, (batch.space == NO_SPACE) & ~covered)
        columns[""] = col.numerals(ids)
        fields = [columns.get(name, "_") for name in self._names]
        fields[-1] = (
            f"{fields[-1]}\n" if isinstance(fields[-1], str) else col.join(fields[-1], "\n", missing="_")
        )
        rows = col.join(*fields, separator="\t", missing="_")
        nodes = batch.marks.take(batch.marks.kind == NONWORD)
        lines = [self._line(name, dict(attributes.parse(text))) for _, _, _, name, text in nodes.rows()]
        inserts = [self._comments(batch), Insert(nodes.at, nodes.slot, col.strings(lines)), ranges]
        return weave(rows, [*inserts, sentence_ends(batch, "\n")])

    def _columns(self, batch: Batch, glued: Mask) -> dict[str, Strings]:
        values = {name: batch[name] for name in ("form", *batch.filled_columns())}
        if self._tag_has_own_column:
            values[self.options.tag_layer] = values.pop("tag", batch["tag"])
            values["tag"] = values.pop("xpos", batch["xpos"])
        if "cpostag" in self._names and "upos" in values:
            upos = values.pop("upos")
            self.report.dropped["upos"] += int((col.present(upos) & col.present(batch["cpostag"])).sum())
            values["cpostag"] = col.otherwise(batch["cpostag"], upos)
        if "lemma" in values:
            # A literal underscore cannot be told from a missing lemma.
            self.report.dropped["lemma"] += int(col.equal(values["lemma"], "_").sum())
        extras = {name: values.pop(name) for name in list(values) if name not in self._names}
        if "msd" in values and "misc" in self._names and self.options.source is None:
            codes, descriptions = col.distinct(values["msd"])
            other = np.array(
                [bool(text) and not re.fullmatch(r"[^\s=]+=\S+|_", text) for text in descriptions]
            )[codes]
            if other.any():
                extras = {"MSD": col.where(other, values["msd"], None), **extras}
                values["msd"] = col.where(other, None, values["msd"])
        columns = {
            name: spelling(name).write(column, self.report.escaped, name) for name, column in values.items()
        }
        if "misc" in self._names:
            columns["misc"] = self._misc(columns.get("misc", batch["misc"]), glued, extras)
        else:
            self.report.dropped["spacing"] += int(glued.sum()) * ("spacing" in self.holds)
        return columns

    def _misc(self, misc: Strings, glued: Mask, extras: dict[str, Strings]) -> Strings:
        rows = np.flatnonzero(glued)
        old = col.take(misc, rows)
        new = col.where(says_glued(old), old, col.otherwise(col.join(old, "|" + GLUED), GLUED))
        misc = col.patch(misc, rows, new)
        for name, column in extras.items():
            key = re.sub(r"[\s=|]", "_", name)
            item = col.join(f"{key}=", MISC_VALUE.write(column, self.report.escaped, name))
            misc = col.otherwise(col.otherwise(col.join(misc, "|", item), item), misc)
        return misc

    def _ranges(self, batch: Batch, ids: Ints) -> tuple[Insert, Mask]:
        """Range lines, and the words that they cover: the spacing of those is told on the range."""
        covered = np.zeros(len(batch), np.bool_)
        starts, lines, reach = [], [], 0
        spelt: dict[tuple[str, bool], str] = {}
        for start, end, _, text in batch.marks.spans([RANGE]):
            low, high = (int(ids[start]), int(ids[end - 1])) if end > start else (0, 0)
            if start < reach or high - low != end - start - 1 or ' form="' not in text:
                continue
            key = text, batch.space[end - 1] == NO_SPACE
            if key not in spelt:
                values = dict(attributes.parse(text))
                if key[1] and GLUED not in values.get("misc", "").split("|"):
                    values["misc"] = "|".join(filter(None, [values.get("misc"), GLUED]))
                spelt[key] = self._line("\0", values)
            covered[start:end], reach = True, end
            starts.append(start)
            lines.append(spelt[key].replace("\0", f"{low}-{high}"))
        opened = batch.marks.regions([RANGE]) & (batch.marks.kind == OPEN)
        self.report.dropped["ranges"] += int(opened.sum()) - len(starts)
        return Insert(col.ints(starts), INSIDE, col.strings(lines)), covered

    def _line(self, label: str, values: dict[str, str]) -> str:
        fields = (spelling(n).escape(values[n]) if n in values else "_" if n else label for n in self._names)
        return "\t".join(fields) + "\n"

    def _comments(self, batch: Batch) -> Insert:
        """All go before their sentence, which is the only place that the format allows."""
        marks = batch.marks
        units = (marks.kind == OPEN) & marks.regions([*DOCUMENTS, PARAGRAPH])
        marks = marks.take(units | (marks.kind == META) | (marks.kind == COMMENT))
        if self.format.name == "conllup":
            marks = marks.take(~col.equal(marks.name, "global.columns"))
        placed = (marks.word < len(batch)) & (marks.word >= (batch.bounds[1] if batch.continued else 0))
        placed &= (marks.kind != OPEN) | np.isin(marks.at, batch.starts)
        self.report.dropped["comments"] += int((~placed & (marks.kind != OPEN)).sum())
        self.report.dropped["regions"] += int((~placed & (marks.kind == OPEN)).sum())
        marks = marks.take(placed)
        prefix = col.per_value(
            marks.name, lambda name: f"# {'sent_id' if name == 'id' else _one_line(name)} = "
        )
        text = col.per_value(marks.text, _one_line, col.rows_with(marks.text, "\n\r"))
        lines = col.join(col.where(marks.kind == COMMENT, "#", prefix), text, "\n")
        rows = np.flatnonzero(marks.kind == OPEN)
        lines = col.patch(lines, rows, self._units(marks.take(rows)))
        return Insert(batch.bounds[batch.sentence_of(marks)], BETWEEN, lines)

    def _units(self, marks: Marks) -> Strings:
        lines = []
        for _, _, _, name, text in marks.rows():
            unit, prefix = ("newpar", "newpar::") if name == PARAGRAPH else ("newdoc", "meta::")
            values = dict(attributes.parse(text)) if text else {}
            first = f"# {unit} id = {values.pop('id')}" if values.get("id") else f"# {unit}"
            rest = [f"# {prefix}{key} = {value}" for key, value in values.items()]
            lines.append("".join([_one_line(line) + "\n" for line in [first, *rest]]))
        return col.strings(lines)
