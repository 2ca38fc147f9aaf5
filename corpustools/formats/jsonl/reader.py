"""Objects are parsed line by line, and their lists joined into columns and checked together."""

from array import array
from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import orjson

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, SPACE, UNKNOWN, Batch
from ...model.columns import Ints, Strings
from ...model.faults import Fault
from ...model.marks import (
    BREAK,
    CLOSE,
    KIND_NAMES,
    NO_MARKS,
    OPEN,
    Marks,
)
from ...model.readings import NO_READINGS, Readings
from ...model.source import Block
from ...model.table import BETWEEN, INSIDE, SLOT_NAMES, TRAILING
from ..common.base import Dialect, Piece, Reader
from ..common.checks import Invalid, require, require_sound
from .writer import OWN_KEYS, VERSION

_KEYS = {*OWN_KEYS.values(), "columns", "spaces", "readings", "marks", "tree", "continues", "version"}
_SLOTS = {name: slot for slot, name in SLOT_NAMES.items()}
_KINDS = {name: kind for kind, name in enumerate(KIND_NAMES)}
_MALFORMED = (ValueError, TypeError, KeyError, AttributeError, OverflowError)


class _Row(NamedTuple):
    offset: int
    size: int
    columns: dict[str, list[Any]]
    value: dict[str, Any]
    partial: bool  # one of several rows of a very long sentence


class JsonReader(Reader[Dialect]):
    wordiness = 2

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(dialect)
        self._continues = False

    def read(self, block: Block) -> Piece:
        rows, faults, breaks, offset = [], [], [], 0
        for line in block.data.split(b"\n"):
            if line.strip():
                continued, self._continues = self._continues, False
                breaks += [offset] * (not continued)
                try:
                    rows.append(_row(offset, orjson.loads(line), continued))
                    self._continues = rows[-1].value.get("continues") is True
                    if not rows[-1].size:
                        faults.append(
                            Fault(offset, "empty-sentence", "a sentence with no words is left out", "loss")
                        )
                except orjson.JSONDecodeError as error:
                    column = len(line.decode()[: error.pos].encode())
                    message = f"not JSON ({error.msg}); each line must hold one whole object"
                    faults.append(Fault(offset + min(column, len(line)), "invalid-json", message))
                except Invalid as error:
                    faults.append(Fault(offset, "invalid-sentence", str(error)))
            offset += len(line) + 1
        try:
            piece = _piece(rows)
        except _MALFORMED:
            piece = _piece([row for row in rows if _is_sound(row, faults)])
        piece.marks.insert(0, Marks.of(col.ints(breaks), BREAK))
        piece.faults = faults
        return piece


def _is_sound(row: _Row, faults: list[Fault]) -> bool:
    try:
        _piece([row])
    except _MALFORMED as error:
        message = (
            str(error)
            if isinstance(error, Invalid)
            else "a value has the wrong type or shape; words and tags are strings"
        )
        faults.append(Fault(row.offset, "invalid-sentence", message))
        return False
    return True


def _text(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else orjson.dumps(value).decode()


def _row(offset: int, value: Any, continued: bool) -> _Row:
    require(
        isinstance(value, dict) and isinstance(value.get("tokens"), list),
        'each line must be an object with a list of "tokens"',
    )
    require(
        value.get("version", VERSION) == VERSION,
        f"this release reads version {VERSION} of the format; upgrade corpustools",
    )
    size, columns = len(value["tokens"]), value.get("columns") or {}
    require(isinstance(columns, dict), '"columns" must be an object')
    columns |= {name: value[key] for name, key in OWN_KEYS.items() if value.get(key) is not None}
    for key in [key for key in value if key not in _KEYS and value[key] is not None]:
        # Other programs' keys: a value for each word is a column, and anything else is metadata.
        name, marks = attributes.as_name(key), value.setdefault("marks", [])
        if isinstance(value[key], list) and len(value[key]) == size and name not in columns:
            columns[name] = [_text(item) for item in value[key]]
        elif isinstance(marks, list) and not (key == "id" and "version" in value and marks):
            marks.append([0, "between", "meta", name, _text(value[key])])
    for name, items in (*columns.items(), ("spaces", value.get("spaces") or value["tokens"])):
        if not isinstance(items, list) or len(items) != size:
            raise Invalid(
                f"{OWN_KEYS.get(name, name)!r} must be a list with a value for each of the {size} tokens"
            )
    return _Row(offset, size, columns, value, continued or "continues" in value)


def _piece(rows: list[_Row]) -> Piece:
    rows = [row for row in rows if row.size]
    sizes, offsets = col.ints([row.size for row in rows]), col.ints([row.offset for row in rows])
    columns = {}
    for name in {"form"}.union(*(row.columns for row in rows)):
        column = col.strings(
            list(chain.from_iterable([row.columns.get(name) or [None] * row.size for row in rows]))
        )
        columns[name] = column if name == "form" else col.without_empty(column)
    require(columns["form"].missing is None, "a token is null; words are strings")
    spaces = chain.from_iterable([row.value.get("spaces") or [None] * row.size for row in rows])
    space = _coded(spaces, {None: UNKNOWN, True: SPACE, False: NO_SPACE})

    marks, tree = _marks(rows, "marks", sizes, offsets), _marks(rows, "tree", sizes, offsets)
    readings = _readings(rows, sizes)
    require_sound(marks, tree, readings)
    _check_tree(tree, [row.offset for row in rows if row.partial])
    start = np.repeat(offsets, sizes)
    # People edit the lists of tags and lemmas, and leave the readings as they were.
    words = Batch(columns, col.ints(), space, start, readings).with_current_readings()
    return Piece(columns, (start, start, start, start), [marks], [], space, words.readings, tree)


def _table(rows: list[_Row], key: str, sizes: Ints, width: int) -> tuple[Ints, Ints, list[list[Any]]] | None:
    """The sentence and the position in it of each entry under `key`, and their other fields."""
    lists = [row.value.get(key) or [] for row in rows]
    if not (entries := list(chain.from_iterable(lists))):
        return None
    require(set(map(len, entries)) == {width}, f"each entry of {key!r} has {width} fields")
    flat = list(chain.from_iterable(entries))
    sentence = np.repeat(np.arange(len(rows)), [len(entries) for entries in lists])
    at = np.array(array("q", flat[0::width]))
    require(
        ((at >= 0) & (at <= sizes[sentence] - (key == "readings"))).all(),
        f"an entry of {key!r} lies outside its sentence",
    )
    return sentence, at, [flat[field::width] for field in range(1, width)]


def _coded(values: Iterable[Any], codes: dict[Any, int]) -> Ints:
    return np.frombuffer(bytes(map(codes.__getitem__, values)), np.int8)


def _complete(values: list[Any]) -> Strings:
    column = col.strings(values)
    require(column.missing is None, "names and texts are strings, not null")
    return column


def _marks(rows: list[_Row], key: str, sizes: Ints, offsets: Ints) -> Marks:
    if (table := _table(rows, key, sizes, 5)) is None:
        return NO_MARKS
    sentence, at, (slots, kinds, names, texts) = table
    slot, kind = _coded(slots, _SLOTS), _coded(kinds, _KINDS)
    edge = np.where(
        slot == TRAILING, at == sizes[sentence], (slot == BETWEEN) & ((at == 0) | (at == sizes[sentence]))
    )
    require(
        (edge | ((slot == INSIDE) & (at < sizes[sentence]))).all(),
        f"an entry of {key!r} has a slot that does not fit its position",
    )
    first = (np.cumsum(sizes) - sizes)[sentence]
    return Marks.of(offsets[sentence], kind, _complete(names), _complete(texts), slot, first + at).sorted()


def _check_tree(tree: Marks, partial: list[int]) -> None:
    whole = tree.take(~np.isin(tree.offset, partial))
    depth = np.cumsum((whole.kind == OPEN).astype(np.int32) - (whole.kind == CLOSE))
    require(
        (depth >= 0).all() and not depth[np.roll(col.changes(whole.offset), -1)].any(),
        "the tree's nodes do not balance",
    )


def _readings(rows: list[_Row], sizes: Ints) -> Readings:
    if (table := _table(rows, "readings", sizes, 7)) is None:
        return NO_READINGS
    sentence, at, (lemma, msd, tag, chosen, listed, rest) = table
    text = _complete(rest)
    is_chosen, is_listed = (_coded(flags, {False: 0, True: 1}).view(np.bool_) for flags in (chosen, listed))
    words = (np.cumsum(sizes) - sizes)[sentence] + at
    parts = col.strings(lemma), col.strings(msd), col.strings(tag)
    return Readings(words, *parts, is_chosen, is_listed, text).sorted()
