"""XCES and CCL. What their DTDs do not allow is dropped and counted, unless the input had it too."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...model import attributes
from ...model import columns as col
from ...model.batch import Batch
from ...model.columns import Strings
from ...model.layers import region_layer
from ...model.marks import CLOSE, EMPTY, OPEN, SENTENCE, START
from ...model.readings import PARTS
from ...model.table import BETWEEN
from ...report import Report
from ..common.base import Format, WriteOptions
from ..common.entities import TEXT, is_name
from ..common.regions import DEEPEST, Event
from ..common.structure import Pairs
from ..common.xml import DECLARATION, Ids
from .dialect import WRAPPER
from .writer import CesWriter


class XcesWriter(CesWriter):
    """Every chunk, token and reading starts a line, as NLTK's reader needs."""

    prolog = DECLARATION + '<!DOCTYPE cesAna SYSTEM "xcesAnaIPI.dtd">\n'
    allowed: tuple[str, ...] = ("type", "id", "n", "lang", "wsd", "xml:lang", "xml:base", "xlink:href")

    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self._ids = Ids()
        self._hidden: dict[str, int] = {}  # dropped regions that are still open
        self._has_chunks = False

    def keeps(self, column: str) -> bool:
        return self.native or super().keeps(column)

    @property
    def one_tag(self) -> bool:
        return not self.native and super().one_tag

    def readings(self, batch: Batch) -> Strings:
        readings = batch.all_readings()
        lemma, msd, tag = (self.text(getattr(readings, part), part) for part in PARTS)
        known = col.present(lemma) | col.present(tag)
        own = self.respelt(readings.attributes)
        if not self.native:
            self.report.dropped["msd"] += col.filled(batch.readings.msd)
            self.report.dropped["attributes"] += int((col.lengths(own) > 0).sum())
            own = msd = col.repeat("", len(readings))
        else:
            msd = self.element("msd", msd)
        start = col.where(readings.chosen & known, '<lex disamb="1"', "<lex")
        lines = col.join(
            start, own, "><base>", lemma, "</base>", msd, "<ctag>", tag, "</ctag></lex>\n", missing=""
        )
        return col.join_groups(lines, readings.at, len(batch)) if len(lines) > len(batch) else lines

    def tokens(self, batch: Batch) -> Strings:
        own, orth, children = self.extras(batch)
        form = self.text(batch["form"], "form")
        return col.join(
            "<tok",
            *own,
            ">\n<orth",
            *orth,
            ">",
            form,
            "</orth>\n",
            self.readings(batch),
            *children,
            "</tok>\n",
            missing="",
        )

    def admitted(self, sequence: Iterator[Event]) -> Iterator[Event]:
        """A sentence holds only tokens."""
        for event in sequence:
            kind, name = event.kind, event.name
            if kind == CLOSE and self._hidden.get(name):
                self._hidden[name] -= 1
            elif (
                kind in (OPEN, EMPTY)
                and not self.native
                and (event.slot != BETWEEN or (kind, name) == (OPEN, SENTENCE))
            ):
                self._hidden[name] = self._hidden.get(name, 0) + (kind == OPEN)
                self.report.dropped[region_layer(name)] += 1
            else:
                yield event

    def valid(self, pairs: Pairs, allowed: tuple[str, ...] = ()) -> Pairs:
        values = dict(pairs)
        if "id" in values and not ((self.native or is_name(values["id"])) and self._ids.claim(values["id"])):
            pairs = [
                ("n" if name == "id" else name, value)
                for name, value in pairs
                if name != "id" or "n" not in values
            ]
            self.report.dropped["ids"] += "n" in values
        kept = [
            pair for pair in pairs if pair[0] in (allowed or self.allowed) or (self.native and pair[0] != "n")
        ]
        self.report.dropped["attributes"] += len(pairs) - len(kept)
        return kept

    def chunk(self, name: str, pairs: Pairs) -> Pairs:
        self._has_chunks = True
        if name == "chunk" and dict(pairs).get("type") != SENTENCE:
            return self.valid(pairs)
        self.report.dropped["attributes"] += "type" in dict(pairs)
        return [("type", name), *self.valid([pair for pair in pairs if pair[0] != "type"])]

    def region(self, event: Event, pairs: Pairs) -> tuple[str, Pairs]:
        return (
            ("chunk", self.chunk(event.name, pairs))
            if event.slot == BETWEEN
            else super().region(event, pairs)
        )

    def start_sentence(self, event: Event, pairs: Pairs) -> str:
        return self.start_tag(event, "chunk", self.chunk(SENTENCE, pairs))

    def open_root(self, known: dict[str, str]) -> str:
        self.report.dropped["markup"] += 0 if self.native else len(known)
        return super().open_root(known if self.native else {})

    def open_wrapper(self) -> str:
        return ""

    def close_root(self) -> str:
        return f"<chunk{attributes.spell([WRAPPER])}/>\n" * (not self._has_chunks) + super().close_root()

    def markup(self, event: Event) -> str:
        self.report.dropped["markup"] += not self.native
        return super().markup(event) if self.native else ""


@dataclass(eq=False)
class _Region:
    start: Event
    written: bool = False


class CclWriter(XcesWriter):
    """There is one level of chunks: a sentence goes in the innermost region around it."""

    prolog = DECLARATION + '<!DOCTYPE chunkList SYSTEM "ccl.dtd">\n'
    allowed = ("type", "id")

    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self._around: list[_Region] = []
        self._current: _Region | None = None
        self._relations = ""

    def extras(self, batch: Batch) -> tuple[list[Strings], list[Strings], list[Strings]]:
        names = [
            name
            for name in batch.filled_columns()
            if name not in ("form", "lemma", "tag", *["msd"] * self.native)
        ]
        children = []
        for name in sorted(names, key=lambda name: not name.startswith("ann.")):
            value = self.text(batch[name], name)
            if not name.startswith("ann."):
                children.append(
                    col.join(f'<prop key="{TEXT.spell(name.removeprefix("prop."))}">', value, "</prop>\n")
                )
            elif not name.endswith(".head"):
                head = col.where(col.present(batch[f"{name}.head"]), ' head="1">', ">")
                children.append(col.join(f'<ann chan="{TEXT.spell(name[4:])}"', head, value, "</ann>\n"))
        return [], [], children

    def admitted(self, sequence: Iterator[Event]) -> Iterator[Event]:
        for event in super().admitted(sequence):
            if event.kind == OPEN and event.slot == BETWEEN:
                self.report.dropped[region_layer(event.name)] += 1  # until a sentence is put in it
                self._around = [*self._around[-DEEPEST:], _Region(event._replace(at=0))]
            elif event.kind == CLOSE and (found := [r for r in self._around if r.start.name == event.name]):
                self._around = [region for region in self._around if region is not found[-1]]
            elif event.kind == EMPTY and not self.native:
                self.report.dropped[region_layer(event.name)] += 1
            else:
                if event.kind == START:
                    yield from self._enter(event)
                yield event

    def _enter(self, start: Event) -> Iterator[Event]:
        wanted = self._around[-1] if self._around else None
        if wanted is not self._current:
            if self._current:
                yield self._current.start._replace(at=start.at, kind=CLOSE, text="")
            if wanted:
                self.report.dropped[region_layer(wanted.start.name)] -= not wanted.written
                wanted.written = True
                yield wanted.start._replace(at=start.at)
            self._current = wanted

    def region(self, event: Event, pairs: Pairs) -> tuple[str, Pairs]:
        return (
            ("sentence", self.valid(pairs, ("id",)))
            if event.name == SENTENCE
            else super().region(event, pairs)
        )

    def start_sentence(self, event: Event, pairs: Pairs) -> str:
        return self.start_tag(event, "sentence", self.valid(pairs, ("id",)))

    def open_root(self, known: dict[str, str]) -> str:
        own = known.pop("chunkList", "") if self.native else ""
        self.report.dropped["markup"] += len(known)
        return f"<chunkList{self.root_tag(own, {})}>\n"

    def open_wrapper(self) -> str:
        return CesWriter.open_wrapper(self)

    def close_root(self) -> str:
        return self._relations + "</chunkList>\n"

    def markup(self, event: Event) -> str:
        if event.name == "relations" and not self._relations:
            self._relations = self.verbatim(event.text)
            return ""
        return super().markup(event)
