"""CSV and TSV: a header, and a row for each token with the number of its sentence."""

from ..common.base import Family, Format
from . import dialect
from .dialect import Table
from .reader import TableReader
from .writer import TableWriter

_HOLDS = ("lemma", "msd", "upos", "dependencies", "class", "locator", "columns", "documents")

FAMILY = Family(
    dialect.recognise,
    dialect.describe,
    TableReader,
    (
        Format(Table("csv"), "a row for each token, safe in a spreadsheet", (".csv",), _HOLDS, TableWriter),
        Format(Table("tsv", "\t"), "the same with tabs", (), _HOLDS, TableWriter),
    ),
)
