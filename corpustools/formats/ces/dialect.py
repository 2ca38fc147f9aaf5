"""The dialects of CES are told by their content: the same root is used for different things."""

import re
from dataclasses import dataclass

from ...errors import CorpusError
from ..common.base import Dialect, Head, ReadOptions
from ..common.entities import TEXT, declared

ROOTS = ("cesana", "chunklist", "cesdoc")
OPAQUE = ("cesheader", "relations")
FIELDS = {"base": "lemma", "msd": "msd", "ctag": "tag"}
TOKEN_PARTS = ("orth", "lex", "disamb", "prop", "ann", *FIELDS)
ELEMENTS = (*ROOTS, *OPAQUE, *TOKEN_PARTS, "tok", "t", "ns", "s", "sentence", "par", "p", "chunk")
WRAPPER = ("type", "body")  # a chunk that is there only because sentences need one
BOILERPLATE = {"xmlns:xlink": "http://www.w3.org/1999/xlink", "version": "1.0", "type": "lex disamb"}

_ROOT = re.compile(r"<(?:cesAna|chunkList|cesDoc)[\s/>]", re.IGNORECASE)
_TOKEN = re.compile(r"<tok(?:\s[^>]*)?>\s*<(?:orth|lex|disamb)[\s/>]", re.IGNORECASE)
_DOCUMENT = re.compile(r"""<(?:chunk\s[^>]*type=["']?(?:text|doc)\b|(?:text|doc)[\s>])""", re.IGNORECASE)


@dataclass(frozen=True)
class Ces(Dialect):
    xml: bool = True
    entities: tuple[tuple[str, str], ...] = ()

    def retagged(self, text: str, old: str, new: str, token: int) -> tuple[int, int, str] | None:
        return (0, len(text), TEXT.spell(new)) if text else None  # the old one may be spelt in many ways

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": "ces"}


def recognise(head: Head, options: ReadOptions) -> bool:
    if not head.sample[0].lstrip().startswith("<"):
        return False
    root = _ROOT.search(head.text)
    return bool(
        _TOKEN.search(head.text) or (root and not re.search(r"^[^<\s].*\t|>\t\S", head.text, re.MULTILINE))
    )


def describe(head: Head, options: ReadOptions) -> Ces:
    text = head.text
    token = re.search(r"<(?:tok|t)[\s/>]", text, re.IGNORECASE)
    if not token and "<struct" in text:
        raise CorpusError(
            "this XCES file has only offsets into another text, and no words", f"{head.path}:1:1"
        )
    before, xml = text[: token.start() if token else None], text.lstrip().startswith("<?xml")
    if re.search(r"<t\s[^>]*word\s*=", text) or (not token and "<cesDoc" in text):
        name = "cesdoc"
    elif "<sentence" in text or "ccl.dtd" in before:
        name = "ccl"
    elif re.search(r"""<chunk\s[^>]*type=["']s["']|<lex\s[^>]*disamb=|xcesAnaIPI""", text):
        name = "xces"
    else:
        name = "ces" if xml else "ces-sgml" if _ROOT.search(before) else "ces-fragments"
    return Ces(name, xml, declared(before), documents=bool(_DOCUMENT.search(before)))
