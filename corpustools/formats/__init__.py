"""The table of formats, and recognising them."""

import re
from dataclasses import replace
from pathlib import PurePath

from ..errors import CorpusError
from ..files.blocks import decodable
from ..files.compression import format_ending
from ..files.inputs import HEAD_BYTES
from ..model.faults import Fault
from ..model.source import Place
from . import ces, conllu, horizontal, jsonl, multext, ptb, text, vertical
from .common.base import Dialect, Family, Format, Head, ReadOptions

# In the order in which they are tried: the most distinctive first.
FAMILIES = tuple(module.FAMILY for module in (jsonl, ces, conllu, multext, horizontal, ptb, vertical, text))
FORMATS = {format.name: format for family in FAMILIES for format in family.formats}

_FAMILY_OF = {format.name: family for family in FAMILIES for format in family.formats}
_BOM = "\ufeff".encode()
_TEI = re.compile(rb"\s*<(?:.*<)?(?:TEI|teiCorpus|bncDoc)[\s>.].*<(?:teiHeader|w[ >])", re.DOTALL)


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise CorpusError(f"there is no format {name!r}; choose from {', '.join(sorted(FORMATS))}")
    return FORMATS[name]


def family_of(name: str) -> Family:
    return _FAMILY_OF[format_named(name).name]


def by_ending(ending: str) -> Format | None:
    return next((format for format in FORMATS.values() if ending in format.endings), None)


def _is_prose(head: Head, options: ReadOptions) -> bool:
    """A few short lines can look like columns, or a remark like a tree. A tagger knows its tags from words."""
    if (
        not options.habits
        or options.columns
        or options.separator
        or b"\t" in head.data
        or not head.data.strip()
    ):
        return False
    family = next((family for family in FAMILIES if family.recognise(head, options)), None)
    items = [item.strip("()") for line in head.sample for item in line.split()]
    tags = sum(
        item in options.habits.tags or item == "_" or (item.isupper() and len(item) > 1) for item in items
    )
    return family in (vertical.FAMILY, ptb.FAMILY) and b"<" not in head.data and tags * 5 < len(items)


def recognise(path: str, start: bytes, options: ReadOptions) -> Dialect | None:
    """The dialect of a file that begins with `start`, or None if it is empty and nothing else tells."""
    faults: list[Fault] = []
    data = decodable(start.removeprefix(_BOM), 0, None, faults)
    head = Head(path, format_ending(PurePath(path)), data, len(start) < HEAD_BYTES)
    if start.count(0) * 8 > len(start):
        raise CorpusError("this is not UTF-8 text; for UTF-16 pass --encoding utf-16-le", f"{path}:1:1")
    if options.format:
        family = family_of(options.format)
    elif _is_prose(head, options):
        family = text.FAMILY
    elif head.whole and not head.data.strip():
        return None
    elif found := next((family for family in FAMILIES if family.recognise(head, options)), None):
        family = found
    elif options.habits and not _TEI.match(head.data):
        word_list = len(head.sample) > 1 and all(len(line.split()) == 1 for line in head.sample)
        family = vertical.FAMILY if word_list else text.FAMILY
    elif _TEI.match(head.data):
        raise CorpusError("this is TEI, which corpustools does not read", f"{path}:1:1")
    else:
        advice = horizontal.dialect.advice(head) or vertical.dialect.advice(head)
        advice = advice or "name it with -f (see `corpustools formats`)"
        raise CorpusError(f"cannot tell the format; {advice}", f"{path}:1:1")
    dialect = family.dialect(head, options)
    if faults and faults[0].offset < dialect.skip:
        raise CorpusError(faults[0].message, Place(path).after(data[: faults[0].offset]))
    return replace(dialect, skip=dialect.skip + len(_BOM)) if start.startswith(_BOM) else dialect
