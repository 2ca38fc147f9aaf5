"""The header of a table, and how its cells are spelt."""

import csv
import re
from collections.abc import Collection
from dataclasses import dataclass

from ...errors import CorpusError
from ...model import columns as col
from ...model.columns import Strings
from ...model.faults import shown
from ..common.base import Dialect, Head, ReadOptions
from ..common.headings import is_header, named
from ..common.spelling import CONTROLS, Spelling

SENTENCE, TOKEN, DOCUMENT = "sentence", "token", "document"
OWN = "column."  # before the name of a layer that would be taken for something else
VALUES = Spelling(CONTROLS, r"^ | \Z", " ")
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@].")
_HINT = re.compile(r'"?sep=.')  # which tells Excel the mark
_MOST_TITLES = 5
_SENTENCE = re.compile(r"sent(ence)?[ _-]?(id|#|no|n|number)?", re.IGNORECASE)


def guarded(text: str, mark: str) -> str:
    text = "'" + text if _FORMULA.match(text) else text
    return '"' + text.replace('"', '""') + '"' if any(c in text for c in f'",;{mark}') else text


def unguarded(text: str) -> str:
    text = text[1:-1].replace('""', '"') if len(text) > 1 and text[0] == text[-1] == '"' else text
    return VALUES.restore(text[1:] if text[:1] == "'" and _FORMULA.match(text) else text)


def cells(column: Strings, mark: str) -> Strings:
    return col.per_value(column, lambda text: guarded(text, mark), col.rows_with(column, '=+-@",;'))


@dataclass(frozen=True)
class Table(Dialect):
    mark: str = ","
    columns: tuple[str, ...] = ()

    @property
    def possible_columns(self) -> Collection[str]:
        return [name.removeprefix(OWN) for name in self.columns if name not in (SENTENCE, TOKEN, DOCUMENT)]

    def retagged(self, text: str, old: str, new: str, token: int) -> tuple[int, int, str] | None:
        return (0, len(text), guarded(VALUES.spell(new), self.mark)) if unguarded(text) == old else None

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": self.name}


def _header(head: Head) -> tuple[str, list[str], str] | None:
    """The mark between cells, the headings, and their line. Lines above it have at most one cell."""
    for line in head.sample[: _MOST_TITLES + 1]:
        if len(line) > 5000 or "\r" in line.strip():
            break
        rows = {
            mark: [cell.strip() for cell in next(csv.reader([line.strip(" \r")], delimiter=mark))]
            for mark in "\t,;"
        }
        for mark, cells in rows.items():
            row = [SENTENCE if _SENTENCE.fullmatch(cell) else cell for cell in cells]
            if is_header(row) and (mark != "\t" or SENTENCE in row):
                return mark, row, line
        if any(rows["\t"][1:]) or not (
            head.ending in (".csv", ".tsv") or line.strip().endswith((",", ";")) or _HINT.match(line)
        ):
            break
    return None


def recognise(head: Head, options: ReadOptions) -> bool:
    return not options.columns and _header(head) is not None


def describe(head: Head, options: ReadOptions) -> Table:
    if not (found := _header(head)):
        if head.sample:
            raise CorpusError("a table starts with a header, such as sentence,form,tag", f"{head.path}:1:1")
        return Table("csv", columns=("form",))
    mark, row, line = found
    # Beside a column of words, `token` is the word's number.
    numbered = TOKEN in row and "form" in named([cell for cell in row if cell != TOKEN])
    names = named(["\0" if numbered and cell == TOKEN else unguarded(cell) for cell in row])
    names = tuple(TOKEN if name == "\0" else name for name in names)
    titles = [
        title
        for title in head.sample[: head.sample.index(line)]
        if title.strip(",;\r") and not _HINT.match(title)
    ]
    note = f"{shown(titles[0].strip(mark + chr(13)))} is taken for a title, and left out" if titles else ""
    skip = head.bytes_through(head.lines.index(line))
    return Table(
        "tsv" if mark == "\t" else "csv", mark, names, skip=skip, documents=DOCUMENT in names, note=note
    )
