"""Tokens are read in bulk by their anatomy; the markup between them is read tag by tag."""

import re
from dataclasses import replace

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import SPACE, UNKNOWN
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault
from ...model.marks import CLOSE, EMPTY, GLUE, Marks
from ...model.readings import PARTS, Readings
from ...model.source import Block
from ..common.base import Piece, Reader
from ..common.entities import Entities
from ..common.lines import empty_forms, faults_at, stray_space
from ..common.markup import Markup, cut_before
from ..common.structure import Verbatim
from .anatomy import NONE, Anatomy, dissect
from .dialect import Ces
from .structure import CesStructure

_ATTRIBUTE_COLUMNS = {"from": "locator"}


class CesReader(Reader[Ces]):
    wordiness = 6

    def __init__(self, dialect: Ces) -> None:
        super().__init__(dialect)
        self._entities = Entities(dialect.xml, dict(dialect.entities))
        self._structure = CesStructure()
        self._token = re.compile(rb"<(?i:tok|t)[\s>/]" if dialect.name == "cesdoc" else rb"<(?i:tok)[\s>/]")

    def cut(self, data: bytes) -> int:
        return cut_before(data, self._token, self.dialect.xml)

    def read(self, block: Block) -> Piece:
        markup = Markup(block, self.dialect.xml, self._entities)
        has_text, bare = markup.has_text(), self.dialect.name == "cesdoc"
        first = np.flatnonzero(markup.which("tok") | markup.which("t") if bare else markup.which("tok"))
        tokens = _Tokens(markup, first, has_text)
        columns, ranges, readings = tokens.read(bare)

        glue = markup.which("ns")
        step = np.zeros(len(glue) + 1, np.int8)
        step[first] = 1
        step[tokens.last + 1] -= 1
        outside = np.cumsum(step[:-1], dtype=np.int8) == 0
        own = outside & ~glue & ~markup.which("ns", (CLOSE,))
        closed = tokens.last[(markup.which("tok", (CLOSE,)) | markup.which("t", (CLOSE, EMPTY)))[tokens.last]]
        has_text &= outside | col.flagged(closed, len(glue))
        rows = np.flatnonzero(own | has_text)
        marks = self._structure.read(block, markup, rows, own[rows].tolist(), has_text[rows].tolist())
        groups = [Marks.of(markup.start[glue], GLUE), Marks.from_rows(marks)]
        space = SPACE if self.dialect.name in ("xces", "ccl") else UNKNOWN
        return Piece(columns, ranges, groups, markup.faults, space, readings)


class _Tokens:
    """The tokens of a block, which start at the tags `first`."""

    def __init__(self, markup: Markup, first: Ints, has_text: Mask) -> None:
        self._markup, self._first = markup, first
        symbols = (2 * markup.shape + has_text).astype(np.int32)
        bounds = np.append(first, len(symbols))
        self._codes, _ = col.encode(col.slices(symbols.tobytes(), 4 * bounds[:-1], 4 * bounds[1:]))
        self._anatomies: list[Anatomy] = []
        for token in col.firsts(self._codes).tolist():
            shapes, texts = np.divmod(symbols[bounds[token] : bounds[token + 1]], 2)
            self._anatomies.append(
                dissect([markup.shapes[n] for n in shapes.tolist()], texts.astype(bool).tolist(), markup.xml)
            )
        self.last = first + col.ints([anatomy.size - 1 for anatomy in self._anatomies])[self._codes]
        faults, words, index = col.unfold([anatomy.faults for anatomy in self._anatomies], self._codes)
        for word, number in zip(words.tolist(), index.tolist(), strict=True):
            tag, rule, message = faults[number]
            markup.faults.append(
                Fault(
                    int((markup.end if rule == "stray-text" else markup.start)[first[word] + tag]),
                    rule,
                    message,
                )
            )

    def _texts(self, words: Ints, tags: Ints) -> tuple[Strings, Ints, Ints]:
        """The text of a tag of each word, missing where there is none, and where it lies."""
        markup, there = self._markup, np.flatnonzero(tags != NONE)
        rows = self._first[words[there]] + tags[there]
        fresh = col.changes(rows)  # the readings of one lex share its base
        low, high = markup.text_bounds(rows[fresh])
        index = np.full(len(words), -1)
        index[there] = np.cumsum(fresh) - 1
        text = markup.decoded(col.slices(markup.data, low, high, low == high), low)
        fallback = markup.start[self._first[words]]
        start, end = (np.where(index < 0, fallback, np.append(bound, 0)[index]) for bound in (low, high))
        return text if len(text) == len(words) else col.take(text, index, index < 0), start, end

    def _parts(self, lists: list[list[int]]) -> tuple[Ints, Ints]:
        tags, words, index = col.unfold(lists, self._codes)
        return words, col.ints(tags)[index]

    def read(self, bare: bool) -> tuple[dict[str, Strings], tuple[Ints, Ints, Ints, Ints], Readings]:
        markup, first, words = self._markup, self._first, np.arange(len(self._first))
        orth = col.ints([anatomy.form for anatomy in self._anatomies])[self._codes]
        form, start, end = self._texts(words, orth)
        padded = np.flatnonzero(
            (markup.buffer[start - 1] == 32) | (markup.buffer.take(end, mode="clip") == 32)
        )
        stray = [
            w
            for w in padded[orth[padded] != NONE]
            if b"\n" not in markup.data[markup.end[first[w] + orth[w]] : markup.stop[first[w] + orth[w]]]
        ]
        markup.faults += [stray_space(markup.data, start[word], end[word]) for word in stray]
        readings, columns, tag_bounds = self._readings()
        columns["form"] = form

        own = markup.attributes(first)
        if bare:
            for attribute, name in (("word", "form"), *zip(PARTS, PARTS, strict=True)):
                columns[name] = col.otherwise(
                    columns[name], col.without_empty(own.pop(attribute, columns[name]))
                )
            (start, end), tag_bounds = markup.value_bounds(first, "word"), markup.value_bounds(first, "tag")
        markup.faults += empty_forms(
            start[~col.present(columns["form"])], start[~col.present(columns["form"])]
        )
        columns["form"] = col.otherwise(columns["form"], "")
        for name, values in own.items():
            name = _ATTRIBUTE_COLUMNS.get(name, name)
            columns[f"tok.{name}" if name in columns else name] = col.without_empty(values)
        spelt = np.flatnonzero(orth != NONE)
        for name, values in markup.attributes(first[spelt] + orth[spelt]).items():
            columns[f"orth.{name}"] = col.spread(col.without_empty(values), spelt, len(first))
        self._properties(columns)
        self._foreign(columns)
        return columns, (start, end, *tag_bounds), readings

    def _readings(self) -> tuple[Readings, dict[str, Strings], tuple[Ints, Ints]]:
        markup, words = self._markup, len(self._first)
        found, at, index = col.unfold([anatomy.readings for anatomy in self._anatomies], self._codes)
        element, *parts, is_lex = np.array(found, np.int64).reshape(-1, 5)[index].T
        (lemma, _, _), (msd, _, _), (tag, start, end) = (self._texts(at, part) for part in parts)
        for part in parts:
            rows = self._first[at[part != NONE]] + part[part != NONE]
            message = "attributes of base, msd and ctag are not kept"
            markup.faults += [
                Fault(o, "unkept-attribute", message, "loss")
                for o in markup.start[rows[markup.has_attributes(rows)]].tolist()
            ]

        wrapped = np.flatnonzero(element != NONE)
        own = {
            name: col.spread(values, wrapped, len(at))
            for name, values in markup.attributes(self._first[at[wrapped]] + element[wrapped]).items()
        }
        flagged = (
            col.among(own.pop("disamb"), ("1", "true", "yes", ""))
            if "disamb" in own
            else np.zeros(len(at), np.bool_)
        )
        pairs = [
            col.join(f' {name}="', col.per_value(values, attributes.escape), '"')
            for name, values in sorted(own.items())
        ]
        rest = col.join(*pairs, missing="") if pairs else col.repeat("", len(at))
        readings = Readings(at, lemma, msd, tag, flagged | (is_lex == 0), is_lex == 1, rest)

        columns, deciding = readings.columns(words), readings.deciding
        bounds = markup.start[self._first], markup.start[self._first]
        bounds[0][at[deciding]], bounds[1][at[deciding]] = start[deciding], end[deciding]
        blank = ~(col.present(lemma) | col.present(msd) | col.present(tag))
        plain = readings.sole & (flagged | ~readings.listed | blank) & (col.lengths(rest) == 0)
        return _merged(readings.take(~plain)), columns, bounds

    def _properties(self, columns: dict[str, Strings]) -> None:
        """CCL's `prop` and `ann` elements become columns."""
        markup = self._markup
        words, tags = self._parts([anatomy.properties for anatomy in self._anatomies])
        if not len(words):
            return
        rows, (values, _, _) = self._first[words] + tags, self._texts(words, tags)
        own, nothing = markup.attributes(rows), col.repeat(None, len(rows))
        channel = col.join("ann.", own.get("chan", nothing))
        heads = col.where(col.equal(own.get("head", nothing), "1"), col.join(channel, ".head"), None)
        for keys, texts in (
            (col.otherwise(own.get("key", channel), col.otherwise(channel, "prop")), values),
            (heads, col.repeat("1", len(rows))),
        ):
            codes, names = col.distinct(keys)
            for code, name in enumerate(names):
                uses = np.flatnonzero(codes == code) if name else col.ints()
                message = f"the property {name!r} is given twice for one token"
                markup.faults += faults_at(
                    markup.start[rows[uses[~col.changes(words[uses])]]], "repeated-element", message
                )
                if len(uses):
                    column = col.spread(col.take(texts, uses), words[uses], len(self._first))
                    name = f"prop.{name}" if name in ("form", "tag", "lemma") else name
                    columns[name] = col.otherwise(column, columns.get(name, column))

    def _foreign(self, columns: dict[str, Strings]) -> None:
        """Unknown elements within a token are kept as XML in a column."""
        words, tags = self._parts([anatomy.foreign for anatomy in self._anatomies])
        kept: dict[int, Verbatim] = {}
        for word, (start, end, stop, shape, pairs) in zip(
            words.tolist(), self._markup.tags(self._first[words] + tags), strict=True
        ):
            kept.setdefault(word, Verbatim()).tag(self._markup, start, end, shape, pairs)
            kept[word].text(self._markup, end, stop)
        if kept:
            columns["markup"] = col.spread(
                col.strings([text.close() for text in kept.values()]), col.ints(list(kept)), len(self._first)
            )


def _merged(readings: Readings) -> Readings:
    """A `disamb` that repeats a `lex` is one reading, both chosen and a candidate."""
    if readings.listed.all() or not readings.listed.any():
        return readings
    key = readings.keys()
    repeated = ~readings.listed & np.isin(key, key[readings.listed])
    return replace(readings, chosen=readings.chosen | np.isin(key, key[repeated])).take(~repeated)
