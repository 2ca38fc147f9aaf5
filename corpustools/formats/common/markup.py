"""The tags of a block of XML or SGML, found in bulk. Python sees each distinct shape of tag once."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from ...model import attributes
from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault, shown
from ...model.marks import CLOSE, COMMENT, EMPTY, MARKUP, OPEN
from ...model.source import Block
from .entities import Entities, Problem, plain_name
from .lines import faults_at, trim

EDGE, FILE_END = -1, -2  # kinds of tag that take no room

_BLANKS = " \t\n\r"
_NAME = r"[^\x00-\x20=<>\"'/!?]+"
_REGULAR = rf'^<(?:/{_NAME}|{_NAME}(?: {_NAME}="[^"<>]*")*/?)>$'
_VALUE = r"""(?:"[^"<]*"|'[^'<]*')"""
_XML_TAG = re.compile(rf"<(/?)({_NAME})((?:\s+{_NAME}\s*=\s*{_VALUE})*)\s*(/?)>")
_SGML_TAG = re.compile(rf"""<(/?)({_NAME})((?:\s+{_NAME}(?:\s*=\s*(?:{_VALUE}|[^\s"'<>]+?))?)*)\s*(/?)>""")
_PIECE = re.compile(rf"(?:<(/?)({_NAME}|[\x00-\x03]))?(?: ({_NAME})=|(/?)>)")
_SPECIAL = re.compile(
    rb"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?[^>]*>|<![A-Za-z][^>\[]*(?:\[.*?\]\s*)?>", re.DOTALL
)
_STANDINS = {COMMENT: "<\0>", MARKUP: "<\1>", EDGE: "<\2>", FILE_END: "<\3>"}


class Shape(NamedTuple):
    name: str
    kind: int


def specials(data: bytes, starts: Iterator[tuple[int, int]]) -> Iterator[tuple[int, int | None]]:
    """Comments, CDATA and declarations, given where each may start and must end. None if it does not."""
    done = 0
    for start, limit in starts:
        if start >= done:
            found = _SPECIAL.match(data, start, limit)
            yield start, found.end() if found else None
            done = found.end() if found else limit


def cut_before(data: bytes, element: re.Pattern[bytes], xml: bool) -> int:
    """The last place where `element` starts outside any comment."""
    buffer = np.frombuffer(data, np.uint8)
    marks = np.flatnonzero(col.bytes_among(buffer[1:], "!?"))
    hidden = list(specials(data, ((start, len(data)) for start in marks[buffer[marks] == ord("<")].tolist())))
    end, whole = len(data), _XML_TAG if xml else _SGML_TAG
    while (end := data.rfind(b"<", 0, end)) > 0:
        if hidden and end >= hidden[-1][0] and (hidden[-1][1] is None or end < hidden[-1][1]):
            end = hidden.pop()[0]
        elif element.match(data, end) and whole.match(data[end : end + 4000].decode(errors="replace")):
            return end
    return 0


class Markup:
    """Tag `i` lies from `start[i]` to `end[i]`, and its text follows up to `stop[i]`."""

    def __init__(self, block: Block, xml: bool, entities: Entities) -> None:
        self.data, self.buffer, self.xml, self.entities = block.data, block.buffer, xml, entities
        self.faults: list[Fault] = []
        self.start, self.end, standins = self._find(block)
        rows = col.ints(list(standins))
        tags = col.patch(
            col.slices(self.data, self.start, self.end), rows, col.strings(list(standins.values()))
        )
        self._code, self._tags = self._regular(*col.encode(tags))
        self.stop = np.append(self.start[1:], len(self.data))
        self._split_tags()

    def _find(self, block: Block) -> tuple[Ints, Ints, dict[int, str]]:
        buffer = self.buffer
        angle = np.append(np.flatnonzero((buffer | 2) == ord(">")), len(buffer) - 1)
        opening = np.flatnonzero(buffer.take(angle) == ord("<"))
        opening = opening[opening < len(angle) - 1]
        start, following = angle.take(opening), angle.take(opening + 1)
        end = following + (buffer.take(following) == ord(">"))
        second = buffer.take(start + 1, mode="clip")
        is_tag = (
            ((second | 32) - np.uint8(97) < 26) | (second == ord("/")) | (second == ord("_")) | (second > 127)
        )

        others = [(0, 0, EDGE), *((offset, offset, FILE_END) for offset in block.file_ends)]
        marked = start[(second == ord("!")) | (second == ord("?"))]
        limits = col.ints([part.end for part in block.parts])
        bare = ~is_tag
        for low, high in specials(
            self.data,
            zip(marked.tolist(), limits[np.searchsorted(limits, marked, "right")].tolist(), strict=True),
        ):
            if high is None:
                self.faults.append(
                    Fault(low, "malformed-tag", "a comment or declaration that is never closed")
                )
                high = int(limits[np.searchsorted(limits, low, "right")]) - 1
            covered = slice(*np.searchsorted(start, [low, high]))
            is_tag[covered] = bare[covered] = False
            if not self.data.startswith(b"<![", low):
                others.append((low, high, COMMENT if self.data.startswith(b"<!--", low) else MARKUP))
        if self.xml:
            self.faults += faults_at(
                start[bare], "bare-angle-bracket", "a < that starts no tag; write it as &lt;"
            )
        others.sort()
        start, end = start[is_tag], end[is_tag]
        rows = np.searchsorted(start, [low for low, _, _ in others])
        start = np.insert(start, rows, [low for low, _, _ in others])
        end = np.insert(end, rows, [high for _, high, _ in others])
        end[:-1] = np.minimum(end[:-1], start[1:])
        return (
            start,
            end,
            {
                row + n: _STANDINS[other[2]]
                for n, (row, other) in enumerate(zip(rows.tolist(), others, strict=True))
            },
        )

    def _respelt(self, text: str) -> tuple[str, int] | None:
        """The tag at the start of `text` with its attributes in double quotes, and its size."""
        if not (found := (_XML_TAG if self.xml else _SGML_TAG).match(text)) or (
            found[1] and (found[3] or found[4])
        ):
            return None
        pairs = attributes.parse(found[3], lambda value: value.replace('"', "&quot;").replace(">", "&gt;"))
        return f"<{found[1]}{found[2]}" + "".join(f' {n}="{v}"' for n, v in pairs) + f"{found[4]}>", len(
            found[0].encode()
        )

    def _regular(self, code: Ints, tags: Strings) -> tuple[Ints, Strings]:
        odd = np.flatnonzero(~col.matches(tags, _REGULAR) & ~col.among(tags, _STANDINS.values()))
        respelt = [self._respelt(text) for text in col.listed(col.take(tags, odd))]
        tags = col.patch(
            tags, odd, col.strings([found[0] if found else _STANDINS[EDGE] for found in respelt])
        )
        failed = col.flagged(odd[np.array([not found for found in respelt], np.bool_)], len(tags))
        self._was_respelt = col.flagged(odd, len(tags))
        if not failed.any():
            return code, tags
        # Either an attribute value holds a >, or the tag is broken.
        code = code.copy()
        longer: list[str] = []
        for row in np.flatnonzero(failed[code]).tolist():
            text = self.data[self.start[row] : self.start[row + 1] if row + 1 < len(code) else None].decode()
            if found := self._respelt(text):
                code[row], self.end[row] = len(tags) + len(longer), self.start[row] + found[1]
                longer.append(found[0])
            else:
                message = f"{shown(text.strip())} is not a whole tag; check its quotes and its >"
                self.faults.append(Fault(int(self.start[row]), "malformed-tag", message))
        self._was_respelt = np.append(self._was_respelt, np.ones(len(longer), np.bool_))
        return code, col.concat([tags, col.strings(longer)])

    def _split_tags(self) -> None:
        """Cut at the quotes: odd pieces are values, and the few distinct even ones hold all names."""
        self._pieces, bounds = col.split(self._tags, '"')
        self._first, self._count = bounds[:-1], np.diff(bounds) // 2
        even = np.flatnonzero(np.arange(bounds[-1]) - np.repeat(self._first, np.diff(bounds)) & 1 == 0)
        codes, texts = col.distinct(col.take(self._pieces, even))
        parsed = [found.groups("") for found in map(_PIECE.fullmatch, texts) if found]
        self._piece = np.zeros(bounds[-1], np.int32)
        self._piece[even] = codes
        self._keys = [
            plain_name(key) if self.xml and not key.isupper() else plain_name(key).lower()
            for _, _, key, _ in parsed
        ]
        empty = np.array([bool(slash) for _, _, _, slash in parsed], np.bool_)[self._piece[bounds[1:] - 1]]
        standins = {text[1]: kind for kind, text in _STANDINS.items()}
        numbers: dict[Shape, int] = {}
        table = [
            numbers.setdefault(
                Shape("", standins[name]) if name in standins else Shape(name, CLOSE if slash else kind),
                len(numbers),
            )
            for slash, name, _, _ in parsed
            for kind in (OPEN, EMPTY)
        ]
        self.shapes = list(numbers)
        self.shape = col.ints(table).astype(np.int32)[2 * self._piece[self._first] + empty].take(self._code)

    def which(self, name: str, kinds: tuple[int, ...] = (OPEN, EMPTY)) -> Mask:
        return np.array([shape.name.lower() == name and shape.kind in kinds for shape in self.shapes]).take(
            self.shape
        )

    def has_text(self) -> Mask:
        """Which tags are followed by more than white space."""
        size = self.stop - self.end
        found = (size > 0) & (self.buffer.take(self.end, mode="clip") > 32)
        unsure = np.flatnonzero((size > 1) & ~found)
        spaces = col.slices(self.data, self.end[unsure], self.stop[unsure])
        found[unsure] = ~col.mask(pc.ascii_is_space(spaces.arrow))
        return found

    def text_bounds(self, rows: Ints) -> tuple[Ints, Ints]:
        start, end = self.end.take(rows), self.stop.take(rows)
        trim(self.buffer, start, end, _BLANKS)
        return start, end

    def decoded(self, column: Strings, offsets: Ints) -> Strings:
        rows = col.rows_with(column, "&<")
        if not len(rows):
            return column
        codes, texts = col.distinct(col.take(column, rows))
        values: list[str] = []
        problems: list[list[Problem]] = []
        for text in texts:
            self.entities.problem = None
            values.append(self.entities.decode(text))
            problems.append([self.entities.problem] if self.entities.problem else [])
        found, where, numbers = col.unfold(problems, codes)
        self.faults += [
            Fault(o, *found[n]) for o, n in zip(offsets[rows[where]].tolist(), numbers.tolist(), strict=True)
        ]
        return col.patch(column, rows, col.take(col.strings(values), codes))

    def has_attributes(self, rows: Ints) -> Mask:
        return self._count[self._code[rows]] > 0

    def _attributes(self, rows: Ints) -> tuple[Ints, Ints]:
        """For each attribute of these tags, which of them has it, and the piece with its name."""
        code = self._code.take(rows)
        owner, number = col.stretches(np.zeros(len(rows), np.int64), self._count.take(code))
        return owner, self._first.take(code).take(owner) + 2 * number

    def attributes(self, rows: Ints) -> dict[str, Strings]:
        """A column for each attribute that any of these tags has."""
        owner, piece = self._attributes(rows)
        names = list(dict.fromkeys(self._keys))
        key = col.ints([names.index(name) for name in self._keys])[self._piece[piece]]
        columns = {}
        for number in np.flatnonzero(np.bincount(key)).tolist():
            uses = np.flatnonzero(key == number)
            twice = owner[uses][~col.changes(owner[uses])]
            self.faults += faults_at(
                self.start[rows[twice]], "malformed-tag", f"the attribute {names[number]} is given twice"
            )
            index = np.full(len(rows), -1)
            index[owner[uses]] = piece[uses] + 1
            columns[names[number]] = self.decoded(col.take(self._pieces, index, index < 0), self.start[rows])
        return columns

    def value_bounds(self, rows: Ints, name: str) -> tuple[Ints, Ints]:
        """Where the value of an attribute lies. Empty, at the tag, if there is none."""
        start = self.start.take(rows)
        owner, piece = self._attributes(rows)
        uses = np.flatnonzero(col.ints([own == name for own in self._keys]).take(self._piece.take(piece)))
        owner, piece = owner.take(uses), piece.take(uses) + 1
        shift = start.take(owner) - self._pieces.start.take(
            self._first.take(self._code.take(rows.take(owner)))
        )
        low, high = start.copy(), start.copy()
        low[owner], high[owner] = self._pieces.start.take(piece) + shift, self._pieces.end.take(piece) + shift
        for row in owner[self._was_respelt.take(self._code.take(rows.take(owner)))].tolist():
            text = self.data[start[row] : self.end[rows[row]]].decode()
            bounds = attributes.value_span(text, name) or (0, 0)
            low[row], high[row] = (start[row] + len(text[:bound].encode()) for bound in bounds)
        return low, high

    def tags(self, rows: Ints) -> Iterator[tuple[int, int, int, Shape, list[tuple[str, str]]]]:
        """Tags one by one: start, end, where the text after it stops, shape and attributes."""
        codes, texts = col.distinct(col.take(self._tags, self._code[rows]))
        parsed = []
        problems: dict[int, Problem] = {}
        for number, text in enumerate(texts):
            self.entities.problem = None
            pairs = attributes.parse(text.partition(" ")[2], self.entities.decode) if '"' in text else []
            parsed.append(
                [
                    (plain_name(n) if self.xml and not n.isupper() else plain_name(n).lower(), v)
                    for n, v in pairs
                ]
            )
            if self.entities.problem:
                problems[number] = self.entities.problem
        columns = (self.start[rows], self.end[rows], self.stop[rows], self.shape[rows], codes)
        for start, end, stop, shape, code in zip(*(values.tolist() for values in columns), strict=True):
            if code in problems:
                self.faults.append(Fault(start, *problems[code]))
            yield start, end, stop, self.shapes[shape], parsed[code]

    def text(self, start: int, end: int) -> str:
        self.entities.problem = None
        text = self.entities.decode(self.data[start:end].decode())
        if self.entities.problem:
            self.faults.append(Fault(max(self.data.find(b"&", start, end), start), *self.entities.problem))
        return text
