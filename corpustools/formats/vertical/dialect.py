"""Telling the layout of a vertical file: separator, header, structure, and what ends a sentence."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from ...errors import CorpusError
from ...model.marks import DOCUMENTS
from ..common.base import Dialect, Head, ReadOptions
from ..common.headings import FORM_HEADINGS, chosen, is_header, named
from ..common.spelling import BOM, CONTROLS, Spelling
from . import columns

SENTENCE_NAMES = ("s", "sentence", "sent", "S")
HEADER_ROWS = 8  # a header is looked for in so many
DOCUMENT_START = "-DOCSTART-"
ELEMENT_NAME = re.compile(r"[^\W\d][\w.:-]*")
# Atomic, or a line of many quotes that is no tag would take exponential time.
_ATTRIBUTE_PIECE = r"""(?>=\s*+"[^"]*"|=\s*+'[^']*'|\s+|[^<>])"""
STRUCTURE = re.compile(
    rf"""<(?:(/?)({ELEMENT_NAME.pattern})((?:\s{_ATTRIBUTE_PIECE}*?)?)\s*(/?)|!--(.*)--|([?!][A-Za-z].*))>""",
    re.DOTALL,
)
COMMENT = re.compile(r"(?:%%|#)(?: (.*))|%%")
DECLARATION = re.compile(r"\s*(?:#vrt positional-attributes|Positional attributes):(.*)")

_IN_PLACE = f"(?s:<.*|%%|{FORM_HEADINGS})"
PLAIN, ALIGNED, ENTITIES = (
    Spelling(never, rf"^[ {BOM}]| \Z", f" {BOM}", customary, _IN_PLACE, [DOCUMENT_START])
    for never, customary in (
        (CONTROLS, None),
        (CONTROLS + " ", None),
        (CONTROLS, {"<": "&lt;", ">": "&gt;", "&": "&amp;"}),
    )
)


@dataclass(frozen=True)
class Vertical(Dialect):
    columns: tuple[str, ...] = ("form", "tag")
    aligned: bool = False  # any run of spaces and tabs parts the columns
    sentences: str = "blank"  # or markup, tag, punctuation
    sentence_name: str = "s"  # the element, or the tag of final punctuation
    glue: bool = False
    dividers: tuple[str, ...] = ()  # elements that are opened again and again, and never closed
    header: tuple[str, ...] = field(default=(), compare=False)
    declared: bool = field(default=False, compare=False)  # columns are named in a comment or by the user
    ragged = True

    def spelt_tag(self, tag: str) -> str:
        return self.spelling.spell(tag)

    @property
    def possible_columns(self) -> Collection[str]:
        return self.columns

    @property
    def spelling(self) -> Spelling:
        return ENTITIES if self.name == "vrt" else ALIGNED if self.aligned else PLAIN

    @property
    def flags(self) -> dict[str, str]:
        reach = max(
            self.columns.index(name) for name in ("form", "tag", self.columns[0]) if name in self.columns
        )
        sentences = {} if self.sentences in ("markup", "tag") else {"--sentences": self.sentences}
        layout = {
            "--columns": ",".join(self.columns[: reach + 1]),
            "--separator": "space" if self.aligned else "tab",
        }
        return {"-f": self.name, **layout, **sentences}


def _is_token(line: str) -> bool:
    return bool(line) and ("\t" in line or not (STRUCTURE.fullmatch(line) or COMMENT.fullmatch(line)))


def recognise(head: Head, options: ReadOptions) -> bool:
    if options.columns or (options.separator or "/").isspace():
        return True
    lines = [line.strip(" \r") for line in head.lines[:400]]
    tokens = [line for line in lines if line.strip() and _is_token(line)]
    if any(DECLARATION.match(line[4:]) for line in lines[:5]):
        return True
    if sum("\t" in line.rstrip("\t") for line in tokens) * 2 >= max(len(tokens), 1):
        return True
    if any(line.startswith("<") and "</" in line[1:] for line in tokens):
        return False  # running XML
    if tokens and all(line.endswith("\t") for line in tokens):
        return True
    widths = Counter(len(line.split()) for line in tokens)
    width, count = widths.most_common(1)[0] if widths else (1, 0)
    if width == 1:
        return any(line[:2] in ("<s", "</") for line in lines) or head.ending in (".vrt", ".vert")
    return width < 9 and count >= 0.75 * len(tokens) and (count > 1 or width == 2)


def describe(head: Head, options: ReadOptions) -> Vertical:
    if options.separator and not options.separator.isspace():
        raise CorpusError("columns are parted by tabs or spaces; --separator takes one of those", head.path)
    if options.sentences == "line":
        raise CorpusError("a line is a token here; --sentences takes blank or punctuation", head.path)
    lines = [line.strip(" \r") for line in head.lines]
    tabless = [line.rstrip("\t") for line in lines if line[:1] == "<" and "\t" not in line.rstrip("\t")]
    markup = [found for line in tabless if (found := STRUCTURE.fullmatch(line))]
    tokens = {line for line in set(lines) if line.strip() and _is_token(line.rstrip("\t"))}
    numbers = [n for n, line in enumerate(lines) if line in tokens]
    comment = next((found[1].split() for m in markup[:5] if (found := DECLARATION.match(m[5] or ""))), ())
    first = [lines[n] for n in numbers[:500]]
    aligned = options.separator == " " if options.separator else _is_aligned(first, bool(comment))
    fields = {line: line.split() if aligned else [f.strip(" ") for f in line.split("\t")] for line in tokens}
    rows = [fields[lines[n]] for n in numbers]

    if not markup:
        _refuse_spreadsheet_layout(head, numbers, rows)
    header = tuple(rows[0]) if rows and is_header(rows[0]) and not any(lines[: numbers[0]]) else ()
    skip = head.bytes_through(numbers[0]) if header else 0
    if header:
        rows, numbers = rows[1:], numbers[1:]
        header = header[: max(n for n, heading in enumerate(header) if heading) + 1]
    names, note = _columns(head, options, header or tuple(comment), rows)

    elements = [found[2] for found in markup if found[2] and not found[1]]
    sentences, name = _boundaries(elements, lines, numbers, rows, names)
    if sentences == "none" and not options.sentences and len(rows) > 200:
        note = "no sentence boundaries were found; --sentences punctuation makes them"
    opening = [STRUCTURE.fullmatch(line) for line in lines[: numbers[0] if numbers else None]]
    return Vertical(
        "vrt" if elements or comment or options.format == "vrt" else "vertical",
        names,
        aligned,
        options.sentences or ("blank" if sentences == "none" else sentences),
        name,
        "g" in elements,
        tuple(name for name in ("s", "p") if elements.count(name) > 2 and f"</{name}>" not in tabless),
        header,
        bool(comment or options.columns or header),
        skip=skip,
        documents=any(m and m[2] in DOCUMENTS for m in opening) or (bool(rows) and DOCUMENT_START in rows[0]),
        note=note,
    )


def _refuse_spreadsheet_layout(head: Head, numbers: list[int], rows: list[list[str]]) -> None:
    late = [n for n, row in zip(numbers, rows[:HEADER_ROWS], strict=False) if is_header(row)]
    if late and late[0] != numbers[0]:
        message = f"there is text above the header in line {late[0] + 1}; remove it"
        raise CorpusError(message, f"{head.path}:{numbers[0] + 1}:1")
    fields = [value for row in rows for value in row if value]
    if len(fields) > 3 and all(len(value) > 2 and value[0] == value[-1] == '"' for value in fields[:20]):
        message = "every value is in quotes, which would become part of the words; save the file without them"
        raise CorpusError(message, f"{head.path}:{numbers[0] + 1}:1")


def advice(head: Head) -> str | None:
    mark = next((mark for mark in ";," if all(mark in line for line in head.sample)), None)
    spaced = any(f"{mark} " in line for line in head.sample)
    return f"if {mark!r} parts the columns, save the file with tabs instead" if mark and not spaced else None


def _is_aligned(lines: list[str], declared: bool) -> bool:
    tabbed = [line for line in lines if "\t" in line]
    if len(tabbed) * 2 < len(lines):
        return sum(" " in line for line in lines) * 2 >= len(lines)
    # TnT pads with tabs: two values in every row, and a varying number of tabs between them.
    padded = bool(tabbed) and all(len(line.split()) == 2 and line == line.strip() for line in tabbed)
    if declared or not padded or columns.likeness(*zip(*map(str.split, tabbed), strict=True)) > 0.5:
        return False  # the gap is an empty tag before a lemma
    return sum("\t\t" in line for line in tabbed) * 2 > len(tabbed) > 2


def _columns(
    head: Head, options: ReadOptions, headings: tuple[str, ...], rows: list[list[str]]
) -> tuple[tuple[str, ...], str]:
    if options.columns:
        return chosen(options.columns), ""
    if headings:
        names = named([heading.rstrip("/") for heading in headings])
        if "form" not in names:
            names = ("form", *names[1:])
        if "tag" not in names and "msd" in names and "upos" not in names:
            names = tuple("tag" if name == "msd" else name for name in names)
        return names, ""
    rows = [row for row in rows if row[0] != DOCUMENT_START]
    widths = Counter(max((n for n, value in enumerate(row, 1) if value), default=1) for row in rows)
    width = max(
        [
            2 if any(len(row) > 1 for row in rows) or not rows else 1,
            *(w for w in widths if widths[w] * 20 > len(rows) or w < 4),
        ]
    )
    names = columns.guessed(
        [row for row in rows[:2000] if len(row) > 1] or rows or [[""]], width, f"{head.path}:1:1"
    )
    usual = names == ("form", "tag", "lemma")[: len(names)]
    return names, "" if usual else f"the columns were read as {','.join(names)} (see --columns)"


def _boundaries(
    elements: list[str], lines: list[str], numbers: list[int], rows: list[list[str]], names: tuple[str, ...]
) -> tuple[str, str]:
    if element := next((name for name in SENTENCE_NAMES if name in elements), None):
        return "markup", element
    if numbers and not all(line.strip() for line in lines[numbers[0] : numbers[-1]]):
        return "blank", "s"
    column = names.index("tag") if "tag" in names else 99
    tags = {row[column] for row in rows[:-1] if len(row) > column}
    return next((("tag", final) for final in ("SENT", "$.") if final in tags), ("none", "s"))
