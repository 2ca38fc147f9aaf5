"""A token is a `w` or `pc` with no other inside it, or a `c` or childless `mw` outside those."""

import re
from dataclasses import replace

import numpy as np

from ...model import columns as col
from ...model.batch import NO_SPACE, SPACE, UNKNOWN
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault
from ...model.marks import CLOSE, EMPTY, GLUE, MARKUP, OPEN, Marks
from ...model.source import Block
from ..common.base import Piece, Reader
from ..common.entities import Entities
from ..common.lines import empty_forms, faults_at
from ..common.markup import FILE_END, Markup, cut_before
from .dialect import UPOS_IN_MSD, Tei, are_marks, prefix_of
from .structure import TeiStructure

_SENTENCE, _WORD = re.compile(rb"<s[\s>]"), re.compile(rb"(?:(?<=</w>)|(?<=</w>\s)|(?<=\n))<w[\s>]")
_LONG_SENTENCE = 1 << 20  # bytes


def _within(first: Ints, last: Ints, count: int) -> Mask:
    """The rows from each `first` up to and including its `last`."""
    step = np.bincount(first, minlength=count + 1) - np.bincount(last + 1, minlength=count + 1)
    return np.cumsum(step[:-1]) > 0


class TeiReader(Reader[Tei]):
    wordiness = 6

    def __init__(self, dialect: Tei) -> None:
        super().__init__(dialect)
        self._entities, self._structure = Entities(dialect.xml, dict(dialect.entities)), TeiStructure(dialect)
        self._in_header = 0

    def cut(self, data: bytes) -> int:
        before = cut_before(data, _SENTENCE, self.dialect.xml) if b"<s" in data else 0
        return before or (cut_before(data, _WORD, self.dialect.xml) if len(data) > _LONG_SENTENCE else 0)

    def read(self, block: Block) -> Piece:
        markup = Markup(block, self.dialect.xml, self._entities)
        count, has_text = len(markup.start), markup.has_text()
        step = markup.which("teiheader", (OPEN,)).astype(np.int32) - markup.which("teiheader", (CLOSE,))
        depth = self._in_header + np.cumsum(step)
        self._in_header = 0 if block.parts[-1].last else max(int(depth[-1]), 0)
        first, last, wrappers = self._tokens(markup, depth <= 0, has_text)
        inside = _within(first, last, count)
        has_text &= ~inside | col.flagged(last, count)
        links, linked = self._links(markup, inside | (depth > 0))
        loose = self._loose_text(markup, has_text, inside, wrappers)
        has_text[loose] = False
        own = ~inside & ~linked
        rows = np.flatnonzero(own | (has_text & ~linked))
        marks = self._structure.read(block, markup, rows, own[rows].tolist(), has_text[rows].tolist())
        order = np.argsort(np.append(2 * first, 2 * loose + 1), kind="stable")
        columns, ranges, space, glue = self._words(markup, first, last, loose, order)
        return Piece(
            columns, ranges, [Marks.from_rows(marks), links, Marks.of(glue, GLUE)], markup.faults, space
        )

    def _tokens(self, markup: Markup, body: Mask, has_text: Mask) -> tuple[Ints, Ints, Ints]:
        """The rows of each token's start and end tags, and of the tags of `w` elements that hold others."""
        opens, closes, empty = (
            body & (markup.which("w", (k,)) | markup.which("pc", (k,))) for k in (OPEN, CLOSE, EMPTY)
        )
        ends = np.array([shape.kind == FILE_END for shape in markup.shapes]).take(markup.shape)
        rows = np.flatnonzero(opens | closes | empty | ends | markup.which("s", (OPEN, CLOSE)))
        leaf = (
            opens[rows[:-1]]
            & closes[rows[1:]]
            & (markup.which("w", (OPEN, CLOSE))[rows[:-1]] == markup.which("w", (OPEN, CLOSE))[rows[1:]])
        )
        first, last = rows[:-1][leaf], rows[1:][leaf]
        taken = _within(first, last, len(body))
        others = [
            np.flatnonzero(
                body & ~taken & markup.which(n, (OPEN,)) & np.roll(markup.which(n, (CLOSE,)), -1) & has_text
            )
            for n in ("c", "mw")
        ]
        first, last = (
            np.sort(np.concatenate([own, np.flatnonzero(empty), *(o + by for o in others)]))
            for own, by in ((first, 0), (last, 1))
        )
        return first, last, np.flatnonzero((opens | closes) & ~taken)

    def _loose_text(self, markup: Markup, has_text: Mask, inside: Mask, wrappers: Ints) -> Ints:
        """Text between the parts of a layered word is a word with no tag. Before empty parts it is their range."""
        opens = markup.which("w", (OPEN,))[wrappers]
        paired = np.flatnonzero(opens[:-1] & ~opens[1:])
        starts, ends = wrappers[paired], wrappers[paired + 1]
        fused = starts[has_text[starts] & np.roll(markup.which("w", (EMPTY,)), -1)[starts]]
        for row in fused.tolist():
            self._structure.ranges[int(markup.start[row])] = [
                ("form", markup.text(markup.end[row], markup.stop[row]).strip())
            ]
        has_text[fused] = False
        if not self.dialect.xml and (unclosed := np.count_nonzero(opens) - np.count_nonzero(~opens)) > 0:
            lone = wrappers[opens & np.append(opens[1:], True)][-unclosed:]
            markup.faults += faults_at(
                markup.start[lone], "unclosed-element", "<w> is never closed; add </w>"
            )
        return np.flatnonzero(has_text & _within(starts, ends - 1, len(inside)))

    def _links(self, markup: Markup, taken: Mask) -> tuple[Marks, Mask]:
        """A linkGrp has a tag for every word, so it is kept as it stands rather than rebuilt."""
        rows = np.flatnonzero(~taken & ~markup.which("link")) if self.dialect.xml else col.ints()
        pairs = markup.which("linkgrp", (OPEN,))[rows[:-1]] & markup.which("linkgrp", (CLOSE,))[rows[1:]]
        first, last = rows[:-1][pairs], rows[1:][pairs]
        text = col.slices(markup.data, markup.start[first], markup.end[last])
        return Marks.of(markup.start[first], MARKUP, "links", text), _within(first, last, len(taken))

    def _words(
        self, markup: Markup, first: Ints, last: Ints, loose: Ints, order: Ints
    ) -> tuple[dict[str, Strings], tuple[Ints, Ints, Ints, Ints], Ints, Ints]:
        own, rows = markup.attributes(first), np.append(first, loose)
        if not self.dialect.tag and len(first):
            tag = next((name for name in ("pos", "ana", "function", "type") if name in own), "pos")
            prefix = prefix_of([value for value in col.listed(own[tag]) if value]) if tag == "ana" else ""
            self.dialect = self._structure.dialect = replace(self.dialect, tag=tag, prefix=prefix)
        dialect, (start, end) = self.dialect, markup.text_bounds(rows)
        hollow = np.flatnonzero(first == last)
        start[hollow] = end[hollow] = markup.start[first[hollow]]
        form = markup.decoded(col.slices(markup.data, start, end), start)
        marked = np.flatnonzero(last > first + 1)
        form = col.patch(
            form, marked, col.strings([_mixed(markup, first[n], last[n]) for n in marked.tolist()])
        )
        if "norm" in own and len(hollow):
            form = col.patch(form, hollow, col.otherwise(col.take(own["norm"], hollow), ""))
            own["norm"] = col.where(first == last, None, own["norm"])
        markup.faults += empty_forms(start, start + col.lengths(form))
        join = own.pop("join", col.repeat(None, len(first)))
        columns = self._columns(markup, own, first, form[: len(first)])
        columns = {
            name: col.concat([column, col.repeat(None, len(loose))]) for name, column in columns.items()
        } | {"form": form}
        tag_start, tag_end = (
            np.append(bound, start[len(first) :]) for bound in markup.value_bounds(first, dialect.tag)
        )
        tag_start += (tag_start < tag_end) & (markup.buffer[tag_start] == ord("#"))
        glued = np.append(col.among(join, ("right", "both")), np.zeros(len(loose), np.bool_))
        if dialect.spacing in ("inside", "between") or len(loose):
            blank = np.append(
                0, np.cumsum(markup.buffer <= 32) - np.cumsum(_in_tags(markup) & (markup.buffer <= 32))
            )
            following = np.empty(len(rows), np.int64)
            following[order] = np.append(start[order][1:], len(markup.data))[: len(rows)]
            sentences = markup.start[markup.which("s", (CLOSE,))]
            apart = np.searchsorted(sentences, end) < np.searchsorted(sentences, following)
            after = np.where(
                dialect.spacing == "inside", np.append(markup.start[last], end[len(first) :]), following
            )
            glued |= (blank[after] == blank[end]) & ~apart & (start < end)
        space = np.where(glued, NO_SPACE, UNKNOWN if dialect.spacing == "unknown" else SPACE)
        if len(loose):
            columns = {name: col.take(column, order) for name, column in columns.items()}
        ranges = start[order], end[order], tag_start[order], tag_end[order]
        return columns, ranges, space[order], markup.start[first[col.among(join, ("left", "both"))]]

    def _columns(
        self, markup: Markup, own: dict[str, Strings], first: Ints, form: Strings
    ) -> dict[str, Strings]:
        dialect, columns = self.dialect, {}
        names = {"pos": "coarse", dialect.tag: "tag", dialect.lemma: "lemma"}
        for name, values in own.items():
            taken = name in ("form", "tag", "lemma", "element") and name not in names
            columns[f"w.{name}" if taken else names.get(name, name)] = col.without_empty(values)
        if dialect.prefix and "tag" in columns:
            columns["tag"] = col.clip(
                columns["tag"], len(dialect.prefix) * (col.find(columns["tag"], dialect.prefix) == 0)
            )
        if "msd" in columns and (held := col.find(columns["msd"], UPOS_IN_MSD) == 0).any():
            msd, bar = columns["msd"], col.find(columns["msd"], "|")
            size = np.where(bar < 0, col.lengths(msd), bar)
            columns["upos"] = col.where(held, col.clip(msd, len(UPOS_IN_MSD), col.lengths(msd) - size), None)
            columns["msd"] = col.where(held & (bar < 0), None, col.clip(msd, (size + 1) * held))
        element = col.take(col.strings([shape.name for shape in markup.shapes]), markup.shape[first])
        usual = np.where(are_marks(form), markup.which(dialect.punctuation)[first], markup.which("w")[first])
        return columns | {"element": col.where(usual, None, element)}


def _in_tags(markup: Markup) -> Mask:
    sizes = np.stack([markup.end - markup.start, markup.stop - markup.end], axis=1).ravel()
    return np.repeat(np.resize([True, False], len(sizes)), sizes)


def _mixed(markup: Markup, first: int, last: int) -> str:
    """The text of a word with markup in it. Of a choice only the first alternative counts."""
    pieces: list[str] = []
    open_elements: list[tuple[str, int]] = []  # with how many children each has had
    for _, end, stop, (name, kind), _ in markup.tags(np.arange(first, last)):
        if kind in (OPEN, EMPTY) and open_elements:
            open_elements[-1] = open_elements[-1][0], open_elements[-1][1] + 1
        if kind == CLOSE and (not open_elements[1:] or open_elements.pop()[0] != name):
            markup.faults.append(
                Fault(end - 1, "mismatched-tag", f"</{name}> closes nothing that is open here")
            )
        open_elements += [(name, 0)] * (kind == OPEN)
        if not any(
            name == "choice" and (children > 1 or n + 1 == len(open_elements))
            for n, (name, children) in enumerate(open_elements)
        ):
            pieces.append(markup.text(end, stop))
    if len(open_elements) > 1:
        markup.faults.append(
            Fault(
                int(markup.start[last]),
                "unclosed-element",
                f"<{open_elements[-1][0]}> is not closed before its word ends",
            )
        )
    markup.faults.append(
        Fault(
            int(markup.start[first]),
            "unkept-markup",
            "markup within a word is not kept, but its text is",
            "loss",
        )
    )
    return "".join(piece for piece in pieces if "\n" not in piece or piece.strip()).strip()
