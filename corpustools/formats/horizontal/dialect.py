"""Telling the separator, and what ends a sentence."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from ...errors import CorpusError
from ..common.base import Dialect, Head, ReadOptions
from ..common.punctuation import CLOSING_FORMS, FINAL_FORMS, FINAL_TAGS
from ..common.spelling import BLANKS, BOM, Spelling

RULE = re.compile(r"={3,}")
ELEMENT = re.compile(r"<(/?)([A-Za-z][\w-]*)>")
_PENN = re.compile(rb"^(?:={3,}\s*$|\[ )| \[ \S+ (?:\S+ )*?\](?:\s|$)", re.MULTILINE)
_ESCAPED_SLASH = re.compile(rb"\w\\/\w\S*/")
_BLANK_LINE = re.compile(rb"\n[ \t\r]*\n\s*\S")
NO_REFERENCE = "A00 0"  # for lines of text that never had one
LOB_REFERENCE = re.compile(rb"^[A-Z]\d\d +\d+(?=[ \r\n])", re.MULTILINE)
_WIDEST_PAGE = 132


@dataclass(frozen=True)
class Horizontal(Dialect):
    separator: str = "/"
    sentences: str = "line"  # or blank, punctuation, penn, markup
    paragraphs: bool = False
    penn_escapes: bool = False

    def spelt_tag(self, tag: str) -> str:
        return spellings(self.separator)[1].spell(tag)

    @property
    def possible_columns(self) -> Collection[str]:
        return ("form", "tag")

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": self.name, "--separator": self.separator, "--sentences": self.sentences}


LOB = Horizontal("lob", "_", "markup")


@cache
def spellings(separator: str, slash: bool = False) -> tuple[Spelling, Spelling]:
    """For forms and for tags. A tag may not end like the element in `</s>`."""
    form = Spelling(BLANKS, rf"\\(?=[/*])|^{BOM}", "\\" + BOM, {"/": r"\/"} if slash else None)
    return form, Spelling(BLANKS + separator, r">\Z", ">")


def _items(head: Head) -> list[bytes]:
    items = head.data.lstrip()[:1500].split()
    return [
        item
        for item in items[: -1 if len(head.data) > 1500 and len(items) > 1 else None]
        if item[0] not in b"[]=<" or _is_word(item)
    ]


def _is_word(item: bytes) -> bool:
    text = item.decode(errors="replace")
    return len(text) > 1 and not RULE.fullmatch(text) and not ELEMENT.fullmatch(text)


def _share(items: list[bytes], separator: str) -> float:
    mark = separator.encode()
    return sum([item.rfind(mark) > 0 for item in items]) / len(items) if items else 0


def _separator(items: list[bytes], options: ReadOptions) -> tuple[str, float]:
    first = options.separator or "/"
    share = _share(items, first)
    if options.separator or share == 1:
        return first, share
    return max((first, share), ("_", _share(items, "_")), key=lambda candidate: candidate[1])


def _is_lob(head: Head) -> bool:
    return b"_" in head.data and all(LOB_REFERENCE.match(line.encode() + b"\n") for line in head.sample[:10])


def recognise(head: Head, options: ReadOptions) -> bool:
    if _is_lob(head) and not options.columns:
        return True
    items = _items(head)
    if options.columns or not items or (options.separator or "/").isspace():
        return False
    share = _separator(items, options)[1]
    if share < 1 and (items[0].startswith(b"(") and b")" in items[-1] + b"".join(items[:40])):
        return share > 0.8
    if b"\t" in head.data[:1500] and sum("\t" in line.strip() for line in head.sample) * 2 > len(head.sample):
        return share == 1 and any(" " in line.strip() or line.count("\t") > 3 for line in head.sample)
    return share > 0.6


def advice(head: Head) -> str | None:
    found = next((mark for mark in "#|\\^~@" if _share(_items(head), mark) > 0.9), None)
    return found and f"if {found!r} parts words from tags, pass --separator '{found}'"


def describe(head: Head, options: ReadOptions) -> Horizontal:
    if options.format == "lob" or _is_lob(head):
        return LOB
    items = _items(head)
    separator, share = _separator(items, options)
    check_separator(separator)
    if items and share < 0.3:
        message = (
            f"few words have a {separator!r} before a tag; {advice(head) or 'name another with --separator'}"
        )
        raise CorpusError(message, f"{head.path}:1:1")
    data = head.data
    penn = options.format == "pos" or bool((b"[ " in data or b"===" in data) and _PENN.search(data))
    escapes = penn or head.ending == ".pos" or bool(b"\\" in data and _ESCAPED_SLASH.search(data))
    marked = "markup" if b"<s>" in data and b"<s>" in data.split() else None
    sentences = options.sentences or ("penn" if penn else marked or _boundaries(head, separator))
    note = (
        "lines wrap and sentences are not marked, so they were ended at final punctuation (see --sentences)"
    )
    return Horizontal(
        "pos" if penn else "horizontal",
        separator,
        sentences,
        sentences == "line" and bool(_BLANK_LINE.search(data.lstrip())),
        escapes and separator == "/",
        note=note if sentences == "punctuation" and not options.sentences else "",
    )


def check_separator(separator: str) -> None:
    if len(separator) != 1 or separator.isspace() or separator.isalnum() or separator in "&;":
        raise CorpusError(
            f"{separator!r} cannot part words from tags; --separator takes one mark, such as / or _"
        )


def _boundaries(head: Head, separator: str) -> str:
    """Text is wrapped if the lines that stop short of a sentence's end had no room for the next word."""
    if any(len(line) > _WIDEST_PAGE for line in head.data[:2000].split(b"\n")):
        return "line"
    lines = [line.strip() for line in head.lines]
    width = max(map(len, lines))
    finished = cut_short = full = gaps = 0
    for line, following in pairwise([*lines, ""]):
        if line:
            form, _, tag = line.rsplit(None, 1)[-1].rpartition(separator)
            if form in FINAL_FORMS or tag in FINAL_TAGS:
                finished += 1
            elif following and form not in CLOSING_FORMS:
                cut_short += 1
                full += len(line) + len(following.split(None, 1)[0]) + 2 >= width
            gaps += not following
    filled = sum(map(bool, lines))
    one_word_lines = filled > 3 and not any(" " in line for line in lines)
    wrapped = 30 <= width <= _WIDEST_PAGE and full >= max(3, 0.9 * cut_short, 0.3 * filled)
    if not (finished and cut_short and (wrapped or one_word_lines)):
        return "line"
    return "blank" if gaps > 1 and gaps >= 0.7 * finished else "punctuation"
