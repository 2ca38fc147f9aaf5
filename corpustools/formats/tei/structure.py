"""What the elements around TEI tokens stand for."""

from ...model import attributes
from ...model.marks import BREAK, DOCUMENT, MARKUP, UNIT, Mark
from ..common.entities import plain_name
from ..common.structure import SILENT, Pairs, Structure
from .dialect import EMPTY_HEADER, NAMESPACE, Tei, header_fields


class TeiStructure(Structure):
    """A `text` is a document, and takes the id of its root and in the BNC the fields of its header."""

    roots, opaque = ("tei", "tei.2", "teicorpus", "bncdoc"), ("teiheader", "standoff", "flib", "fvlib")
    dividers = ("s", "p", "div", "u", "ab", "head", "text", "wtext", "stext")

    def __init__(self, dialect: Tei) -> None:
        super().__init__()
        self.dialect, self._inherited = dialect, dict[str, str]()
        self.ranges: dict[int, Pairs] = {}  # by offset: the w elements that hold syntactic words

    def kept(self, offset: int, text: str) -> Mark:
        is_header = text[1:10].lower() == "teiheader"
        if text == EMPTY_HEADER:
            return Mark(offset, BREAK)
        self._inherited |= header_fields(text) if is_header and self.dialect.name == "bnc" else {}
        return Mark(offset, MARKUP, "teiHeader" if is_header else "apparatus", text)

    def region(self, start: int, written: str, pairs: Pairs) -> tuple[str, Pairs]:
        name, values = written.lower(), {"id" if key == "xml:id" else key: value for key, value in pairs}
        if name in self.roots:
            values = {key: value for key, value in values.items() if value != NAMESPACE}
            self._inherited = {"id": values.pop("id")} if "id" in values and name != "teicorpus" else {}
            self._marks += [Mark(start, MARKUP, "teiRoot", attributes.spell(values.items()))] * bool(values)
            return SILENT, []
        if name in ("text", "wtext", "stext"):
            inherited, self._inherited = self._inherited, {}
            values |= {"mode": "spoken"} if name == "stext" else {}
            values |= {"text_id": values["id"]} if "id" in values and "id" in inherited else {}
            values = {"id": ""} | inherited | values | ({"id": inherited["id"]} if "id" in inherited else {})
            told = [(key, value) for key, value in values.items() if value or key not in ("id", "n")]
            return DOCUMENT if told or pairs else SILENT, told
        if name == "div" and values.get("type") == DOCUMENT:
            return DOCUMENT, [pair for pair in values.items() if pair[0] != "type"]
        if name in ("body", "ab") and not values:
            return SILENT, []
        if name in ("w", "mw"):
            if start in self.ranges:
                return "mwt", [*self.ranges.pop(start), *values.items()]
            return UNIT, [("tag" if key == self.dialect.tag else key, value) for key, value in values.items()]
        return plain_name(written), list(values.items())
