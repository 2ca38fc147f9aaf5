"""Ten columns, or the declared ones. Nothing is made up: what is not known is `_`."""

import re
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch, in_order
from ...model.columns import Ints, Mask, Strings
from ...model.marks import COMMENT, DOCUMENTS, META, NONWORD, OPEN, PARAGRAPH, RANGE, Marks
from ...model.table import BETWEEN, INSIDE
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.weave import Insert, sentence_ends, weave
from .dialect import CONLL_U, GLUED, MISC_VALUE, OUR_PREFIX, Conll, says_glued, spelling

_LINE_BREAK = re.compile(r"[\n\r]")


def _one_line(texts: Strings) -> Strings:
    return col.per_value(texts, lambda text: _LINE_BREAK.sub(" ", text), col.rows_with(texts, "\n\r"))


@lru_cache(maxsize=4096)
def _line(names: tuple[str, ...], text: str, glued: bool) -> tuple[str, str]:
    """The line for the attributes of a range or an empty node: what comes before its id, and after."""
    values = dict(attributes.parse(text))
    if glued and GLUED not in values.get("misc", "").split("|"):
        values["misc"] = "|".join(filter(None, [values.get("misc"), GLUED]))
    fields = (spelling(n).escape(values[n]) if n in values else "_" if n else "\0" for n in names)
    before, _, after = "\t".join(fields).partition("\0")
    return before, after + "\n"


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
        columns[""], nothing = col.numerals(ids), col.repeat(None, len(batch))
        rows = col.join(
            *(columns.get(name, nothing) for name in self._names), separator="\t", missing="_", end="\n"
        )
        nodes = batch.marks.take(batch.marks.kind == NONWORD)
        lines = col.strings(
            [label.join(_line(self._names, text, False)) for _, _, _, label, text in nodes.rows()]
        )
        inserts = [self._comments(batch), Insert(nodes.at, nodes.slot, lines), ranges]
        return weave(rows, [*inserts, sentence_ends(batch, "\n")])

    def _columns(self, batch: Batch, glued: Mask) -> dict[str, Strings]:
        values = dict(batch.columns)
        if self._tag_has_own_column:
            values[self.options.tag_layer] = values.pop("tag", batch["tag"])
            values["tag"] = values.pop("xpos", batch["xpos"])
        if "cpostag" in self._names and "upos" in values:
            upos = values.pop("upos")
            self.report.dropped["upos"] += int((col.present(upos) & col.present(batch["cpostag"])).sum())
            values["cpostag"] = col.otherwise(batch["cpostag"], upos)
        for name in ("lemma", *self._names[len(CONLL_U) :]) if self.options.source is None else ():
            # A literal underscore cannot be told from a missing value.
            self.report.dropped[name] += len(col.rows_equal(values[name], "_")) if name in values else 0
        extras = {name: values.pop(name) for name in in_order(values) if name not in self._names}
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
        spans = batch.marks.pairs(RANGE)
        start, end = spans.start, spans.end
        fits = (end > start) & (col.find(spans.text, ' form="') >= 0)
        fits[fits] = ids[end[fits] - 1] - ids[start[fits]] == (end - start)[fits] - 1
        fits[1:] &= start[1:] >= np.maximum.accumulate(end * fits)[:-1]
        self.report.dropped["ranges"] += spans.opened - int(fits.sum())
        rows = np.flatnonzero(fits)
        start, last = start[rows], end[rows] - 1
        glued = batch.space == NO_SPACE
        codes, texts = col.distinct(col.take(spans.text, rows))
        spelt = col.strings(
            [part for text in texts for tight in (False, True) for part in _line(self._names, text, tight)]
        )
        before, after = (col.take(spelt, 4 * codes + 2 * glued[last] + side) for side in (0, 1))
        lines = col.join(before, col.numerals(ids[start]), "-", col.numerals(ids[last]), after)
        covered = col.flagged(col.stretches(start, last + 1)[1], len(batch))
        self.report.dropped["spacing"] += int((glued & covered).sum() - glued[last].sum())
        return Insert(start, INSIDE, lines), covered

    def _comments(self, batch: Batch) -> Insert:
        """All go before their sentence, which is the only place that the format allows."""
        marks = batch.marks
        units = (marks.kind == OPEN) & marks.regions([*DOCUMENTS, PARAGRAPH])
        marks = marks.take(units | (marks.kind == META) | (marks.kind == COMMENT))
        if self.format.name == "conllup":
            marks = marks.take(~col.equal(marks.name, "global.columns"))
        placed = (marks.word < len(batch)) & (marks.word >= (batch.bounds[1] if batch.continued else 0))
        placed &= (marks.kind != OPEN) | col.within(marks.at, batch.starts)
        self.report.dropped["comments"] += int((~placed & (marks.kind != OPEN)).sum())
        self.report.dropped["regions"] += int((~placed & (marks.kind == OPEN)).sum())
        marks = marks.take(placed)
        meta, units = marks.kind == META, np.flatnonzero(marks.kind == OPEN)
        name = col.where(meta & col.equal(marks.name, "id"), "sent_id", marks.name)
        prefix = col.otherwise(col.join("# ", col.where(~meta, None, name), " = "), "#")
        lines = col.patch(col.join(prefix, _one_line(marks.text), "\n"), units, _units(marks.take(units)))
        return Insert(batch.bounds[batch.sentence_of(marks)], BETWEEN, lines)


def _units(marks: Marks) -> Strings:
    """`# newdoc id = ...` or `# newpar`, and a further line for each other attribute."""
    rows, names, values = attributes.parse_all(marks.text)
    values, paragraph = _one_line(values), col.equal(marks.name, PARAGRAPH)
    is_id = col.equal(names, "id") & (col.lengths(values) > 0)
    ids, others = np.flatnonzero(is_id), np.flatnonzero(~is_id)
    label = col.spread(col.join(" id = ", col.take(values, ids)), rows[ids], len(marks))
    rest = col.join(col.where(paragraph[rows], "# newpar::", "# meta::"), names, " = ", values, "\n")
    rest = col.join_groups(col.take(rest, others), rows[others], len(marks))
    return col.join(col.where(paragraph, "# newpar", "# newdoc"), label, "\n", rest, missing="")
