"""Each document is a TEI element with its header. What TEI requires around sentences is added."""

from ...model import attributes
from ...model import columns as col
from ...model.batch import NO_SPACE, Batch
from ...model.columns import Strings
from ...model.marks import CLOSE, COMMENT, DOCUMENT, EMPTY, END, MARKUP, META, OPEN, SENTENCE, START, UNIT
from ...model.table import BETWEEN
from ...report import Report
from ..common.base import Format, WriteOptions, Writer
from ..common.entities import TEXT, is_name, xml_name
from ..common.regions import Event, Nesting, events, inserted
from ..common.structure import INNER_SENTENCE, Pairs
from ..common.weave import weave
from ..common.xml import DECLARATION, Ids, comment, spelt_attributes, well_formed
from .dialect import EMPTY_HEADER, NAMESPACE, UPOS_IN_MSD, Tei, are_marks, header_fields

_RESERVED = "w pc c s mw tei teicorpus bncdoc teiheader standoff flib fvlib text wtext stext".split()
_NO_PHRASES = ("", "div", "front", "back", "body")  # an s may not stand directly in these


class TeiWriter(Writer[Tei]):
    root, unit, namespace = "TEI", "w", f' xmlns="{NAMESPACE}"'

    def __init__(self, format: Format, options: WriteOptions, report: Report) -> None:
        super().__init__(format, options, report)
        self._nesting, self._ids = Nesting(report.dropped), Ids()
        self._metadata: Pairs = []
        self._kept: dict[str, str] = {}  # the root's attributes and the header, until their document opens
        self._open: list[tuple[str, bool]] = []  # elements, and whether each was added by us
        self._several: bool | None = None

    def begin(self, filled: list[str]) -> str:
        return DECLARATION

    def write(self, batch: Batch) -> Strings:
        return weave(
            self._tokens(batch),
            [inserted((event, self._event(event)) for event in self._nesting(events(batch)))],
        )

    def end(self) -> str:
        text = self._nesting.finish(self._event) + (self._document(None) if self._several is None else "")
        return text + self._close(0) + "</teiCorpus>\n" * bool(self._several)

    def _tokens(self, batch: Batch) -> Strings:
        dialect = self.dialect
        values = {
            name: TEXT.write(batch[name], self.report.escaped, name)
            for name in ("form", *batch.filled_columns())
        }
        form, glued = values.pop("form"), batch.space == NO_SPACE
        element = col.where(are_marks(batch["form"]), dialect.punctuation, "w")
        if "element" in values:
            element = col.where(col.among(own := values.pop("element"), ("w", "pc", "c", "mw")), own, element)
        element = col.where(col.lengths(batch["form"]) == 0, "w", element)
        if "upos" in values and dialect.name == "tei":
            upos, msd = col.join(UPOS_IN_MSD, values.pop("upos")), values.get("msd", batch["msd"])
            values["msd"] = col.otherwise(col.otherwise(col.join(upos, "|", msd), upos), msd)
        tag = dialect.tag or "pos"
        names = {"tag": tag, "lemma": dialect.lemma} | ({"coarse": "pos"} if tag != "pos" else {})
        parts = []
        for name, column in values.items():
            plain = name.removeprefix("w.") if self.options.source else name
            key = names.get(name) or xml_name(
                plain,
                plain in (*names.values(), "join", "c5") or (plain == "xml:id" and not self.options.source),
            )
            parts.append(col.join(f' {key}="{dialect.prefix * (name == "tag")}', column, '"'))
        if dialect.spacing == "inside":
            # The BNC never has a space at the end of a sentence, so its absence there says nothing.
            self.report.dropped["spacing"] += int(glued[batch.ends[batch.ends > 0] - 1].sum())
            return col.join(
                "<", element, *parts, ">", form, col.where(glued, "</", " </"), element, ">", missing=""
            )
        return col.join(
            "<",
            element,
            *parts,
            col.where(glued, ' join="right">', ">"),
            form,
            "</",
            element,
            ">\n",
            missing="",
        )

    def _spell(self, pairs: Pairs) -> str:
        spare = "id" if "n" in dict(pairs) else "n"
        named = [
            (key if key != "id" else "xml:id" if is_name(value) and self._ids.claim(value) else spare, value)
            for key, value in pairs
        ]
        return spelt_attributes(named, self.report.dropped) if pairs else ""

    def _push(self, name: str, text: str = "", added: bool = False) -> str:
        self._open.append((name, added))
        return f"<{name}{text}>\n"

    def _close(self, depth: int) -> str:
        closing, self._open = self._open[depth:], self._open[:depth]
        return "".join(f"</{name}>\n" for name, _ in reversed(closing))

    def _kept_root(self) -> tuple[str, str]:
        kept, self._kept = self._kept, {}
        pairs = attributes.parse(kept.get("teiRoot", ""))
        return self.namespace + self._spell(pairs), kept.get("teiHeader", EMPTY_HEADER)

    def text_element(self, values: dict[str, str], header: str) -> str:
        return "text"

    def _document(self, pairs: Pairs | None) -> str:
        """Open a root and its text. Without `pairs` they are added for words that are in no document."""
        text = self._close(0)
        if self._several is None:
            self._several = (
                self.dialect.several
                or self.options.several
                or (pairs is not None and not self.options.source)
            )
            text += f"<teiCorpus{self.namespace}>\n{EMPTY_HEADER}\n" * self._several
        (own, header), values = self._kept_root(), dict(pairs or ())
        name, ident = self.text_element(values, header), values.get("id", "")
        if is_name(ident) and self._ids.claim(ident):
            own += f' xml:id="{values.pop("id")}"'
            values |= {"id": values.pop("text_id")} if "text_id" in values else {}
        elif pairs is not None and not values:
            values = {"n": ""}  # a text with nothing on it is not read as a document
        text += self._push(self.root, own, pairs is None) + header + "\n"
        return text + self._push(name, self._spell(list(values.items())), True)

    def _room_for(self, name: str, between: bool) -> str:
        """Open or close the elements that we add, so that `name` may stand here."""
        text = "" if self._open else self._document(None)
        if between and self._open[-1] == ("ab", True) and name != SENTENCE:
            text += self._close(len(self._open) - 1)
        if name in ("front", "back") and self._open[-1] == ("body", True):
            text += self._close(len(self._open) - 1)
        if (
            self.dialect.name == "tei"
            and len(self._open) == 2
            and name not in ("front", "back", "body", "group")
        ):
            text += self._push("body", added=True)
        if name == SENTENCE and self._open[-1][0] in _NO_PHRASES:
            text += self._push("ab", added=True)
        return text

    def _event(self, event: Event) -> str:
        kind, name, between = event.kind, event.name, event.slot == BETWEEN
        if kind == META:
            self._metadata.append((name, event.text))
            return ""
        if kind in (END, CLOSE):
            return self._close(max(n for n, (_, added) in enumerate(self._open) if not added))
        if kind == COMMENT:
            return comment(event.text, self.report.dropped)
        free = all(added for _, added in self._open) and (self._several is None or self._several)
        if kind == MARKUP:
            return self._markup(event, free)
        if kind == START:
            pairs, self._metadata = self._metadata, []
            return self._room_for(SENTENCE, True) + self._push(SENTENCE, self._spell(pairs))
        pairs = attributes.parse(event.text)
        if (kind, name, between) == (OPEN, DOCUMENT, True):
            if free:
                return self._document(pairs)
            name, pairs = "div", [("type", DOCUMENT), *pairs]
        elif (kind, name) == (OPEN, UNIT) and not between:
            name = self.unit
            pairs = [(self.dialect.tag or "pos" if key == "tag" else key, value) for key, value in pairs]
        elif (name == INNER_SENTENCE and not between) or (kind, name) == (EMPTY, SENTENCE):
            name = SENTENCE
        else:
            name = xml_name(name, name.lower() in _RESERVED or (name.lower() in ("ab", "body") and not pairs))
        text, own = self._room_for(name, between), self._spell(pairs)
        return text + (f"<{name}{own}/>\n" if kind == EMPTY else self._push(name, own))

    def _markup(self, event: Event, free: bool) -> str:
        name, text = event.name, event.text
        sound = name == "teiRoot" or (
            name not in ("root", "chunkList", "header", "relations") and well_formed(text, "")
        )
        if not sound or (name in ("teiRoot", "teiHeader") and not free):
            self.report.dropped["markup"] += 1
            return ""
        if name == "declaration":
            return text + "\n"
        if name not in ("teiRoot", "teiHeader"):
            return self._room_for("", False) + text + "\n"
        opening = ""
        if (
            "teiHeader" in self._kept and self._several is None and self.dialect.several
        ):  # that was the corpus's own
            self._several, opening = True, "<teiCorpus{}>\n{}\n".format(*self._kept_root())
        self.report.dropped["markup"] += name in self._kept
        self._kept[name] = text
        return opening


class BncWriter(TeiWriter):
    root, unit, namespace = "bncDoc", "mw", ""

    def text_element(self, values: dict[str, str], header: str) -> str:
        for name, value in header_fields(header).items():
            if values.get(name) == value:
                del values[name]
        return "stext" if values.get("mode") == "spoken" and values.pop("mode") else "wtext"
