"""Which attribute holds the tag, and how a file shows where there is no space."""

import re
from dataclasses import dataclass

from ...errors import CorpusError
from ...model import attributes
from ...model import columns as col
from ...model.columns import Mask, Strings
from ..common.base import Dialect, Head, ReadOptions
from ..common.entities import TEXT, declared

NAMESPACE = "http://www.tei-c.org/ns/1.0"
EMPTY_HEADER = (
    "<teiHeader><fileDesc><titleStmt><title/></titleStmt><publicationStmt><p/></publicationStmt>"
    "<sourceDesc><p/></sourceDesc></fileDesc></teiHeader>"
)
UPOS_IN_MSD = "UPosTag="
_ROOT = re.compile(r"<(TEI|teiCorpus|bncDoc)[\s>.]")
_WORD = re.compile(r"<w(\s[^<>]*)?>[^<\t]*<")
_TAG_ATTRIBUTES = ("c5", "pos", "ana", "function", "type")
_BNC_FIELDS = {
    "title": r"<title\b[^>]*>([^<]+)",
    "author": r"<author\b[^>]*>([^<]+)",
    "date": r'<creation\b[^>]*date="([^"]+)',
    "genre": r"<classCode\b[^>]*>([^<]+)",
    "categories": r'<catRef\b[^>]*targets="([^"]+)',
}


@dataclass(frozen=True)
class Tei(Dialect):
    xml: bool = True
    entities: tuple[tuple[str, str], ...] = ()
    tag: str = "pos"
    prefix: str = ""  # before the tag, as in ana="#Ncmsn"
    lemma: str = "lemma"
    punctuation: str = "pc"
    spacing: str = "join"  # or inside the word, between the words, or unknown
    several: bool = False  # the root is a teiCorpus

    def retagged(self, text: str, old: str, new: str, token: int) -> tuple[int, int, str] | None:
        return (len(self.prefix) * text.startswith(self.prefix), len(text), TEXT.spell(new)) if text else None

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": "tei"}


BNC = Tei("bnc", tag="c5", lemma="hw", punctuation="c", spacing="inside")


def are_marks(forms: Strings) -> Mask:
    """Which tokens are written as punctuation unless they say otherwise."""
    return ~col.alphanumeric(forms)


def header_fields(header: str) -> dict[str, str]:
    found = ((name, re.search(pattern, header)) for name, pattern in _BNC_FIELDS.items())
    return {name: " ".join(attributes.unescape(match[1]).split()) for name, match in found if match}


def recognise(head: Head, options: ReadOptions) -> bool:
    tabular = re.search(r"^[^<\s][^<\n]*\t[^<\s][^<\n]*$", head.text[:20_000], re.MULTILINE)
    rooted = _ROOT.search(head.text) and ("<teiHeader" in head.text or "<w" in head.text)
    bare = "</w>" in head.text and _WORD.search(head.text) and "<orth" not in head.text.lower()
    return (
        head.sample[0].lstrip().startswith("<")
        and bool(rooted or bare)
        and not (tabular and "<teiHeader" not in head.text)
    )


def describe(head: Head, options: ReadOptions) -> Tei:
    text, root = head.text, _ROOT.search(head.text)
    body = text.rpartition("</teiHeader>")[2]
    words = [dict(attributes.parse(found[1] or "")) for found in _WORD.finditer(body[:30_000])]
    if (
        head.whole
        and not words
        and re.search(r">\s*[^<\s]", body)
        and not re.search(r"<(w|pc|c|mw)[\s>/]", body)
    ):
        raise CorpusError("this TEI has no w elements, so it has no tokens", f"{head.path}:1:1")
    xml = bool(root or text.lstrip().startswith("<?xml"))
    entities = declared(text[: root.start() if root else 0])
    opening = re.search(r"<(?:text|wtext|stext)(\s[^>]*)?>", text)
    named = bool((opening and opening[1]) or re.search(r"<(?:TEI|bncDoc)\s[^>]*xml:id", text))
    several = bool(root and root[1] == "teiCorpus")
    if "<bncDoc" in text or any("c5" in word for word in words):
        return Tei("bnc", xml, entities, "c5", "", "hw", "c", "inside", several, documents=named)
    counts = {name: sum(name in word for word in words) for name in _TAG_ATTRIBUTES}
    # With no word in sight, as after a long header, the reader tells from the first that it meets.
    tag = next(
        (name for name, count in counts.items() if 2 * count > max(counts.values())), "pos" if words else ""
    )
    prefix = prefix_of([word[tag] for word in words if tag in word]) if tag == "ana" else ""
    spacing = (
        "join" if " join=" in body else "between" if re.search(r"</w> <(w|name|hi)[\s>]", body) else "unknown"
    )
    punctuation = "c" if re.search(r"<c[\s>]", body) and not re.search(r"<pc[\s>]", body) else "pc"
    return Tei("tei", xml, entities, tag, prefix, "lemma", punctuation, spacing, several, documents=named)


def prefix_of(values: list[str]) -> str:
    return next(
        (prefix for prefix in ("#", "mte:") if values and all(v.startswith(prefix) for v in values)), ""
    )
