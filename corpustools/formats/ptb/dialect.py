"""Telling Penn from Penn historical, and how the leaves of each are spelt."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from ...errors import CorpusError
from ...model import columns as col
from ...model.columns import Ints, Strings
from ..common.base import Dialect, Head, ReadOptions
from ..common.spelling import BLANKS, WIDE_SPACES, Spelling

EMPTY_TAG, NO_TAG, DASH = "-NONE-", "_", "<dash/>"
HISTORICAL_NONWORDS = ("ID", "CODE")
HISTORICAL_TRACE = r"\*(?:[A-Za-z?]+\*)?(?:-\w+)*"
COMMENT = re.compile(rb"^(?:\*x\*|\*[ x*]*$|# [^)\n]|//[ /]).*|^/[*~](?s:.*?)[*~]/", re.MULTILINE)

_BRACKETS = {"(": "-LRB-", ")": "-RRB-", "{": "-LCB-", "}": "-RCB-"}
_UNDONE = {escape: bracket for bracket, escape in _BRACKETS.items()} | {
    "-LSB-": "[",
    "-RSB-": "]",
    "\\/": "/",
    "\\*": "*",
}
_ESCAPE = re.compile("|".join(map(re.escape, _UNDONE)))
_LOOKS_ESCAPED = r"-(?=[LR][RCS]B[-(){}])|\\(?=[/*])"
_LEAF = re.compile(r"\(\s*([^\s()]+)\s+([^\s()]+)\s*\)")
_VERSION = re.compile(r"\s*\(\s*\(VERSION\s+\(FORMAT\s+(dash|old-style)\)\s*\)\s*\)")

TAGS = Spelling(BLANKS + "()", reserved=[NO_TAG, EMPTY_TAG])
HISTORICAL_TAGS = Spelling(BLANKS + "()", reserved=[NO_TAG, EMPTY_TAG, *HISTORICAL_NONWORDS])
WORDS = Spelling(BLANKS, _LOOKS_ESCAPED, "\\", _BRACKETS, clues=["-L", "-R"])
HISTORICAL_WORDS = Spelling(BLANKS + "()", r"^\*", "*", reserved=["0"])
DASHED_WORDS = Spelling(BLANKS + "()", r"^\*|<(?=dash/>)", "*<", {"-": DASH}, reserved=["0"])


@dataclass(frozen=True)
class Brackets(Dialect):
    lemmas: bool = False  # leaves are form-lemma
    indent: int = 0  # of the bracket that opens a tree
    indented: bool = True  # no other line starts there
    versioned: bool = field(default=False, compare=False)

    def spelt_tag(self, tag: str) -> str:
        return self.tags.spell(tag)

    @property
    def possible_columns(self) -> Collection[str]:
        return ("form", "tag", "lemma") if self.lemmas else ("form", "tag")

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": self.name, "--columns": "form,lemma" if self.lemmas else "form"}

    @property
    def words(self) -> Spelling:
        return WORDS if self.name == "ptb" else DASHED_WORDS if self.lemmas else HISTORICAL_WORDS

    @property
    def tags(self) -> Spelling:
        return TAGS if self.name == "ptb" else HISTORICAL_TAGS

    def unusual(self, leaves: Strings) -> Ints:
        """The leaves that may be more than their form as it stands."""
        if self.name == "psd":
            return col.rows_with(leaves, "-\\{}&<*0" + WIDE_SPACES)
        return WORDS.suspects(leaves)

    def read_leaf(self, leaf: str) -> tuple[str, str | None, int]:
        """Form, lemma, and how many bytes spell the form."""
        form, lemma = leaf, None
        if self.name == "ptb":
            return WORDS.restore(_ESCAPE.sub(lambda found: _UNDONE[found[0]], leaf)), None, len(leaf.encode())
        if self.lemmas and 0 < (dash := leaf.find("-", 1)) < len(leaf) - 1:
            form, lemma = leaf[:dash], self.words.restore(leaf[dash + 1 :].replace(DASH, "-"))
        return self.words.restore(form.replace(DASH, "-") if self.lemmas else form), lemma, len(form.encode())

    def write_leaf(self, form: str, lemma: str | None) -> str:
        return "-".join(self.words.spell(part) for part in (form, lemma) if part is not None)


def _trees(head: Head) -> str:
    return COMMENT.sub(b"", head.data).decode(errors="replace")


def recognise(head: Head, options: ReadOptions) -> bool:
    if not head.sample[0].lstrip().startswith(tuple("(*#/")):
        return False
    text = _trees(head).lstrip()
    tabular = all(re.match(r"[^\t ]+\t", line) and not _LEAF.search(line) for line in head.sample)
    return (
        text.startswith("(")
        and not tabular
        and bool(_LEAF.search(text) or head.ending in (".mrg", ".ptb", ".psd"))
    )


def describe(head: Head, options: ReadOptions) -> Brackets:
    if options.columns not in (None, ("form",), ("form", "lemma")):
        raise CorpusError("for the leaves of trees, --columns takes form or form,lemma", head.path)
    text, version = _trees(head), _VERSION.match(head.text)
    historical = bool(
        version
        or options.format == "psd"
        or options.columns == ("form", "lemma")
        or head.ending == ".psd"
        or (re.search(r"\(ID [^\s()]+\)\s*\)\s*(?:\n\(|\Z)", text) and "(IP" in text)
    )
    lemmas = False
    if options.columns or version:
        lemmas = "lemma" in options.columns if options.columns else bool(version and version[1] == "dash")
    elif historical:
        words = [
            w for tag, w in _LEAF.findall(text[:20000]) if tag not in HISTORICAL_NONWORDS and w[0] not in "*0"
        ]
        lemmas = sum("-" in word[1:-1] for word in words) > 0.7 * len(words)
    indent = len(text[: text.find("(")].rpartition("\n")[2]) if "(" in text else 0
    # Where other lines start at the margin too, some of them close more brackets than they open.
    stretches = text.split("\n" + " " * indent + "(")[1:-1]
    unbalanced = sum(stretch.count("(") + 1 != stretch.count(")") for stretch in stretches)
    return Brackets(
        "psd" if historical else "ptb",
        lemmas,
        indent,
        unbalanced * 2 <= len(stretches) or len(stretches) < 4,
        bool(version),
        skip=version.end() if version else 0,
    )
