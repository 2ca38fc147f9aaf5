"""Parquet, with a row for each word and every layer. In messages, a row counts as a line."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from ...errors import CorpusError
from ...files.inputs import Input
from ...model import columns as col
from ...model.arrow import from_table, to_table
from ...model.batch import Batch, no_words
from ...model.columns import Strings
from ...model.layers import LAYERS
from ...model.marks import BREAK, Marks
from ...model.source import Block, Part, Place
from ..common.base import Dialect, Family, Format, Piece, Writer
from ..common.checks import require_sound
from ..common.headings import named

MAGIC, VERSION = b"PAR1", b"1"
_KEY, _ROWS = b"corpustools.version", 1 << 16
UNFIT = (pa.ArrowException, ValueError, KeyError, TypeError, AttributeError, OSError)


@dataclass(frozen=True)
class Parquet(Dialect):
    ranged = False

    def retagged(self, text: str, old: str, new: str, token: int) -> None:
        return None

    @property
    def flags(self) -> dict[str, str]:
        return {"-f": self.name}


def with_our_names(table: pa.Table) -> pa.Table:
    """Other programs say `word` or `tokens`, and `pos` or `tags`."""
    if "form" in table.column_names and "tag" in table.column_names:
        return table
    if "form" not in (names := named(table.column_names)):
        raise ValueError("no column has the words; name one `form`")
    return table.rename_columns(list(names))


def _pieces(source: Input, document: str | None, offset: int) -> Iterator[tuple[Block, Piece]]:
    import pyarrow.parquet as pq

    row, last = 0, None
    try:
        with source.seekable() as stream:
            file = pq.ParquetFile(stream)
            if (file.schema_arrow.metadata or {}).get(_KEY, VERSION) != VERSION:
                raise CorpusError(
                    f"this release reads version {VERSION.decode()}; upgrade corpustools", source.label
                )
            done = 0
            lists = any(pa.types.is_nested(f.type) for f in file.schema_arrow if named([f.name]) == ("form",))
            for rows in file.iter_batches(_ROWS // 20 if lists else _ROWS):
                batch, last = from_table(with_our_names(pa.Table.from_batches([rows])), last)
                require_sound(batch.marks, batch.tree, batch.readings)
                done, words = done + len(rows), np.arange(len(batch))
                part = Part(
                    0,
                    len(batch) + 1,
                    Place(source.label, row + 1),
                    row == 0,
                    done == file.metadata.num_rows,
                    document,
                )
                marks = [Marks.of(batch.starts, BREAK), batch.marks]
                piece = Piece(
                    batch.columns,
                    (words, words, words, words),
                    marks,
                    [],
                    batch.space,
                    batch.readings,
                    batch.tree,
                )
                yield Block(b"\n" * (len(batch) + 1), offset, (part,)), piece
                row, offset = row + len(batch), offset + len(batch) + 1
    except UNFIT as error:
        raise CorpusError(
            f"cannot be read as a corpus in Parquet: {error}", f"{source.label}:{row + 1}:1"
        ) from error


class _Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.parts: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.parts.append(bytes(data))
        return len(self.parts[-1])

    def drained(self) -> bytes:
        parts, self.parts = self.parts, []
        return b"".join(parts)


class ParquetWriter(Writer[Parquet]):
    """Row groups have a fixed size, so that the file does not depend on where batches end."""

    watch, rigid, divisible = None, True, False

    def begin(self, filled: list[str]) -> str:
        import pyarrow.parquet as pq

        self._names, self._sentences, self._sink = list(dict.fromkeys(["form", "tag", *filled])), 0, _Sink()
        self._held = to_table(no_words(), self._names, 0)
        self._file = pq.ParquetWriter(
            self._sink, self._held.schema.with_metadata({_KEY: VERSION}), compression="zstd"
        )
        return ""

    def write(self, batch: Batch) -> Strings:
        self.report.dropped["structure"] += 0 if len(batch) else len(batch.marks) + len(batch.tree)
        self._held = (
            pa.concat_tables([self._held, to_table(batch, self._names, self._sentences)])
            if len(batch)
            else self._held
        )
        self._sentences += len(batch.starts)
        while len(self._held) >= _ROWS:
            self._file.write_table(self._held[:_ROWS].combine_chunks())
            self._held = self._held[_ROWS:]
        data = self._sink.drained()
        return col.slices(data, col.ints([0]), col.ints([len(data)]))

    def end(self) -> str:
        self._file.write_table(self._held.combine_chunks())
        self._file.close()
        return self._sink.drained().decode(errors="surrogateescape")


FAMILY = Family(
    lambda head, options: False,  # told by its first bytes, before anything is taken for text
    lambda head, options: Parquet("parquet"),
    None,
    (
        Format(
            Parquet("parquet"), "a row for each token, with every layer", (".parquet",), LAYERS, ParquetWriter
        ),
    ),
    pieces=_pieces,
)
