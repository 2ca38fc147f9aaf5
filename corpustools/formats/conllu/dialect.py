"""Which columns a CoNLL file has, and how values are spelt in each."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...errors import CorpusError
from ...model import columns as col
from ...model.columns import Mask, Strings
from ..common.base import Dialect, Head, ReadOptions
from ..common.spelling import BLANKS, CONTROLS, WIDE_SPACES, Spelling

CONLL_U = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
CONLL_X = ("ID", "FORM", "LEMMA", "CPOSTAG", "XPOS", "FEATS", "HEAD", "DEPREL", "PHEAD", "PDEPREL")
OUR_PREFIX = "CT:"
GLUED = "SpaceAfter=No"

_NAMES = {"XPOS": "tag", "FEATS": "msd"} | {h: h.lower() for h in {*CONLL_U, *CONLL_X} - {"XPOS", "FEATS"}}
_DECLARATION = re.compile(r"#\s*global\.columns\s*=(.*)")
_ROW = re.compile(r"\d+(?:[-.]\d+)?(?:\t[^\t]*){9}\s*")
_SPACED_ROW = re.compile(r"1(?:-\d+)? +(?:\S+ +){8}\S+\s*")
_UPOS = re.compile(r"_|ADJ|AD[PV]|AUX|[CS]?CONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SYM|VERB|X")

_TEXT = Spelling(CONTROLS, r"^\s|\s\Z|(?<=\s)\s", " " + WIDE_SPACES)
_SYMBOL = Spelling(BLANKS)
_TAG = Spelling(BLANKS, reserved=["_"])
MISC_VALUE = Spelling(CONTROLS + "|", r"^\s|\s\Z|(?<=\s)\s", " " + WIDE_SPACES)


def says_glued(misc: Strings) -> Mask:
    found = col.equal(misc, GLUED)
    longer = np.flatnonzero(col.lengths(misc) > len(GLUED))
    if len(longer):
        items, bounds = col.split(col.take(misc, longer).packed, "|")
        found[longer[np.searchsorted(bounds, col.rows_equal(items, GLUED), "right") - 1]] = True
    return found


def spelling(name: str) -> Spelling:
    if name == "tag":
        return _TAG
    return _SYMBOL if name in ("upos", "msd", "head", "deprel", "deps", "cpostag") else _TEXT


@dataclass(frozen=True)
class Conll(Dialect):
    headings: tuple[str, ...] = CONLL_U

    @cached_property
    def columns(self) -> tuple[str, ...]:
        ours = {h: h.removeprefix(OUR_PREFIX).lower() for h in self.headings if h.startswith(OUR_PREFIX)}
        return tuple("" if h == "ID" else ours.get(h) or _NAMES.get(h, h) for h in self.headings)

    def spelt_tag(self, tag: str) -> str:
        return _TAG.spell(tag)

    @property
    def possible_columns(self) -> Collection[str]:
        return [name for name in self.columns if name]

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": "conllu"}


def _rows(head: Head) -> list[str]:
    return [line for line in head.lines[:300] if line.strip() and not line.startswith("#")]


def recognise(head: Head, options: ReadOptions) -> bool:
    if options.columns:
        return False
    if _DECLARATION.match(head.sample[0]):
        return True
    if head.sample[0][:1] not in "#0123456789":
        return head.ending == ".conllu" and any(map(_ROW.fullmatch, head.sample))
    rows = _rows(head)
    if head.ending == ".conllu" or any(
        line.startswith(("# sent_id", "# text =", "# newdoc")) for line in head.sample
    ):
        return not rows or any(row[0].isdigit() for row in rows)
    starts = bool(rows) and re.match(r"(?:1|1-\d+|0\.1)\s", rows[0]) is not None
    return starts and (any(map(_ROW.fullmatch, rows[:5])) or _SPACED_ROW.fullmatch(rows[0]) is not None)


def describe(head: Head, options: ReadOptions) -> Conll:
    if options.columns:
        message = "CoNLL-U has fixed columns; to name your own, read it with -f vertical"
        raise CorpusError(message, head.path)
    before = head.text.partition("\n1")[0]
    documents = bool(re.search(r"^#\s*newdoc", before, re.MULTILINE))
    declared = _DECLARATION.match(head.sample[0]) if head.sample else None
    if declared and (headings := tuple(declared[1].split())) != CONLL_U:
        line = head.lines.index(head.sample[0])
        if "FORM" not in headings or len(set(headings)) < len(headings):
            message = "global.columns must name FORM, and each column once"
            raise CorpusError(message, f"{head.path}:{line + 1}:1")
        return Conll("conllup", headings, skip=head.bytes_through(line), documents=documents)
    rows = [row.split("\t") for row in _rows(head) if _ROW.fullmatch(row)]
    newer = head.ending == ".conllu" or "\n#" in f"\n{before}" or not all(row[0].isdigit() for row in rows)
    newer = newer or any(not row[9].strip().isidentifier() for row in rows)
    older = sum(not _UPOS.fullmatch(row[3]) for row in rows) * 2 > len(rows) or any(
        row[8].isdigit() for row in rows
    )
    if options.format == "conllx" or (not newer and (older or head.ending == ".conllx")):
        return Conll("conllx", CONLL_X)
    return Conll("conllu", documents=documents)
