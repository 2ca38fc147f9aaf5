"""cesAna in its spellings. The Polish dialects, which have DTDs to satisfy, build on it."""

import re
from collections.abc import Iterator

import numpy as np

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch
from ...model.columns import Strings
from ...model.marks import CLOSE, COMMENT, EMPTY, END, MARKUP, META, OPEN, PARAGRAPH, SENTENCE, START
from ...model.readings import PARTS, Readings
from ...model.table import BETWEEN, TRAILING
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.entities import TEXT, xml_name
from ..common.regions import Event, Nesting, events, inserted
from ..common.structure import INNER_SENTENCE, Pairs
from ..common.weave import Insert, weave
from ..common.xml import DECLARATION, comment, spelt_attributes, well_formed
from .dialect import BOILERPLATE, ELEMENTS, FIELDS, WRAPPER, Ces

_NAMESPACE = re.compile(r"xmlns(?::(?!xml)[A-Za-z]+)? [a-z]+:(?://)?[A-Za-z0-9][A-Za-z0-9_./-]*#?")


class CesWriter(Writer[Ces]):
    prolog, root, chunk_list = DECLARATION, "cesAna", "chunkList"
    root_attributes = BOILERPLATE
    sentence, paragraph, glue = "s", "par", "<ns/>\n"

    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self.native = options.source is not None
        self._nesting = Nesting(report.dropped)
        self._metadata: Pairs = []
        self._end_tags: list[str] = []
        self._wrapped = False
        self._declared = ""  # the root's namespaces
        self._opening: dict[str, str] | None = {}  # what is known of the root, until it is written

    def write(self, batch: Batch) -> Strings:
        glue = Insert(np.flatnonzero(batch.space == NO_SPACE) + 1, TRAILING, self.glue)
        return weave(self.tokens(batch), [glue, inserted(self._structure(batch))])

    def end(self) -> str:
        return (
            self._open_root() + self._nesting.finish(self._event) + self.close_wrapper() + self.close_root()
        )

    # Tokens

    def text(self, column: Strings, name: str) -> Strings:
        return TEXT.write(column, self.report.escaped, name)

    def token_attributes(self, batch: Batch, names: list[str], prefix: str = "tok.") -> list[Strings]:
        keys = ("from" if name == "locator" else name.removeprefix(prefix) for name in names)
        return [
            col.join(f' {xml_name(key)}="', self.text(batch[name], name), '"')
            for key, name in zip(keys, names, strict=True)
        ]

    def extras(self, batch: Batch) -> tuple[list[Strings], list[Strings], list[Strings]]:
        """The attributes of each token and of its orth, and its last children."""
        names = [name for name in batch.filled_columns() if name not in ("form", *PARTS)]
        orth = [name for name in names if name.startswith("orth.") and name != "orth."]
        kept = ["markup"] * ("markup" in names and self.native)
        own = [name for name in names if name not in orth + kept]
        return (
            self.token_attributes(batch, own),
            self.token_attributes(batch, orth, "orth."),
            [batch[name] for name in kept],
        )

    def element(self, name: str, values: Strings) -> Strings:
        return col.join(f"<{name}>", values, f"</{name}>")

    def fields(self, readings: Readings) -> Strings:
        parts = [
            (element, part)
            for element, part in FIELDS.items()
            if part == "tag" or col.filled(getattr(readings, part))
        ]
        return col.join(
            *(self.element(element, self.text(getattr(readings, part), part)) for element, part in parts),
            missing="",
        )

    def readings(self, batch: Batch) -> Strings:
        readings = batch.all_readings()
        fields = self.fields(readings)
        chosen = np.flatnonzero(readings.chosen & (col.lengths(fields) > 0))
        listed = np.flatnonzero(readings.listed)
        groups = [
            col.join_groups(
                self.wrap(name, self.respelt(col.take(readings.attributes, rows)), col.take(fields, rows)),
                readings.at[rows],
                len(batch),
            )
            for name, rows in (("disamb", chosen), ("lex", listed))
            if len(rows) or name == "disamb"
        ]
        return col.join(*groups, missing="") if len(groups) > 1 else groups[0]

    def wrap(self, name: str, own: Strings, fields: Strings) -> Strings:
        return col.join(f"<{name}", own, ">", fields, f"</{name}>")

    def tokens(self, batch: Batch) -> Strings:
        own, orth, children = self.extras(batch)
        form = self.text(batch["form"], "form")
        return col.join(
            "<tok",
            *own,
            "><orth",
            *orth,
            ">",
            form,
            "</orth>",
            self.readings(batch),
            *children,
            "</tok>\n",
            missing="",
        )

    # Structure

    def spell(self, pairs: Pairs) -> str:
        return spelt_attributes(pairs, self.report.dropped)

    def respelt(self, texts: Strings) -> Strings:
        """The model's attributes, with names and characters that XML accepts."""
        rows = np.flatnonzero(col.lengths(texts))
        return col.per_value(texts, lambda text: self.spell(attributes.parse(text)), rows)

    def _structure(self, batch: Batch) -> Iterator[tuple[Event, str]]:
        for event in self._nesting(self.admitted(events(batch))):
            opening = self._opening
            if (
                opening is not None
                and event.kind == MARKUP
                and event.name in ("root", "chunkList", "header")
                and event.name not in opening
            ):
                opening[event.name] = event.text
            elif (
                opening is not None
                and event.kind in (START, OPEN, EMPTY, MARKUP)
                and event.name != "declaration"
            ):
                yield event, self._open_root() + self._event(event)
            else:
                yield event, self._event(event)

    def admitted(self, sequence: Iterator[Event]) -> Iterator[Event]:
        return sequence

    def begin(self, filled: list[str]) -> str:
        return self.prolog

    def _open_root(self) -> str:
        known, self._opening = self._opening, None
        return "" if known is None else self.open_root(known)

    def open_root(self, known: dict[str, str]) -> str:
        own = self.root_tag(known.get("root", ""), self.root_attributes)
        header = self.verbatim(known["header"]) if "header" in known else ""
        inner = (
            f"<{self.chunk_list}{self.spell(attributes.parse(known.get('chunkList', '')))}>\n"
            if self.chunk_list
            else ""
        )
        return f"<{self.root}{own}>\n{header}{inner}"

    def root_tag(self, text: str, usual: dict[str, str]) -> str:
        """The root's attributes. Only here do namespace declarations stay what they are."""
        values = usual | dict(attributes.parse(text))
        declared = {name: uri for name, uri in values.items() if _NAMESPACE.fullmatch(f"{name} {uri}")}
        self._declared = attributes.spell(declared.items())
        prefixes = "|".join(re.escape(name.partition(":")[2]) for name in declared if ":" in name) or "(?!)"
        bound = {name: values[name] for name in values if re.fullmatch(f"(?:{prefixes}):[A-Za-z]+", name)}
        others = [pair for pair in values.items() if pair[0] not in declared | bound]
        return (
            self._declared + "".join(f' {n}="{TEXT.spell(v)}"' for n, v in bound.items()) + self.spell(others)
        )

    def close_root(self) -> str:
        return "".join(f"</{name}>\n" for name in (self.chunk_list, self.root) if name)

    def verbatim(self, text: str) -> str:
        sound = well_formed(text, self._declared)
        self.report.dropped["markup"] += not sound
        return text + "\n" if sound else ""

    def open_wrapper(self) -> str:
        """Only chunks may stand in the list."""
        needed = bool(self.chunk_list) and not self._end_tags and not self._wrapped
        self._wrapped |= needed
        return f"<chunk{attributes.spell([WRAPPER])}>\n" * needed

    def close_wrapper(self) -> str:
        needed = self._wrapped and not self._end_tags
        self._wrapped &= not needed
        return "</chunk>\n" * needed

    def region(self, event: Event, pairs: Pairs) -> tuple[str, Pairs]:
        """The element and attributes for a region."""
        name, between = event.name, event.slot == BETWEEN
        if name == PARAGRAPH and between:
            return self.paragraph, pairs
        if (name == INNER_SENTENCE and not between and self.dialect.xml) or (
            name == SENTENCE and event.kind == EMPTY
        ):
            return self.sentence, pairs
        if name == "chunk" and between and self.chunk_list:
            return name, pairs
        if (
            between
            and self.chunk_list
            and name not in (SENTENCE, WRAPPER[1])
            and event.kind == OPEN
            and "type" not in dict(pairs)
        ):
            return "chunk", [("type", name), *pairs]
        return xml_name(name if name != SENTENCE else INNER_SENTENCE, name.lower() in ELEMENTS), pairs

    def start_tag(self, event: Event, element: str, pairs: Pairs) -> str:
        before = self.close_wrapper() if element == "chunk" else self.open_wrapper()
        if event.kind != EMPTY:
            self._end_tags.append(f"</{element}>\n")
        return f"{before}<{element}{self.spell(pairs) if pairs else ''}{'/' * (event.kind == EMPTY)}>\n"

    def start_sentence(self, event: Event, pairs: Pairs) -> str:
        return self.start_tag(event, self.sentence, pairs)

    def markup(self, event: Event) -> str:
        # These are of a second file, or of another format.
        if event.name in ("root", "chunkList", "teiRoot", "teiHeader", "apparatus"):
            self.report.dropped["markup"] += 1
            return ""
        return ("" if event.name == "declaration" else self.open_wrapper()) + self.verbatim(event.text)

    def _event(self, event: Event) -> str:
        kind = event.kind
        if kind in (END, CLOSE):
            return self._end_tags.pop()
        if kind == START:
            pairs, self._metadata = self._metadata, []
            return self.start_sentence(event, pairs)
        if kind == META:
            self._metadata.append((event.name, event.text))
            return ""
        if kind == COMMENT:
            return comment(event.text, self.report.dropped)
        if kind == MARKUP:
            return self.markup(event)
        return self.start_tag(event, *self.region(event, attributes.parse(event.text)))


class SgmlWriter(CesWriter):
    prolog, glue = "", "<ns>\n"

    def element(self, name: str, values: Strings) -> Strings:
        return col.join(f"<{name}>", values)

    def wrap(self, name: str, own: Strings, fields: Strings) -> Strings:
        return col.join(f"<{name}", own, ">", fields)


class FragmentWriter(CesWriter):
    prolog, chunk_list, sentence, paragraph, glue = "", "", "S", "PAR", "<NS>\n"

    def open_root(self, known: dict[str, str]) -> str:
        self.report.dropped["markup"] += len(known.keys() - {"header"})
        return self.verbatim(known["header"]) if "header" in known else ""

    def close_root(self) -> str:
        return ""

    def element(self, name: str, values: Strings) -> Strings:
        return super().element(name.upper(), values)

    def wrap(self, name: str, own: Strings, fields: Strings) -> Strings:
        return super().wrap(name.upper(), own, fields)

    def tokens(self, batch: Batch) -> Strings:
        own, orth, children = self.extras(batch)
        plain = batch.plain_readings(np.arange(len(batch)))
        readings = self.fields(plain)
        if len(batch.readings):
            readings = col.where(col.flagged(batch.readings.at, len(batch)), self.readings(batch), readings)
        form = self.text(batch["form"], "form")
        return col.join(
            "<TOK", *own, "><ORTH", *orth, ">", form, "</ORTH>", readings, *children, "</TOK>\n", missing=""
        )


class CesDocWriter(CesWriter):
    root, chunk_list, paragraph = "cesDoc", "", "p"
    root_attributes = {"xmlns:xlink": BOILERPLATE["xmlns:xlink"]}  # noqa: RUF012

    def tokens(self, batch: Batch) -> Strings:
        names = [name for name in batch.filled_columns() if name != "form"]
        word = self.text(batch["form"], "form")
        return col.join('<t word="', word, '"', *self.token_attributes(batch, names), "/>\n", missing="")
