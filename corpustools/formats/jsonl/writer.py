"""Each sentence's object is put together from columns of JSON text."""

import numpy as np
import orjson

from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Ints, Mask, Strings
from ...model.marks import KIND_NAMES, META, Marks
from ...model.table import SLOT_NAMES
from ..common.base import Dialect, Writer
from ..common.spelling import CONTROLS

VERSION = 1
OWN_KEYS = {"form": "tokens", "tag": "tags", "lemma": "lemmas"}

# Some programs end a line at these, so they are not left bare.
_LINE_ENDS = {ord(character): f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}


def _escaped(text: str) -> str:
    return orjson.dumps(text).decode()[1:-1].translate(_LINE_ENDS)


def _bare(column: Strings) -> Strings:
    return col.per_value(column, _escaped, col.rows_with(column, CONTROLS + '"\\\x85\u2028'))


def _json(column: Strings) -> Strings:
    return col.otherwise(col.join('"', _bare(column), '"'), "null")


def _flags(flags: Mask) -> Strings:
    return col.where(flags, "true", "false")


def _member(key: str, items: Strings) -> Strings:
    """`,"key":[items]`, missing where there are no items."""
    return col.join(f',"{_escaped(key)}":[', items, "]")


class JsonWriter(Writer[Dialect]):
    def write(self, batch: Batch) -> Strings:
        bounds = batch.bounds
        count = len(bounds) - 1
        if not count:
            self.report.dropped["structure"] += len(batch.marks) + len(batch.tree)
            return col.strings()

        def lists(values: Strings, known: Mask | None = None) -> Strings:
            joined = col.join_runs(values, bounds, ",")
            return (
                joined
                if known is None
                else col.where(~np.logical_or.reduceat(known, bounds[:-1]), None, joined)
            )

        def column(name: str) -> Strings:
            return _member(OWN_KEYS.get(name, name), lists(_json(batch[name]), col.present(batch[name])))

        filled = batch.filled_columns()
        parts: list[Strings | str] = [
            '{"tokens":[',
            lists(_json(batch["form"])),
            '],"tags":[',
            lists(_json(batch["tag"])),
            "]",
        ]
        parts += [column("lemma")] if "lemma" in filled else []
        if others := [column(name) for name in filled if name not in OWN_KEYS]:
            members = col.join(*others, missing="")
            inner = col.where(col.lengths(members) == 0, None, col.clip(members, 1))
            parts.append(col.join(',"columns":{', inner, "}"))
        if batch.space.any():
            parts.append(
                _member(
                    "spaces",
                    lists(col.take(col.strings(["null", "true", "false"]), batch.space), batch.space > 0),
                )
            )
        parts += [
            self._id(batch),
            self._readings(batch),
            self._marks(batch, "marks", batch.marks),
            self._marks(batch, "tree", batch.tree),
        ]
        parts.append(
            col.where(col.flagged(col.ints([count - 1] * batch.continues), count), ',"continues":true', "")
        )
        return col.join(*parts, f',"version":{VERSION}}}\n', missing="")

    def _id(self, batch: Batch) -> Strings | str:
        ids = batch.marks.take((batch.marks.kind == META) & col.equal(batch.marks.name, "id"))
        return col.spread(col.join(',"id":', _json(ids.text)), batch.sentence_of(ids), len(batch.bounds) - 1)

    def _rows(self, batch: Batch, key: str, at: Ints, sentence: Ints, *fields: Strings | str) -> Strings:
        bounds = batch.bounds
        rows = col.join("[", col.numerals(at - bounds[sentence]), *fields, "]")
        return _member(key, col.join_groups(rows, sentence, len(bounds) - 1, ","))

    def _readings(self, batch: Batch) -> Strings | str:
        if not len(table := batch.readings):
            return ""
        values = [
            *map(_json, (table.lemma, table.msd, table.tag)),
            _flags(table.chosen),
            _flags(table.listed),
            _json(table.attributes),
        ]
        sentence = np.searchsorted(batch.bounds, table.at, "right") - 1
        return self._rows(batch, "readings", table.at, sentence, ",", col.join(*values, separator=","))

    def _marks(self, batch: Batch, key: str, marks: Marks) -> Strings | str:
        if not len(marks):
            return ""
        labels = [f',"{SLOT_NAMES.get(slot)}","{kind}","' for slot in range(5) for kind in KIND_NAMES]
        label = col.take(col.strings(labels), marks.slot.astype(np.int32) * len(KIND_NAMES) + marks.kind)
        return self._rows(
            batch,
            key,
            marks.at,
            batch.sentence_of(marks),
            label,
            _bare(marks.name),
            '","',
            _bare(marks.text),
            '"',
        )
