"""The whole model as an Arrow table with a row for each word, and back."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from . import columns as col
from .batch import NO_SPACE, SPACE, UNKNOWN, Batch
from .columns import Ints, Strings
from .marks import KIND_NAMES, NO_MARKS, Marks
from .readings import NO_READINGS, Readings
from .table import SLOT_NAMES

SENTENCE, SPACE_AFTER, NESTED = "sentence", "space_after", ("readings", "marks", "tree")
_OWN = "column."  # before the name of a layer that would be taken for one of those
_SLOTS = [SLOT_NAMES.get(slot, "") for slot in range(5)]
_READING = ("lemma", "msd", "tag", "chosen", "listed", "attributes")


def _lists(words: Ints, count: int, fields: dict[str, Any]) -> pa.Array:
    offsets = pa.array(np.searchsorted(words, np.arange(count + 1)).astype(np.int32))
    arrays = [values.arrow if isinstance(values, Strings) else pa.array(values) for values in fields.values()]
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(arrays, list(fields)))


def _marks(marks: Marks, count: int) -> pa.Array:
    word = np.clip(marks.word, 0, max(count - 1, 0))
    names = {
        "slot": col.take(col.strings(_SLOTS), marks.slot),
        "kind": col.take(col.strings(KIND_NAMES), marks.kind),
    }
    return _lists(word, count, {"after": marks.at > word, **names, "name": marks.name, "text": marks.text})


def to_table(batch: Batch, names: Sequence[str], sentences: int, nested: bool = True) -> pa.Table:
    """`sentences` came before this batch."""
    count, table = len(batch), batch.readings
    columns = {SENTENCE: pa.array(sentences + np.cumsum(col.flagged(batch.starts, count), dtype=np.int64))}
    columns |= {_OWN * (name in (SENTENCE, SPACE_AFTER, *NESTED)) + name: batch[name].arrow for name in names}
    columns[SPACE_AFTER] = pa.array(batch.space == SPACE, mask=batch.space == UNKNOWN)
    if nested:
        columns["readings"] = _lists(table.at, count, {name: getattr(table, name) for name in _READING})
        columns |= {"marks": _marks(batch.marks, count), "tree": _marks(batch.tree, count)}
    return pa.table(columns)


def _strings(array: Any) -> Strings:
    text = pc.cast(array, pa.string())
    text.validate(full=True)
    return Strings.from_arrow(text).packed


def _flattened(lists: Any) -> tuple[Ints, Any]:
    return pc.list_parent_indices(lists).to_numpy().astype(np.int64), lists.flatten()


def _coded(array: Any, names: Sequence[str]) -> Ints:
    codes, values = col.distinct(_strings(array))
    return col.ints([names.index(value or "?") for value in values])[codes]


def _marks_of(lists: Any) -> Marks:
    word, rows = _flattened(lists)
    name, text = (col.otherwise(_strings(rows.field(key)), "") for key in ("name", "text"))
    slot, kind = _coded(rows.field("slot"), _SLOTS), _coded(rows.field("kind"), KIND_NAMES)
    return Marks.of(word, kind, name, text, slot, word + col.mask(rows.field("after"))).sorted()


def from_table(table: pa.Table, last: Any = None) -> tuple[Batch, Any]:
    """A batch, and the sentence label to pass on as `last`. Rows may also be sentences, with lists of words.

    Raises ValueError, KeyError, TypeError or an Arrow error for a table that does not fit.
    """
    arrays = {name: table[name].combine_chunks() for name in table.column_names}
    if pa.types.is_nested((form := arrays["form"]).type):
        sizes = pc.list_value_length(form)
        parallel = {
            n: a for n, a in arrays.items() if "list" in str(a.type) and pc.list_value_length(a).equals(sizes)
        }
        sentence = _flattened(form)[0]
        arrays = {
            name: parallel[name].flatten() if name in parallel else own.take(sentence)
            for name, own in arrays.items()
        }
        arrays[SENTENCE], last = pa.array(sentence), None
    count = len(arrays["form"])
    labels = _strings(arrays.pop(SENTENCE)) if SENTENCE in arrays else col.repeat("", count)
    starts = np.flatnonzero(~col.same(labels, col.concat([col.strings([last]), labels])[:count]))
    starts = col.union(starts, np.zeros(int(last is None and count > 0), np.int64))
    spaces = arrays.pop(SPACE_AFTER, pa.nulls(count)).cast(pa.bool_())
    space = np.where(col.mask(spaces.is_null()), UNKNOWN, np.where(col.mask(spaces), SPACE, NO_SPACE)).astype(
        np.int8
    )
    readings = NO_READINGS
    marks, tree = (_marks_of(arrays.pop(n)) if n in arrays else NO_MARKS for n in NESTED[1:])
    if "readings" in arrays:
        at, rows = _flattened(arrays.pop("readings"))
        fields: dict[str, Any] = {
            name: (col.mask if name in ("chosen", "listed") else _strings)(rows.field(name))
            for name in _READING
        }
        fields["attributes"] = col.otherwise(fields["attributes"], "")
        readings = Readings(at, **fields)
    columns = {name.removeprefix(_OWN): _strings(array) for name, array in arrays.items()}
    if columns["form"].missing is not None:
        raise ValueError(
            "a word is missing; pandas reads NA and null as missing unless keep_default_na is False"
        )
    columns = {n: c if n == "form" else col.without_empty(c) for n, c in columns.items()}
    batch = Batch(
        columns, starts, space, np.full((4, count), -1), readings, marks, tree
    ).with_current_readings()
    return batch, col.listed(labels[-1:])[0] if count else last
