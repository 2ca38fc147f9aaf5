"""The table of formats, and recognising them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import PurePath

from ..errors import CorpusError
from ..files.blocks import decodable
from ..files.compression import by_ending as by_compression
from ..files.compression import format_ending
from ..files.inputs import HEAD_BYTES
from ..model.faults import Fault
from ..model.source import Place
from . import ces, claws, conllu, horizontal, jsonl, multext, parquet, ptb, table, tei, text, vertical
from .common.base import Dialect, Family, Format, Head, ReadOptions

# In the order in which they are tried: the most distinctive first.
_MODULES = parquet, jsonl, ces, tei, conllu, multext, claws, table, horizontal, ptb, vertical, text
FAMILIES: tuple[Family, ...] = tuple(module.FAMILY for module in _MODULES)
_OWN = {format.name: (family, format) for family in FAMILIES for format in family.formats}
_USUAL_ENDINGS = {"", ".txt", *(ending for _, format in _OWN.values() for ending in format.endings)}
_BOM = "\ufeff".encode()


@cache
def added() -> tuple[Family, ...]:
    """The families of other packages. Looking for them takes time, so it waits until ours do not serve."""
    from importlib.metadata import entry_points

    families = []
    for entry in entry_points(group="corpustools.formats"):
        try:
            families.append(entry.load())
        except Exception as error:
            raise CorpusError(
                f"the format {entry.name!r} ({entry.value}) cannot be loaded: {error}"
            ) from error
    return tuple(families)


def _entry(name: str) -> tuple[Family, Format]:
    known = (
        _OWN if name in _OWN else {f.name: (family, f) for family in added() for f in family.formats} | _OWN
    )
    if name not in known:
        raise CorpusError(f"there is no format {name!r}; choose from {', '.join(sorted(known))}")
    return known[name]


def format_named(name: str) -> Format:
    return _entry(name)[1]


def family_of(name: str) -> Family:
    return _entry(name)[0]


def _families(ending: str) -> tuple[Family, ...]:
    return FAMILIES if ending in _USUAL_ENDINGS else (*added(), *FAMILIES)


def renamed(name: PurePath, format: str, replace_ending: bool) -> PurePath:
    """The name for a file once it is in `format`. Its compression stays."""
    packing = name.suffix if by_compression(name) else ""
    plain = name.with_suffix("") if packing else name
    stem = plain.stem if replace_ending and plain.suffix.lower() in _USUAL_ENDINGS else plain.name
    return name.with_name(stem + (*format_named(format).endings, ".txt")[0] + packing)


def _candidates(head: Head) -> Iterator[Family]:
    yield from _families(head.ending)
    yield from added()


def by_ending(ending: str) -> Format | None:
    return next((f for family in _families(ending) for f in family.formats if ending in f.endings), None)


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


def read_back_as(format: str, path: PurePath | None, start: bytes) -> Dialect | None:
    """How a file that we wrote would be read. For our own formats, no ending is worth a search for other packages."""
    tells = path and (format not in _OWN or format_ending(path) in _USUAL_ENDINGS)
    try:
        return recognise(str(path) if tells else "-", start, ReadOptions())
    except CorpusError:
        return None


def recognise(path: str, start: bytes, options: ReadOptions) -> Dialect | None:
    """The dialect of a file that begins with `start`, or None if it is empty and nothing else tells."""
    if start.startswith(parquet.MAGIC + b"\x15"):
        return parquet.FAMILY.formats[0].dialect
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
    elif found := next((family for family in _candidates(head) if family.recognise(head, options)), None):
        family = found
    elif options.habits:
        word_list = len(head.sample) > 1 and all(len(line.split()) == 1 for line in head.sample)
        family = vertical.FAMILY if word_list else text.FAMILY
    else:
        advice = horizontal.dialect.advice(head) or vertical.dialect.advice(head)
        advice = advice or "name it with -f (see `corpustools formats`)"
        raise CorpusError(f"cannot tell the format; {advice}", f"{path}:1:1")
    dialect = family.dialect(head, options)
    if faults and faults[0].offset < dialect.skip:
        raise CorpusError(faults[0].message, Place(path).after(data[: faults[0].offset]))
    return replace(dialect, skip=dialect.skip + len(_BOM)) if start.startswith(_BOM) else dialect
