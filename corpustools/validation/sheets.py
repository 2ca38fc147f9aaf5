"""Correction sheets. Each row has a key that says all there is to know of its word, so rows may move."""

import base64
import csv
import hashlib
import io
import json
import os
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from ..errors import CorpusError
from ..files.inputs import Input
from ..model.faults import shown

if TYPE_CHECKING:
    from .auditing import Audit

_PREFIX = "ct1_"  # holds the format's version, and keeps a spreadsheet from taking the key for a number
_WIDTHS = {
    "file": 18,
    "line": 8,
    "left": 45,
    "word": 16,
    "right": 45,
    "tag": 12,
    "suggestion": 12,
    "correction": 12,
}
_WIDTHS |= {"score": 7, "evidence": 70, "key": 12}
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_LONGEST_CELL, _MOST_TAGS = 2000, 5000


class Key(NamedTuple):
    path: str  # from the sheet's folder
    absolute: str
    digest: str  # of the file's text when the sheet was made
    word: int
    tag: str
    reading: dict[str, Any]
    tagset: str | None

    def spelt(self) -> str:
        return _PREFIX + base64.urlsafe_b64encode(zlib.compress(json.dumps(self).encode())).decode().rstrip(
            "="
        )


class Correction(NamedTuple):
    key: Key
    tag: str  # empty if the row has none
    place: str


def digest(chunks: Iterable[bytes]) -> str:
    summed = hashlib.sha256()
    for chunk in chunks:
        summed.update(chunk)
    return summed.hexdigest()[:24]


def _digests(inputs: Sequence[Input], wanted: set[str]) -> dict[str, str]:
    if not inputs or not all(source.is_file for source in inputs):
        raise CorpusError("a correction sheet needs files that the corrections can be written to")
    return {source.label: digest(source.chunks(1 << 20)) for source in inputs if source.label in wanted}


def write_sheet(audit: "Audit", stream: IO[bytes], folder: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    def put(sheet: Any, row: int, column: int, value: object) -> Any:
        cell = sheet.cell(row, column)
        cell.value = _UNWRITABLE.sub("\ufffd", value[:_LONGEST_CELL]) if isinstance(value, str) else value
        if isinstance(value, str):
            cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", value.startswith(tuple("=+-@'"))
        return cell

    digests = _digests(audit.corpus.inputs, {suspect.path for suspect in audit.suspects})
    tagset = audit.tagset
    name = (tagset.name if tagset.is_shipped else str(tagset.document.path.resolve())) if tagset else None
    book = Workbook()
    sheet, listing = book.worksheets[0], book.create_sheet("tags")
    sheet.title = "suspects"
    sheet.freeze_panes = "A2"
    numbers = {name: n for n, name in enumerate(_WIDTHS, 1)}
    bold = Font(bold=True)
    to_right = Alignment(horizontal="right")
    tint = PatternFill("solid", fgColor="FFF6D5")
    for heading, number in numbers.items():
        put(sheet, 1, number, heading).font = bold
        sheet.column_dimensions[chr(64 + number)].width = _WIDTHS[heading]
    for row, s in enumerate(audit.suspects, 2):
        whole = Path(s.path).resolve()
        key = Key(
            os.path.relpath(whole, folder.resolve()),
            str(whole),
            digests[s.path],
            s.word,
            s.tag,
            audit.reading,
            name,
        )
        values = s.path, s.line, s.left, s.form, s.right, s.tag, s.suggestion or "", "", round(s.score, 3)
        cells = [
            put(sheet, row, n, value)
            for n, value in enumerate((*values, "; ".join(s.evidence), key.spelt()), 1)
        ]
        cells[2].alignment, cells[3].font, cells[7].fill = to_right, bold, tint
    sheet.auto_filter.ref = sheet.dimensions
    listed = (
        tagset.tags()
        if tagset and (tagset.size or _MOST_TAGS) < _MOST_TAGS and not tagset.settings.get("ignore_case")
        else ()
    )
    tags = sorted({*listed, *(tag for tag in audit.tags if not tagset or tag in tagset)})
    for row, tag in enumerate(tags, 1):
        analysis = tagset and tagset.analyse(tag)
        put(listing, row, 1, tag)
        put(
            listing,
            row,
            2,
            "; ".join(gloss for part in analysis.parts for _, gloss in part.glosses) if analysis else "",
        )
    if tags and audit.suspects:
        choice = DataValidation(
            "list", formula1=f"tags!$A$1:$A${len(tags)}", allow_blank=True, showErrorMessage=True
        )
        choice.errorStyle, choice.error = "warning", "This tag is not in the list."
        choice.add(f"H2:H{len(audit.suspects) + 1}")
        sheet.add_data_validation(choice)
    book.save(packed := io.BytesIO())
    stream.write(packed.getvalue())


def _tables(path: Path, encoding: str | None) -> Iterator[Iterable[Sequence[Any]]]:
    data = path.read_bytes()
    if data.startswith(b"PK"):
        from openpyxl import load_workbook

        with warnings.catch_warnings(action="ignore"):  # of styles and names, which are not read
            book = load_workbook(io.BytesIO(data), data_only=True)
        yield from (sheet.iter_rows(values_only=True) for sheet in book)
    else:
        # Only the key and the correction are read, so a bad byte elsewhere does no harm.
        text = data.decode(encoding or "utf-8-sig", "replace")
        yield from (csv.reader(io.StringIO(text, newline=""), delimiter=mark) for mark in ",;\t")


def read_sheet(path: Path, encoding: str | None) -> list[Correction]:
    try:
        for table in _tables(path, encoding):
            rows = enumerate(table, 1)
            for number, row in rows:
                names = [str(cell).strip().lower() for cell in row]
                if "key" in names and "correction" in names:
                    columns = names.index("key"), names.index("correction")
                    cells = ((n, *(row[c] if c < len(row) else None for c in columns)) for n, row in rows)
                    return [_correction(f"{path}:{n}:1", key, tag) for n, key, tag in cells if key or tag]
                if number > 20:
                    break
    except OSError as error:
        raise CorpusError(f"cannot be read: {error.strerror or error}", str(path)) from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        csv.Error,
        LookupError,
        ValueError,
        TypeError,
        SyntaxError,
    ) as error:
        raise CorpusError(
            f"cannot be read as a sheet ({error}); save it as xlsx or CSV", str(path)
        ) from error
    raise CorpusError(
        "no row has the headings `correction` and `key`; for UTF-16 pass --encoding utf-16", str(path)
    )


def _correction(place: str, spelt: Any, tag: Any) -> Correction:
    if not isinstance(tag, str | int | None) or "\ufffd" in str(tag):
        raise CorpusError(
            f"the correction {shown(str(tag))} is not plain text; check the cell's format, or --encoding",
            place,
        )
    try:
        if not str(spelt).strip().startswith(_PREFIX):
            raise ValueError(spelt)
        packed = base64.urlsafe_b64decode(spelt.strip().removeprefix(_PREFIX) + "===")
        key = Key(*json.loads(zlib.decompressobj().decompress(packed, 1 << 16)))
        if not all(map(isinstance, key, (str, str, str, int, str, dict, str | None))) or key.word < 0:
            raise ValueError(key)
    except (ValueError, TypeError, zlib.error) as error:
        raise CorpusError(
            "this row's key is missing or changed; restore it, or delete the row", place
        ) from error
    return Correction(key, "" if tag is None else str(tag).strip(), place)
