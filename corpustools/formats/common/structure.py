"""The markup around tokens: sentences, regions, headers, and anything else."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import ClassVar, NamedTuple

from ...model import attributes
from ...model.columns import Ints
from ...model.faults import Fault
from ...model.marks import BREAK, CLOSE, COMMENT, EMPTY, END, MARKUP, OPEN, SENTENCE, START, Mark
from ...model.source import Block
from .aside import Aside
from .entities import TEXT
from .markup import EDGE, FILE_END, Markup, Shape
from .regions import DEEPEST

Pairs = list[tuple[str, str]]
_DEEPEST = 3 * DEEPEST
SILENT = ""  # an element that leaves no mark
INNER_SENTENCE = "subsentence"


class Verbatim:
    """Rebuilds a stretch of markup as well-formed XML."""

    def __init__(self) -> None:
        self.open: list[str] = []
        self._parts: list[str] = []

    def tag(self, markup: Markup, start: int, end: int, shape: Shape, pairs: Pairs) -> None:
        name, kind = shape
        names = [element.lower() for element in self.open]
        if kind in (OPEN, EMPTY):
            if not markup.xml and names[-1:] == [name.lower()]:
                self.close(len(names) - 1)
            self._parts.append(f"<{name}{attributes.spell(pairs)}{'/' * (kind == EMPTY)}>")
            self.open += [name] * (kind == OPEN)
        elif kind == CLOSE:
            if markup.xml and self.open[-1:] != [name]:
                markup.faults.append(
                    Fault(start, "mismatched-tag", f"</{name}> closes nothing that is open here")
                )
            if name.lower() in names:
                self.close(len(names) - 1 - names[::-1].index(name.lower()))
        elif kind != EDGE:
            self._parts.append(markup.data[start:end].decode())

    def text(self, markup: Markup, start: int, end: int) -> None:
        if self.open:
            self._parts.append(escaped_text(markup.text(start, end)))

    def close(self, depth: int = 0) -> str:
        while len(self.open) > depth:
            self._parts.append(f"</{self.open.pop()}>")
        return "".join(self._parts) if depth == 0 else ""


def escaped_text(text: str) -> str:
    safe = TEXT.escape(text) if text else ""
    return safe.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r\n", "\n")


class _Element(NamedTuple):
    written: str
    region: str
    start: int  # in the block that is being read
    line: Aside[int] | None = None  # instead, once that block is past


class Structure(ABC):
    """Follows the open elements from block to block. In SGML, end tags may be left out."""

    roots: ClassVar[Collection[str]]
    opaque: ClassVar[Collection[str]]  # kept whole, as XML
    token_parts: ClassVar[Collection[str]] = ()
    dividers: ClassVar[Collection[str]]  # that no sentence runs across

    def __init__(self) -> None:
        self._open: list[_Element] = []
        self._opaque: Verbatim | None = None
        self._in_sentence = False

    def read(
        self, block: Block, markup: Markup, rows: Ints, own: list[bool], texts: list[bool]
    ) -> list[Mark]:
        """Of the tags in `rows`, those that are not `own` matter only for the text after them."""
        self._block, self._markup, self._marks = block, markup, []
        for (start, end, stop, shape, pairs), is_own, has_text in zip(
            markup.tags(rows), own, texts, strict=True
        ):
            if shape.kind == FILE_END:
                self._end_file(start)
            elif self._opaque:
                self._opaque.tag(markup, start, end, shape, pairs)
                self._opaque.text(markup, end, stop)
                if not self._opaque.open:
                    self._end_opaque(start)
            elif is_own:
                self._tag(start, end, shape, pairs)
                if self._opaque:
                    self._opaque.text(markup, end, stop)
            if has_text and not self._opaque:
                self._marks.append(Mark(end, MARKUP, "text", escaped_text(markup.text(end, stop).strip())))
        marks = self._marks
        self._open = [
            e if e.line else e._replace(start=0, line=Aside(block.place(e.start).line)) for e in self._open
        ]
        del self._block, self._markup, self._marks
        return marks

    def _fault(self, offset: int, rule: str, message: str, error: bool = True) -> None:
        self._markup.faults.append(Fault(offset, rule, message, "error" if error else "warning"))

    def _tag(self, start: int, end: int, shape: Shape, pairs: Pairs) -> None:
        name, kind = shape.name.lower(), shape.kind
        if kind == CLOSE:
            self._end_tag(start, shape.name)
        elif kind == COMMENT:
            self._marks.append(
                Mark(start, COMMENT, "", self._markup.data[start + 4 : end - 3].decode(errors="replace"))
            )
        elif kind == MARKUP:
            text = self._markup.data[start:end].decode()
            self._marks += [Mark(start, MARKUP, "declaration", text)] * (
                not text.startswith(("<?xml ", "<!"))
            )
        elif name in self.token_parts:
            self._fault(
                start, "stray-element", f"<{shape.name}> outside any token; put it in a <tok> with an <orth>"
            )
            self._open += [_Element(shape.name, SILENT, start)] * (kind == OPEN and self._markup.xml)
        elif name in self.opaque:
            self._opaque = Verbatim()
            self._opaque.tag(self._markup, start, end, shape, pairs)
            if kind == EMPTY:
                self._end_opaque(start)
        elif kind != EDGE:
            self._start_tag(start, shape, pairs)

    def _end_opaque(self, offset: int) -> None:
        assert self._opaque
        text = self._opaque.close()
        self._marks.append(self.kept(offset, text))
        self._opaque = None

    @abstractmethod
    def kept(self, offset: int, text: str) -> Mark:
        """The mark for an opaque element."""

    @abstractmethod
    def region(self, start: int, written: str, pairs: Pairs) -> tuple[str, Pairs]:
        """The region that an element stands for, and its attributes."""

    def implied(self, region: str, name: str) -> Collection[str]:
        """The regions that this start tag ends in SGML."""
        return {SENTENCE, region}

    def _start_tag(self, start: int, shape: Shape, pairs: Pairs) -> None:
        name, marks = shape.name.lower(), self._marks
        if shape.kind == OPEN and len(self._open) >= _DEEPEST:
            if not (self._markup.faults and self._markup.faults[-1].rule == "too-deep"):
                self._fault(
                    start, "too-deep", f"elements are nested over {_DEEPEST} deep; look for missing end tags"
                )
            return
        region, pairs = self.region(start, shape.name, pairs)
        divides = name in self.dividers
        if divides and not self._markup.xml:
            ended = self.implied(region, name)
            self._close_from(
                next((n for n, e in enumerate(self._open) if e.region in ended), len(self._open)), start
            )
        if region == SENTENCE and self._in_sentence:
            region = INNER_SENTENCE
        text = attributes.spell(pairs) if pairs else ""
        if region == SENTENCE and shape.kind == OPEN:
            marks.append(Mark(start, START, "", text))
            self._in_sentence = True
        elif region:
            marks += [Mark(start, BREAK)] * (divides and not self._in_sentence)
            marks.append(Mark(start, shape.kind, region, text))
        if shape.kind == OPEN:
            self._open.append(_Element(shape.name, region, start))

    def _end_tag(self, start: int, written: str) -> None:
        xml, stack = self._markup.xml, self._open
        if stack and stack[-1].written == written:
            return self._close_from(len(stack) - 1, start)
        depth = next(
            (n for n in reversed(range(len(stack))) if stack[n].written.lower() == written.lower()), None
        )
        if xml:
            due = f"; </{stack[-1].written}> is due" if stack else ""
            self._fault(start, "mismatched-tag", f"</{written}> does not close the open element{due}")
        elif depth is None:
            self._fault(
                start,
                "surplus-end-tag",
                f"</{written}> closes nothing that is open; it is left out",
                error=False,
            )
            self._marks += [Mark(start, BREAK)] * (written.lower() == SENTENCE)
        return self._close_from(len(stack) if depth is None else depth, start)

    def _close_from(self, depth: int, offset: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            if element.region == SENTENCE:
                self._marks.append(Mark(offset, END))
                self._in_sentence = False
            elif element.region:
                self._marks.append(Mark(offset, CLOSE, element.region))
                divides = element.written.lower() in self.dividers
                self._marks += [Mark(offset, BREAK)] * (divides and not self._in_sentence)

    def _end_file(self, offset: int) -> None:
        if self._opaque:
            self._fault(
                offset - 1,
                "unclosed-element",
                f"the file ends inside <{self._opaque.open[0]}>; add its end tag",
            )
            self._end_opaque(offset)
        if self._open and (self._markup.xml or self._open[0].written.lower() in self.roots):
            written, _, start, past = self._open[-1]
            line = past.look() if past else self._block.place(start).line
            message = f"the file ends before <{written}> of line {line} is closed; it may be cut short"
            self._fault(max(offset - 1, 0), "unclosed-element", message, error=self._markup.xml)
        self._close_from(0, offset)
